package bot

import (
	"errors"
	"strconv"
	"strings"

	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/riddle"
)

// action is what a button or form does. Old messages keep their buttons for
// good, so a name is never changed or reused.
type action string

const (
	actionStart       action = "start"
	actionResume      action = "resume"
	actionKey         action = "key"
	actionUndo        action = "undo"
	actionSubmit      action = "submit"
	actionType        action = "type"
	actionTyped       action = "typed"
	actionGiveUp      action = "giveup"
	actionShare       action = "share"
	actionHint        action = "hint"
	actionPlayHint    action = "play-hint"
	actionReview      action = "review"
	actionReviewPage  action = "review-page"
	actionLeaderboard action = "leaderboard"
	actionCrackNew    action = "crack-new"
	actionCrackShow   action = "crack-show"
	actionCrackHits   action = "crack-hits"
	actionCrackAnswer action = "crack-answer"
	actionCrackUndo   action = "crack-undo"
	actionCrackTell   action = "crack-tell"
	actionCrackTold   action = "crack-told"
	actionDaily       action = "daily"
	actionEnter       action = "enter"
	actionResults     action = "results"
	actionRematch     action = "rematch"
	actionSetCode     action = "set-code"
	actionCodeSet     action = "code-set"
	actionRemove      action = "remove"
	actionReset       action = "reset"
	actionForget      action = "forget"
	actionCancel      action = "cancel"
	actionRepair      action = "repair"
	actionParked      action = "parked"
	actionHelp        action = "help"
	actionStats       action = "stats"
	actionResultsPage action = "results-page"
	actionCategory    action = "category"
	actionPeriod      action = "period"
	actionCrackType   action = "crack-type"
	actionNudge       action = "nudge"
	actionNextStep    action = "next-step"
	actionRiddle      action = "riddle"
	actionTryRiddle   action = "try-riddle"
	actionCoop        action = "coop"
	actionCoopGuess   action = "coop-guess"
	actionCoopTyped   action = "coop-typed"
	actionCoopPage    action = "coop-page"
	actionCoopAsk     action = "coop-ask"
	actionCoopStop    action = "coop-stop"
)

// customID is the state that a button or form carries, and never a secret. It is
// written as "action;key=value;…" with zero fields left out.
type customID struct {
	action action
	owner  play.UserID // if set, nobody else may use it

	game  play.GameID
	turn  int       // the turn that it expects to play
	draft game.Code // the guess as far as it has been entered
	setup           // the game that it starts

	level riddle.Level // of the riddle that it opens
	clues packedClues  // of a shared riddle
	step  int          // the step of a riddle that it asks for, counted from 1

	onPost bool // it is under a co-op game's public board, and not under a private copy

	crackVersion play.GameID   // the state of the crack that it was made for
	feedback     game.Feedback // the answer that it gives in a crack

	puzzle   play.PuzzleID
	user     play.UserID // whom it removes, or whose stats it shows
	category play.Category
	period   play.Period
	order    play.Order
	topic    helpTopic
	page     int // counted from 0

	// nonce tells one opening of a form from another. Phones show a form's old text if its ID is used again.
	nonce play.RequestID
}

type idField[T string | int | bool | play.GameID] struct {
	key   byte
	value *T
}

func (id *customID) textFields() [13]idField[string] {
	return [...]idField[string]{
		{'o', (*string)(&id.owner)}, {'d', (*string)(&id.draft)}, {'m', (*string)(&id.mode)}, {'r', (*string)(&id.rule)},
		{'z', (*string)(&id.puzzle)}, {'u', (*string)(&id.user)}, {'c', (*string)(&id.category)},
		{'p', (*string)(&id.period)}, {'b', (*string)(&id.order)}, {'k', (*string)(&id.topic)}, {'n', (*string)(&id.nonce)},
		{'e', (*string)(&id.level)}, {'q', (*string)(&id.clues)},
	}
}

func (id *customID) numberFields() [7]idField[int] {
	return [...]idField[int]{
		{'t', &id.turn}, {'h', &id.feedback.Hits}, {'s', &id.feedback.PseudoHits}, {'i', &id.page}, {'l', &id.slots}, {'y', &id.symbols},
		{'w', &id.step},
	}
}

func (id *customID) flagFields() [3]idField[bool] {
	return [...]idField[bool]{{'v', &id.public}, {'x', &id.distinct}, {'a', &id.onPost}}
}

// subjectField is what the action works on. Released buttons use one key for a game and for a crack's version.
func (id *customID) subjectField() idField[play.GameID] {
	if strings.HasPrefix(string(id.action), "crack-") {
		return idField[play.GameID]{'g', &id.crackVersion}
	}
	return idField[play.GameID]{'g', &id.game}
}

func (id customID) String() string {
	encoded := append(make([]byte, 0, 100), id.action...)
	add := func(key byte, value string) { encoded = append(append(encoded, ';', key, '='), value...) }
	if field := id.subjectField(); *field.value != 0 {
		add(field.key, strconv.FormatInt(int64(*field.value), 36))
	}
	for _, field := range id.flagFields() {
		if *field.value {
			add(field.key, "1")
		}
	}
	for _, field := range id.numberFields() {
		if *field.value != 0 {
			add(field.key, strconv.Itoa(*field.value))
		}
	}
	for _, field := range id.textFields() {
		if *field.value != "" {
			add(field.key, *field.value)
		}
	}
	return string(encoded)
}

// parseCustomID skips keys that it does not know, which a newer replica may write.
func parseCustomID(encoded string) (id customID, err error) {
	parts := strings.Split(encoded, ";")
	id.action = action(parts[0])
	for _, part := range parts[1:] {
		if len(part) < 3 || part[1] != '=' {
			return customID{}, errors.New("malformed custom ID")
		}
		if err := id.set(part[0], part[2:]); err != nil {
			return customID{}, err
		}
	}
	return id, nil
}

func (id *customID) set(key byte, value string) error {
	for _, field := range id.textFields() {
		if field.key == key {
			*field.value = value
		}
	}
	for _, field := range id.numberFields() {
		if field.key == key {
			number, err := strconv.ParseUint(value, 10, 24)
			*field.value = int(number)
			return err
		}
	}
	for _, field := range id.flagFields() {
		if field.key == key {
			*field.value = true
		}
	}
	if field := id.subjectField(); field.key == key {
		number, err := strconv.ParseUint(value, 36, 63)
		*field.value = play.GameID(number)
		return err
	}
	return nil
}

func (id customID) target() play.Target { return play.Target{Game: id.game, Turn: id.turn} }

func (id customID) doing(action action) customID {
	id.action = action
	return id
}

func (id customID) button(label string, style Style) Button {
	return Button{ID: id.String(), Label: label, Style: style}
}
