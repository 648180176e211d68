package game

import "strings"

// What people write for each symbol, folded as splitWords folds it. The empty
// symbol collects words that mean nothing: conjunctions, and the rest of emoji
// shortcodes such as :red_circle:.
var (
	colourNames = indexNames(map[string]string{
		"R": "RED 红 紅 🔴 🟥 ❤ ♥",
		"Y": "YELLOW 黄 黃 🟡 🟨 💛",
		"G": "GREEN 绿 綠 🟢 🟩 💚",
		"B": "BLUE 蓝 藍 🔵 🟦 💙",
		"O": "ORANGE 橙 橘 🟠 🟧 🧡",
		"P": "PURPLE VIOLET 紫 🟣 🟪 💜",
		"N": "BROWN 棕 褐 咖啡 🟤 🟫 🤎",
		"W": "WHITE 白 ⚪ ⬜ ◻ ◽ 🤍",
		"":  "AND 和 色 CIRCLE SQUARE LARGE HEART",
	})
	digitNames = indexNames(map[string]string{
		"0": "ZERO 零 〇 ○ ⓿",
		"1": "ONE 一 壹 幺 么",
		"2": "TWO 二 贰 貳 两 兩",
		"3": "THREE 三 叁 叄 参 參",
		"4": "FOUR 四 肆",
		"5": "FIVE 五 伍",
		"6": "SIX 六 陆 陸",
		"7": "SEVEN 七 柒",
		"8": "EIGHT 八 捌",
		"9": "NINE 九 玖",
		"":  "AND 和",
	})
)

func indexNames(bySymbol map[string]string) map[string]string {
	byName := map[string]string{}
	for symbol, names := range bySymbol {
		for name := range strings.FieldsSeq(names) {
			byName[name] = symbol
		}
	}
	return byName
}

func (r Rules) symbolNames() map[string]string {
	switch {
	case r.Coloured():
		return colourNames
	case r.drawsOn(digitSymbols):
		return digitNames
	default:
		return nil
	}
}
