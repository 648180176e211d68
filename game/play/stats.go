package play

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"mastermind/game"
)

// shownRivals is how many head-to-head records a [Profile] holds.
const shownRivals = 5

// Stats sum up a player's finished games in one place.
type Stats struct {
	User    UserID                `json:"user"`
	Tallies map[Category]Tally    `json:"tallies,omitempty"`
	Streak  Streak                `json:"streak,omitzero"`
	Rivals  map[UserID]Duels      `json:"rivals,omitempty"`
	Evil    map[game.Mode]EvilWin `json:"evil,omitempty"`
}

// Tally sums up the games of one category.
type Tally struct {
	Games      int   `json:"games"`
	BestPoints int   `json:"best_points,omitempty"`
	WinsIn     []int `json:"wins_in,omitempty"` // WinsIn[i] counts the wins in i+1 guesses
}

// Wins counts the games won.
func (t Tally) Wins() (wins int) {
	for _, n := range t.WinsIn {
		wins += n
	}
	return wins
}

// MeanGuesses is the mean length of the wins, or 0 without any.
func (t Tally) MeanGuesses() float64 {
	guesses := 0
	for i, n := range t.WinsIn {
		guesses += (i + 1) * n
	}
	return float64(guesses) / float64(max(1, t.Wins()))
}

// FewestGuesses is the length of the shortest win, or 0 without any.
func (t Tally) FewestGuesses() int {
	return slices.IndexFunc(t.WinsIn, func(n int) bool { return n > 0 }) + 1
}

// withWin counts one more win in so many guesses.
func withWin(winsIn []int, guesses int) []int {
	winsIn = append(winsIn, make([]int, max(0, guesses-len(winsIn)))...)
	winsIn[guesses-1]++
	return winsIn
}

// Duels is a head-to-head record.
type Duels struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

func (d Duels) plus(other Duels) Duels {
	return Duels{d.Wins + other.Wins, d.Losses + other.Losses, d.Draws + other.Draws}
}

func (d Duels) reversed() Duels { return Duels{Wins: d.Losses, Losses: d.Wins, Draws: d.Draws} }
func (d Duels) total() int      { return d.Wins + d.Losses + d.Draws }

func (s *Stats) add(g Game) {
	if g.isEvilWin() {
		s.addEvil(g)
	}
	category, ranked := g.category()
	if !ranked {
		return
	}
	won := g.Outcome() == game.Won
	tally := s.Tallies[category]
	tally.Games++
	if won {
		tally.WinsIn = withWin(tally.WinsIn, len(g.Guesses))
		tally.BestPoints = max(tally.BestPoints, rankedPoints(g))
	}
	s.Tallies = withEntry(s.Tallies, category, tally)
	if g.Kind == Daily {
		s.Streak = s.Streak.after(g.Day, won)
	}
}

func (s *Stats) addDuels(rival UserID, duels Duels) {
	if rival.deleted() {
		rival = deletedUser
	}
	s.Rivals = withEntry(s.Rivals, rival, s.Rivals[rival].plus(duels))
}

// Profile is a player's stats, ready to show.
type Profile struct {
	Player                       Person
	Tallies                      map[Category]Tally
	Evil                         map[game.Mode]EvilWin
	Streak, BestStreak           int
	PlaceStreak, BestPlaceStreak int     // of anyone in the place
	Rivals                       []Rival // the actor first, then the most played
}

// Rival is a head-to-head record, from the side of the profile's player.
type Rival struct {
	Player Person
	Duels  Duels
}

// Profile returns a player's stats in the actor's place.
func (s *Service) Profile(ctx context.Context, actor Actor, user UserID) (Profile, error) {
	return look(ctx, s, actor, func(t *scope) (Profile, error) {
		if _, err := t.settledPlayer(user); err != nil && !isDamaged(err) {
			return Profile{}, err
		}
		stats, err := t.tx.Stats(user)
		if err != nil {
			return Profile{}, err
		}
		today := t.today()
		profile := Profile{
			Tallies: stats.Tallies, Evil: stats.Evil,
			Streak: stats.Streak.On(today), BestStreak: stats.Streak.Best,
			PlaceStreak: t.place.Streak.On(today), BestPlaceStreak: t.place.Streak.Best,
		}
		rivals := slices.SortedFunc(maps.Keys(stats.Rivals), func(a, b UserID) int {
			return cmp.Or(trueFirst(a == actor.User, b == actor.User), stats.Rivals[b].total()-stats.Rivals[a].total(), cmp.Compare(a, b))
		})
		for _, rival := range rivals[:min(len(rivals), shownRivals)] {
			person, err := t.person(rival)
			if err != nil {
				return Profile{}, err
			}
			profile.Rivals = append(profile.Rivals, Rival{Player: person, Duels: stats.Rivals[rival]})
		}
		profile.Player, err = t.person(user)
		return profile, err
	})
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}
