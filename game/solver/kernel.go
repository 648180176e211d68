package solver

import (
	"encoding/binary"
	"math/bits"
)

// These words have the lowest bit of every byte set, and the highest.
const ones, highs = 0x0101010101010101, 0x8080808080808080

// scoreBlocksGo fills row, a whole number of blocks, from a table's planes. It
// takes eight lanes at a time; every byte stays below 0x80, so none carries.
func scoreBlocksGo(row []answer, planes []byte, blockBytes, slots int, p *probe) {
	for start := 0; start < len(row); start += blockSize {
		block := planes[start/blockSize*blockBytes:]
		var answers, matches [blockSize / 8]uint64
		for slot, symbol := range p.symbols[:slots] {
			symbols := (*[blockSize]byte)(block[slot*blockSize:])
			counts := (*[blockSize]byte)(block[(slots+int(symbol)-1)*blockSize:])
			wanted, enough := ones*uint64(symbol), highs-ones*uint64(p.need[slot])
			for word := range answers {
				hit := (highs - (binary.LittleEndian.Uint64(symbols[8*word:8*word+8]) ^ wanted)) >> 7 & ones
				match := (binary.LittleEndian.Uint64(counts[8*word:8*word+8]) + enough) >> 7 & ones
				matches[word] += match
				answers[word] += hit + matches[word]&(match<<8-match) // 1 + 2 + … + matches, as in answerOf
			}
		}
		for word, eight := range answers {
			binary.LittleEndian.PutUint64(row[start+8*word:], eight)
		}
	}
}

// tallyGo adds each answer in row to sizes.
func tallyGo(sizes *parts, row []answer) {
	for _, a := range row {
		sizes[a]++
	}
}

// countVarietyGo sets each lane of variety to the number of different answers
// in that column of the chosen rows, and returns the highest.
func countVarietyGo(variety []uint8, cells []answer, stride int, rows []member) (highest uint8) {
	for lane := 0; lane < len(variety); lane += 4 {
		var a, b, c, d uint64
		for _, row := range rows {
			four := binary.LittleEndian.Uint32(cells[int(row)*stride+lane:])
			a |= 1 << (four & 63)
			b |= 1 << (four >> 8 & 63)
			c |= 1 << (four >> 16 & 63)
			d |= 1 << (four >> 24 & 63)
		}
		for i, seen := range [...]uint64{a, b, c, d} {
			variety[lane+i] = uint8(bits.OnesCount64(seen))
			highest = max(highest, variety[lane+i])
		}
	}
	return highest
}
