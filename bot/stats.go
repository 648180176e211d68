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
	barWidth = 7
	barMark  = "🟦"
)

func (r *request) stats(ctx context.Context) (Reply, error) {
	subject, id := r.Options["player"], r.own(actionStats)
	id.user = cmp.Or(play.UserID(subject.Text), r.id.user, r.Actor.User)
	id.category = cmp.Or(play.Category(r.option("mode")), r.id.category)
	profile, err := r.service.Profile(ctx, r.Actor, id.user)
	if err != nil {
		return Reply{}, err
	}
	profile.Player.Name = cmp.Or(subject.Name, profile.Player.Name)
	return Reply{Message: statsView(r.text, profile, id, r.Actor.DM), Replace: r.Kind == Click}, nil
}

// statsView shows the category that id names, with its histogram. If id names
// none, it sums up each category that was played, with a button for each.
func statsView(p *text.Printer, profile play.Profile, id customID, inDM bool) Message {
	played := slices.DeleteFunc(play.Categories(), func(category play.Category) bool { return profile.Tallies[category].Games == 0 })
	only := id.category
	var tallies []string
	var tabs []Button
	for _, category := range played {
		tally := profile.Tallies[category]
		switch {
		case only == category || only == "" && len(played) == 1:
			if tallies = append(tallies, tallyWords(p, category, tally)); category != play.RiddleCategory {
				tallies = append(tallies, histogram(tally.WinsIn))
			}
		case only == "":
			tallies = append(tallies, tallyWords(p, category, tally))
		}
		if len(played) > 1 {
			// Pressing the category that is showing leads back to them all.
			if id.category = category; only == category {
				id.category = ""
			}
			tabs = append(tabs, id.tab(choiceName(p, category), only == category))
		}
	}
	title := heading(p.Say("stats.title", text.Args{"Name": shortName(p, profile.Player, leaderboardNameWidth)}))
	games := cmp.Or(paragraphs(lines(tallies...), evilLines(p, profile, only)), p.Say("stats.none", nil))
	return Message{
		Private: true,
		Content: paragraphs(lines(title, games), streakLines(p, profile, only, inDM), rivalLines(p, profile)),
		Rows:    rowsOf(4, tabs),
	}
}

func tallyWords(p *text.Printer, category play.Category, tally play.Tally) string {
	wins := tally.Wins()
	rate := fmt.Sprintf("%.0f", 100*float64(wins)/float64(tally.Games))
	if category == play.RiddleCategory { // each has one answer, so there are no guesses to count
		return dotted(bold(choiceName(p, category)), p.Count("stats.riddles", tally.Games, text.Args{"Solved": p.Number(wins)}))
	}
	words := dotted(bold(choiceName(p, category)), p.Count("stats.games", tally.Games, text.Args{"Rate": rate}))
	if wins == 0 {
		return words
	}
	return lines(words, small(dotted(
		p.Say("stats.mean", text.Args{"Mean": fmt.Sprintf("%.1f", tally.MeanGuesses())}),
		p.Count("stats.best", tally.FewestGuesses(), text.Args{"Points": strconv.Itoa(tally.BestPoints)}),
	)))
}

func streakLines(p *text.Printer, profile play.Profile, only play.Category, inDM bool) string {
	if profile.BestPlaceStreak == 0 && only != play.DailyCategory {
		return ""
	}
	own := p.Count("stats.streak", profile.Streak, text.Args{"Best": strconv.Itoa(profile.BestStreak)})
	if inDM {
		return own
	}
	return lines(own, p.Count("stats.place-streak", profile.PlaceStreak, text.Args{"Best": strconv.Itoa(profile.BestPlaceStreak)}))
}

func rivalLines(p *text.Printer, profile play.Profile) (words string) {
	for _, rival := range profile.Rivals {
		words = lines(words,
			p.Say("stats.rival", text.Args{"Name": bold(shortName(p, rival.Player, leaderboardNameWidth))}),
			small(p.Say("stats.duels", text.Args{
				"Wins": strconv.Itoa(rival.Duels.Wins), "Losses": strconv.Itoa(rival.Duels.Losses), "Draws": strconv.Itoa(rival.Duels.Draws),
			})))
	}
	return words
}

// histogram draws wins by their length, where winsIn[i] counts those in i+1
// guesses. If there are many lengths, each bar stands for several.
func histogram(winsIn []int) string {
	shortest := play.Tally{WinsIn: winsIn}.FewestGuesses()
	if shortest == 0 {
		return ""
	}
	for winsIn[len(winsIn)-1] == 0 {
		winsIn = winsIn[:len(winsIn)-1]
	}
	lengths := winsIn[shortest-1:]
	step := divideUp(len(lengths), maxBars)
	var counts []int
	for group := range slices.Chunk(lengths, step) {
		counts = append(counts, play.Tally{WinsIn: group}.Wins())
	}
	tallest := max(barWidth, slices.Max(counts)) // while counts are small, a square is one win
	bars := make([]string, len(counts))
	for i, count := range counts {
		from := shortest + i*step
		label := numberLabel(from)
		if step > 1 {
			label = fmt.Sprintf("`%02d–%02d`", from, from+step-1)
		}
		bars[i] = spaced(label, strings.Repeat(barMark, divideUp(count*barWidth, tallest)), strconv.Itoa(count))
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
