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
	for start := 0; start < len(variety); start += blockSize {
		var seen [blockSize]uint64 // a bit for each answer
		block := func(i int) *[blockSize]answer {
			return (*[blockSize]answer)(cells[int(rows[min(i, len(rows)-1)])*stride+start:])
		}
		// Four rows at a time need a quarter of the writes. The last row is
		// repeated to fill a group, which adds no new answer.
		for i := 0; i < len(rows); i += 4 {
			a, b, c, d := block(i), block(i+1), block(i+2), block(i+3)
			for lane := range seen {
				seen[lane] |= answerBits[a[lane]] | answerBits[b[lane]] | answerBits[c[lane]] | answerBits[d[lane]]
			}
		}
		counts := (*[blockSize]uint8)(variety[start:])
		for lane, answers := range &seen {
			counts[lane] = uint8(bits.OnesCount64(answers))
			highest = max(highest, counts[lane])
		}
	}
	return highest
}

// answerBits holds 1<<a for each answer a. Looking it up is faster than shifting.
var answerBits = func() (table [256]uint64) {
	for a := range maxAnswers {
		table[a] = 1 << a
	}
	return table
}()
