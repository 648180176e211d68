//go:build !purego

package solver

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2

func scoreBlocks(row []answer, planes []byte, blockBytes, slots int, p *probe) {
	if useAVX2 {
		scoreBlocksAVX2(row, planes, blockBytes, slots, p)
	} else {
		scoreBlocksGo(row, planes, blockBytes, slots, p)
	}
}

func tally(sizes *parts, row []answer, answers int) {
	if !useAVX2 {
		tallyGo(sizes, row)
		return
	}
	for len(row) > 0 {
		n := min(len(row), 255*vectorSize)
		tallyAVX2(sizes, row[:n], answers)
		row = row[n:]
	}
}

func countVariety(variety []uint8, cells []answer, stride int, rows []member, answers int) uint8 {
	if useAVX2 {
		return countVarietyAVX2(variety, cells, stride, rows, answers)
	}
	return countVarietyGo(variety, cells, stride, rows)
}

//go:noescape
func scoreBlocksAVX2(row []answer, planes []byte, blockBytes, slots int, p *probe)

// tallyAVX2 counts in bytes, so row must be 1 to 255 whole vectors.
//
//go:noescape
func tallyAVX2(sizes *parts, row []answer, answers int)

// countVarietyAVX2 needs at least one row, and one or more whole blocks.
//
//go:noescape
func countVarietyAVX2(variety []uint8, cells []answer, stride int, rows []member, answers int) uint8
