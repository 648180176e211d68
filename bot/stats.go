package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
)

// A histogram must fit a phone.
const (
	maxBars  = 12
	barWidth = 12
)

func (r *request) stats(ctx context.Context) (Reply, error) {
	subject := r.Options["player"]
	profile, err := r.service.Profile(ctx, r.Actor, cmp.Or(play.UserID(subject.Text), r.Actor.User))
	if err != nil {
		return Reply{}, err
	}
	profile.Player.Name = cmp.Or(subject.Name, profile.Player.Name)
	return Reply{Message: statsView(r.text, profile, play.Category(r.option("mode")), r.Actor.DM)}, nil
}

// statsView shows one category, or all that were played if only is empty.
func statsView(p *text.Printer, profile play.Profile, only play.Category, inDM bool) Message {
	var tallies []string
	for _, category := range play.Categories() {
		if tally, played := profile.Tallies[category]; played && cmp.Or(only, category) == category {
			tallies = append(tallies, lines(bold(choiceName(p, category)), tallyWords(p, tally), histogram(tally)))
		}
	}
	streaks := ""
	if profile.BestPlaceStreak > 0 || only == play.DailyCategory {
		streaks = p.Count("stats.streak", profile.Streak, text.Args{"Best": strconv.Itoa(profile.BestStreak)})
		if !inDM {
			streaks = lines(streaks, p.Count("stats.place-streak", profile.PlaceStreak, text.Args{"Best": strconv.Itoa(profile.BestPlaceStreak)}))
		}
	}
	var rivals []string
	for _, rival := range profile.Rivals {
		rivals = append(rivals, p.Say("stats.rival", text.Args{
			"Name": nameOf(p, rival.Player), "Wins": strconv.Itoa(rival.Duels.Wins),
			"Losses": strconv.Itoa(rival.Duels.Losses), "Draws": strconv.Itoa(rival.Duels.Draws),
		}))
	}
	return Message{
		Private: true,
		Title:   p.Say("stats.title", nil),
		Body:    paragraphs(bold(nameOf(p, profile.Player)), cmp.Or(paragraphs(append(tallies, evilLines(p, profile, only))...), p.Say("stats.none", nil)), streaks, lines(rivals...)),
	}
}

func tallyWords(p *text.Printer, tally play.Tally) string {
	wins := tally.Wins()
	words := p.Count("stats.games", tally.Games, text.Args{"Rate": fmt.Sprintf("%.0f", 100*float64(wins)/float64(tally.Games))})
	if wins == 0 {
		return words
	}
	return lines(words,
		p.Say("stats.mean", text.Args{"Mean": fmt.Sprintf("%.1f", tally.MeanGuesses())}),
		p.Count("stats.best", tally.FewestGuesses(), text.Args{"Points": strconv.Itoa(tally.BestPoints)}))
}

// histogram draws the wins by length, grouping lengths if there are many.
func histogram(tally play.Tally) string {
	shortest := tally.FewestGuesses()
	if shortest == 0 {
		return ""
	}
	lengths := tally.WinsIn[shortest-1:]
	step := (len(lengths) + maxBars - 1) / maxBars
	var counts []int
	for group := range slices.Chunk(lengths, step) {
		counts = append(counts, play.Tally{WinsIn: group}.Wins())
	}
	tallest := slices.Max(counts)
	bars := make([]string, len(counts))
	for i, count := range counts {
		from := shortest + i*step
		label := numberLabel(from)
		if step > 1 {
			label = fmt.Sprintf("`%02d–%02d`", from, from+step-1)
		}
		bars[i] = fmt.Sprintf("%s %s %d", label, strings.Repeat("▇", (count*barWidth+tallest-1)/tallest), count)
	}
	return lines(bars...)
}

// evilLines lists the best evil game of each mode, or of the one that is asked for.
func evilLines(p *text.Printer, profile play.Profile, only play.Category) (words string) {
	for _, mode := range game.Modes() {
		if best, won := profile.Evil[mode]; won && (only == "" || only == play.Category(mode)) {
			line := p.Count("stats.evil", best.Guesses, text.Args{"Mode": choiceName(p, mode)})
			if best.Hints > 0 {
				line += " · " + p.Count("unit.hints", best.Hints, nil)
			}
			words = lines(words, line)
		}
	}
	return words
}
