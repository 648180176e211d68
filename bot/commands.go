package bot

import (
	"slices"
	"strconv"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/play"
	"mastermind/game/riddle"
)

// Command is a slash command or a subcommand.
type Command struct {
	Name    string // "guess", or "mastermind start"
	Options []Option
	Admin   bool // for members with Manage Server
	handle  handler
}

// OptionType is what an option takes.
type OptionType int

// The types of option.
const (
	TextOption OptionType = iota
	SwitchOption
	UserOption
	ChannelOption
	NumberOption // a whole number
)

// Option is an argument of a command.
type Option struct {
	Name         string
	Type         OptionType
	Required     bool
	Choices      []string
	Autocomplete bool
	Min, Max     int // the least and the most that a NumberOption takes
}

// Commands returns the table that registration, help and the terminal all read.
func Commands() []Command {
	var (
		modes    = names(game.Modes())
		mode     = Option{Name: "mode", Choices: modes}
		rule     = Option{Name: "rule", Choices: names([]game.Rule{game.Hard, game.Evil})}
		public   = Option{Name: "public", Type: SwitchOption}
		category = Option{Name: "mode", Choices: names(play.Categories())}
	)
	return []Command{
		{Name: "guess", handle: orCoop((*request).guess, (*request).guessInCoop), Options: []Option{{Name: "code", Required: true}}},
		{Name: "mastermind start", handle: (*request).start, Options: []Option{mode, public, rule}},
		{Name: "mastermind custom", handle: (*request).start, Options: []Option{
			{Name: "slots", Type: NumberOption, Required: true, Min: game.MinSlots, Max: game.MaxSlots},
			{Name: "colors", Type: NumberOption, Required: true, Min: game.MinSymbols, Max: game.MaxSymbols},
			{Name: "repeats", Type: SwitchOption},
			rule,
			public,
		}},
		{Name: "mastermind board", handle: orCoop((*request).board, (*request).coopPage)},
		{Name: "mastermind giveup", handle: orCoop((*request).giveUp, (*request).askToStopCoop)},
		{Name: "mastermind nudge", handle: orCoop((*request).nudge, refuse(play.ErrNoNudges))},
		{Name: "mastermind hint", handle: orCoop((*request).hint, refuse(play.ErrNoHints))},
		{Name: "mastermind review", handle: (*request).review},
		{Name: "mastermind riddle", handle: (*request).riddle, Options: []Option{{Name: "level", Choices: names(riddle.Levels())}}},
		{Name: "mastermind crack", handle: (*request).crack, Options: []Option{mode}},
		{Name: "mastermind daily", handle: (*request).daily},
		{Name: "mastermind duel", handle: needsAudience((*request).duel), Options: []Option{{Name: "opponent", Type: UserOption}, mode}},
		{Name: "mastermind challenge", handle: needsAudience((*request).challenge), Options: []Option{mode}},
		{Name: "mastermind coop", handle: needsAudience((*request).coop), Options: []Option{mode, rule}},
		{Name: "mastermind leaderboard", handle: (*request).leaderboard, Options: []Option{
			category,
			{Name: "period", Choices: names(periods)},
			{Name: "by", Choices: names(play.Orders())},
		}},
		{Name: "mastermind stats", handle: (*request).stats, Options: []Option{{Name: "player", Type: UserOption}, category}},
		{Name: "mastermind help", handle: (*request).help},
		{Name: "mastermind mydata", handle: (*request).myData},
		{Name: "mastermind forget", handle: (*request).askToForget},
		{Name: "mastermind-admin settings", Admin: true, handle: (*request).settings, Options: []Option{
			{Name: "timezone", Autocomplete: true},
			{Name: "daily-mode", Choices: modes},
			{Name: "default-mode", Choices: modes},
			{Name: "recap-channel", Type: ChannelOption},
			{Name: "recap", Type: SwitchOption},
			{Name: "language", Choices: append([]string{automaticLanguage}, text.Languages()...)},
			{Name: "announce", Type: SwitchOption},
		}},
		{Name: "mastermind-admin remove", Admin: true, handle: (*request).askToRemove, Options: []Option{
			{Name: "player", Type: UserOption, Required: true},
		}},
		{Name: "mastermind-admin reset", Admin: true, handle: (*request).askToReset, Options: []Option{
			{Name: "mode", Required: true, Choices: category.Choices},
		}},
	}
}

func names[Name ~string](values []Name) (all []string) {
	for _, value := range values {
		all = append(all, string(value))
	}
	return all
}

// Languages returns the locales that the bot speaks, by Discord's names, English first.
func Languages() (locales []play.Language) {
	for _, locale := range text.Languages() {
		locales = append(locales, play.Language(locale))
	}
	return locales
}

// Describe returns the description of a command, or of one of its options, in a locale.
func Describe(locale play.Language, command string, option ...string) string {
	id := "command." + strings.Join(append(strings.Fields(command), option...), ".")
	return text.For(string(locale)).Say(id, nil)
}

// NameChoice returns what an option's choice is called in a locale.
func NameChoice(locale play.Language, choice string) string {
	return choiceName(text.For(string(locale)), choice)
}

func choiceName[Choice ~string](p *text.Printer, choice Choice) string {
	if slices.Contains(text.Languages(), string(choice)) {
		return text.For(string(choice)).Say("language.name", nil) // so that its speakers can find it
	}
	return p.Say("choice."+string(choice), nil)
}

// optionError refuses a value that an option does not take, or a missing one.
type optionError struct {
	option Option
}

func (e *optionError) Error() string { return "bad value for option " + e.option.Name }

// check enforces what Discord's client does, for other carriers and outdated clients.
func (c Command) check(values map[string]Value) error {
	for _, option := range c.Options {
		if option.Type == SwitchOption {
			option.Choices = []string{"true", "false"}
		}
		value, given := values[option.Name]
		if !given && option.Required || given && !option.takes(value.Text) {
			return &optionError{option: option}
		}
	}
	return nil
}

func (o Option) takes(value string) bool {
	if o.Type == NumberOption {
		number, err := strconv.Atoi(value)
		return err == nil && o.Min <= number && number <= o.Max
	}
	return o.Choices == nil || slices.Contains(o.Choices, value)
}
