package bot

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"mastermind/game"
)

// answerForms are the ways in which people write feedback. Anything but a letter or a digit may stand between the parts.
var answerForms = func() (forms []*regexp.Regexp) {
	for _, form := range []string{
		`(?P<hits>\d) (?P<pseudo>\d)`,
		`(?P<hits>\d) (?:A|HITS?) (?:(?P<pseudo>\d) (?:B|PSEUDO (?:HITS?)?))?`,
		`(?P<pseudo>\d) (?:B|PSEUDO (?:HITS?)?) (?:(?P<hits>\d) (?:A|HITS?))?`,
	} {
		forms = append(forms, regexp.MustCompile(strings.ReplaceAll("^ "+form+" $", " ", `[^\pL\d]*`)))
	}
	return forms
}()

// parseFeedback reads an answer such as "1A2B", "1 2" or "1 hit, 2 pseudo-hits".
func parseFeedback(typed string) (_ game.Feedback, ok bool) {
	typed = strings.ToUpper(norm.NFKC.String(typed))
	for _, form := range answerForms {
		if match := form.FindStringSubmatch(typed); match != nil {
			count := func(name string) int {
				if digit := match[form.SubexpIndex(name)]; digit != "" {
					return int(digit[0] - '0')
				}
				return 0
			}
			return game.Feedback{Hits: count("hits"), PseudoHits: count("pseudo")}, true
		}
	}
	return game.Feedback{}, false
}

// isPossible reports whether a guess of so many slots can get feedback. With
// all slots but one right, the last symbol has no other slot to belong in.
func isPossible(feedback game.Feedback, slots int) bool {
	return feedback.Hits+feedback.PseudoHits <= slots && feedback != game.Feedback{Hits: slots - 1, PseudoHits: 1}
}
