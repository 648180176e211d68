package bot

import (
	"context"

	"mastermind/game/play"
)

// Kind says what a player did.
type Kind int

// The kinds of interaction.
const (
	SlashCommand Kind = iota
	Click
	FormSubmit
	Autocomplete
)

// Interaction is one thing that a player did, whichever carrier brought it.
type Interaction struct {
	Kind         Kind
	Actor        play.Actor
	Locale       play.Language
	ServerLocale play.Language
	CanManage    bool // the actor has the Manage Server permission

	// Channel is where the interaction happened.
	Channel play.ChannelID
	// ForcedPrivate means that Discord will make every reply private, whatever the bot asks for.
	ForcedPrivate bool
	// BotDM means that the channel is the player's DM with the bot, where nobody else can join in.
	BotDM bool
	// CanPost means that the bot is in this server and may view and post in
	// this channel, so that it can edit a post later.
	CanPost bool
	// CommandIDs gives Discord's ID of each top-level command, by name, for
	// clickable mentions. It is empty at the keyboard. The bot only reads it.
	CommandIDs map[string]string

	Command string           // with its subcommand, such as "mastermind start"
	Options map[string]Value // by option name
	// Bare marks a guess typed without its command, which starts a game if none is open.
	Bare bool

	CustomID string // of the button or form
	Text     string // what was typed into the form
}

// Value is what was given for an option.
type Value struct {
	Text string // "true" or "false" for a switch; a number in decimal; the ID of a user or channel
	Name string // a user's display name
	Bot  bool   // the user is a bot
	// Problem says why the bot can't post in a chosen channel. It is empty if the bot can, or if that is not known.
	Problem play.RecapProblem
}

// Responder carries the answer to one interaction.
type Responder interface {
	// Defer privately asks for more time. It is called at most once, before Send.
	// After an error, Send gets the reply as if no defer had been tried.
	Defer(context.Context) error
	// Send delivers the reply. It is called once.
	Send(context.Context, Reply) error
}

// Reply answers an interaction with a message, a form or suggestions.
type Reply struct {
	Message
	Replace  bool     // in place of the message that was clicked, whose privacy stays
	FollowUp *Message // sent after Message

	Form        *Form
	Suggestions []string // for [Autocomplete]

	// Duplicate marks the answer to an interaction that came twice. Its first
	// delivery has the real reply, so a carrier that can stay silent should.
	Duplicate bool
}

// Message is text in Discord's Markdown, with buttons. Title, Body and Footer
// make up a card below Content. The bot's own views leave them empty, because
// a player who has turned link previews off sees no cards.
type Message struct {
	Private bool
	Content string
	Title   string
	Body    string
	Footer  string
	File    *File
	Rows    [][]Button
	Ping    play.UserID // the one mention that may notify
	Board   bool        // it shows a game, and so outdates the buttons of earlier boards
	TextID  string      // if set, a carrier that takes bare text submits it to this form, and not as a guess

	// Game is set on a board. Once this message has gone out as a new one, the
	// carrier deletes the previous board with the same key, if it can.
	Game GameKey
	// Posted, if set, is called by the carrier once this message has gone out
	// in public, with its channel and its ID.
	Posted func(ctx context.Context, channel play.ChannelID, messageID string) `json:"-"`
}

// GameKey names one player's game in one place, or a co-op game by its puzzle. The zero value names none.
type GameKey struct {
	Place  play.PlaceID
	Player play.UserID
	Game   play.GameID
	Puzzle play.PuzzleID
}

// File is an attachment. One with a Description is a picture, and that is its alt text.
type File struct {
	Name        string
	Description string
	Data        []byte
}

// Style is how a button stands out.
type Style int

// The styles.
const (
	Plain Style = iota
	Primary
	Danger
)

// Button is a button under a message.
type Button struct {
	ID       string
	Label    string
	Emoji    string
	Style    Style
	Disabled bool
}

// Form is a text box.
type Form struct {
	ID          string
	Title       string
	Label       string
	Placeholder string
	Value       string // the text that the box holds when it opens
}
