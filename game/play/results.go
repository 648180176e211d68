package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"mastermind/game"
)

// Results are what anyone may see of a puzzle.
type Results struct {
	Origin
	Mode              game.Mode
	Creator, Opponent Person
	Invited           bool
	Closes            time.Time
	Closed            bool
	Secret            game.Code // once closed
	NextDaily         time.Time
	Language          Language

	Entries        []Entry // a page of the table: solves by length, then open attempts, then losses
	Own            *Entry
	Page, Pages    int // Page is counted from 0
	Tried, Solvers int
	Playing        int
	Spread         []int   // Spread[i] counts the solves in i+1 guesses
	Winner         *Person // of a closed duel; nil for a draw
	Waiter         UserID  // of a closed duel: the player who had finished and was waiting, if any
	Live           bool    // the bot keeps the puzzle's post true
}

// Entry is a line of a puzzle's table.
type Entry struct {
	Rank    int // shared by equal solves; 0 for the rest
	Player  Person
	Outcome game.Outcome
	Guesses int
	Turns   []game.Turn // in a closed duel
}

// Results returns the first page of a puzzle's table as it stands.
func (s *Service) Results(ctx context.Context, actor Actor, id PuzzleID) (Results, error) {
	return s.ResultsPage(ctx, actor, id, 0)
}

// ResultsPage returns a page of a puzzle's table, counted from 0, or the last if there are fewer.
func (s *Service) ResultsPage(ctx context.Context, actor Actor, id PuzzleID, page int) (Results, error) {
	return look(ctx, s, actor, func(t *scope) (Results, error) {
		puzzle, err := t.puzzle(id)
		if err != nil {
			return Results{}, err
		}
		return t.resultsPage(puzzle, page)
	})
}

// compareAttempts puts the better attempt first, and is 0 for a draw.
func compareAttempts(a, b Attempt) int {
	if a.Outcome == game.Won && b.Outcome == game.Won {
		return len(a.Guesses) - len(b.Guesses)
	}
	return cmp.Or(trueFirst(a.Outcome == game.Won, b.Outcome == game.Won), trueFirst(a.Outcome == game.Open, b.Outcome == game.Open))
}

func (t *scope) results(puzzle Puzzle) (Results, error) { return t.resultsPage(puzzle, 0) }

func (t *scope) resultsPage(puzzle Puzzle, page int) (results Results, err error) {
	if puzzle.Kind == Coop { // it has a board, and no table
		return results, ErrGone
	}
	if puzzle.Invited && puzzle.Closed {
		return results, ErrDuelLapsed
	}
	results = Results{
		Origin: puzzle.origin(), Mode: puzzle.Mode, Invited: puzzle.Invited, Page: page, Live: puzzle.Post.Message != "",
		Closes: puzzle.Closes, Closed: puzzle.Closed, Language: t.place.Settings.Language,
	}
	if puzzle.Closed {
		results.Secret = puzzle.Secret
	}
	if puzzle.Kind == Daily {
		_, results.NextDaily = t.place.Calendar.at(t.now, t.place.Settings.location())
	}
	if results.Creator, err = t.person(puzzle.Creator); err != nil {
		return results, err
	}
	if results.Opponent, err = t.person(puzzle.Opponent); err != nil {
		return results, err
	}
	err = t.fillEntries(&results, puzzle)
	return results, err
}

// fillEntries reads the puzzle's counts and a page of its attempts, and so costs
// the same however many there are.
func (t *scope) fillEntries(results *Results, puzzle Puzzle) error {
	counts, err := t.tx.CountAttempts(puzzle.ID)
	if err != nil {
		return err
	}
	results.Solvers, results.Tried = counts.wins(), counts.total()
	if results.Spread = counts.WinsIn; !puzzle.Closed {
		results.Playing = counts.Open
	}
	results.Pages = pagesFor(results.Tried)
	results.Page = max(0, min(results.Page, results.Pages-1))
	attempts, err := t.pageOfAttempts(puzzle, counts, results.Page*PageSize)
	if err != nil {
		return err
	}
	t.tx.Preload(usersOf(attempts))
	for _, attempt := range attempts {
		entry, err := t.entry(puzzle, counts, attempt)
		if err != nil {
			return err
		}
		results.Entries = append(results.Entries, entry)
	}
	if puzzle.Kind == Duel && puzzle.Closed && len(attempts) == 2 {
		if results.Waiter = waiter(puzzle, attempts); compareAttempts(attempts[0], attempts[1]) < 0 {
			results.Winner = &results.Entries[0].Player
		}
	}

	attempt, err := t.tx.Attempt(puzzle.ID, t.player.User)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	own, err := t.entry(puzzle, counts, attempt)
	results.Own = &own
	return err
}

// pageOfAttempts returns up to [PageSize] attempts in the order of the table, skipping offset.
func (t *scope) pageOfAttempts(puzzle Puzzle, counts AttemptCounts, offset int) (page []Attempt, err error) {
	order := []game.Outcome{game.Won, game.Open, game.Lost}
	if puzzle.Closed { // attempts that are still open were lost at the close, after all others
		order = []game.Outcome{game.Won, game.Lost, game.Open}
	}
	sizes := map[game.Outcome]int{game.Won: counts.wins(), game.Open: counts.Open, game.Lost: counts.Lost}
	for _, outcome := range order {
		if offset < sizes[outcome] && len(page) < PageSize {
			attempts, err := t.tx.RankedAttempts(puzzle.ID, outcome, offset, PageSize-len(page))
			if err != nil {
				return nil, err
			}
			page = append(page, attempts...)
		}
		offset = max(0, offset-sizes[outcome])
	}
	return page, nil
}

func (t *scope) entry(puzzle Puzzle, counts AttemptCounts, attempt Attempt) (entry Entry, err error) {
	entry = Entry{Outcome: attempt.Outcome, Guesses: len(attempt.Guesses)}
	if attempt.Outcome == game.Won {
		shorter := counts.WinsIn[:min(len(counts.WinsIn), entry.Guesses-1)]
		entry.Rank = Tally{WinsIn: shorter}.Wins() + 1
	} else if puzzle.Closed {
		entry.Outcome = game.Lost
	}
	if puzzle.Kind == Duel && puzzle.Closed {
		entry.Turns = game.Game{Secret: puzzle.Secret, Guesses: attempt.Guesses}.Turns()
	}
	entry.Player, err = t.person(attempt.User)
	return entry, err
}
