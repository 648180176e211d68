//go:build !amd64 || purego

package solver

const useAVX2 = false

func scoreBlocks(row []answer, planes []byte, blockBytes, slots int, p *probe) {
	scoreBlocksGo(row, planes, blockBytes, slots, p)
}

func tally(sizes *parts, row []answer, _ int) { tallyGo(sizes, row) }

func countVariety(variety []uint8, cells []answer, stride int, rows []member, _ int) uint8 {
	return countVarietyGo(variety, cells, stride, rows)
}
