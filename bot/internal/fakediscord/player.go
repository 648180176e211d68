package fakediscord

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Player is someone at a Discord client.
type Player struct {
	ID, Name, Nick string
	Server         string // empty in a DM
	Locale         string
	Admin          bool
	Endpoint       string // the URL that their interactions go to; empty for the Gateway

	fake *Server
}

// BotID names a user who is a bot.
const BotID = "999"

// Player returns an English-speaking member of server 1.
func (s *Server) Player(number int) Player {
	return Player{ID: strconv.Itoa(100_000_000_000_000_000 + number), Name: fmt.Sprint("player", number), Server: "1", Locale: "en-US", fake: s}
}

// Run sends a command, with options as "name:value", and returns the answer.
func (p Player) Run(command string, options ...string) Message {
	p.fake.tb.Helper()
	return p.Send(p.Command(command, options...)).Answer()
}

// Press presses the button whose label begins with label, and returns the answer.
func (p Player) Press(message Message, label string) Message {
	p.fake.tb.Helper()
	return p.Send(p.Click(message, label)).Answer()
}

// Send delivers an exchange.
func (p Player) Send(e *Exchange) *Exchange {
	p.fake.tb.Helper()
	if err := e.Deliver(p.Endpoint); err != nil {
		p.fake.tb.Errorf("fake Discord: deliver: %v", err)
	}
	return e
}

// Command prepares a command.
func (p Player) Command(command string, options ...string) *Exchange {
	return p.prepare(commandType, commandData(command, options), false)
}

// Typing prepares an autocomplete request.
func (p Player) Typing(command string, options ...string) *Exchange {
	return p.prepare(autocompleteType, commandData(command, options), false)
}

// Click prepares a press of the button whose label is, or else begins with, label.
func (p Player) Click(message Message, label string) *Exchange {
	p.fake.tb.Helper()
	buttons := message.Buttons()
	i := slices.IndexFunc(buttons, func(b Component) bool { return b.Label == label })
	if i < 0 {
		i = slices.IndexFunc(buttons, func(b Component) bool { return strings.HasPrefix(b.Label, label) })
	}
	if i < 0 {
		p.fake.tb.Fatalf("no button %q among %v under %q", label, buttons, message.Text())
	}
	return p.prepare(clickType, fmt.Sprintf(`{"component_type":2,"custom_id":%s}`, quote(buttons[i].CustomID)), true)
}

// Fill prepares the submission of a form, which a button opened or else a command.
func (p Player) Fill(form Message, text string, fromButton bool) *Exchange {
	data := fmt.Sprintf(`{"custom_id":%s,"components":[{"type":1,"components":[{"type":4,"custom_id":%s,"value":%s}]}]}`,
		quote(form.CustomID), quote(form.Buttons()[0].CustomID), quote(text))
	return p.prepare(formType, data, fromButton)
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always encodes
	return quoted
}

func commandData(command string, options []string) string {
	var encoded []string
	resolved := ""
	for _, option := range options {
		name, value, _ := strings.Cut(option, ":")
		kind, literal := 3, quote(value)
		switch name {
		case "public", "recap":
			kind, literal = 5, []byte(value)
		case "recap-channel":
			kind = 7
		case "player", "opponent":
			kind = 6
			resolved = fmt.Sprintf(`,"resolved":{"users":{%q:{"id":%[1]q,"username":"someone","bot":%t}},"members":{%[1]q:{"nick":null}}}`, value, value == BotID)
		}
		encoded = append(encoded, fmt.Sprintf(`{"type":%d,"name":%q,"value":%s}`, kind, name, literal))
	}
	list := strings.Join(encoded, ",")
	name, subcommand, nested := strings.Cut(command, " ")
	if nested {
		list = fmt.Sprintf(`{"type":1,"name":%q,"options":[%s]}`, subcommand, list)
	}
	return fmt.Sprintf(`{"id":"1","type":1,"name":%q,"options":[%s]%s}`, name, list, resolved)
}

func (p Player) prepare(kind int, data string, clicked bool) *Exchange {
	id := p.fake.lastID.Add(1)
	e := &Exchange{Token: fmt.Sprint("interaction-token-", id), Replies: make(chan Message, 4), server: p.fake, kind: kind, clicked: clicked}
	who := fmt.Sprintf(`"user":{"id":%q,"username":%s}`, p.ID, quote(p.Name))
	if p.Server != "" {
		permissions := 0
		if p.Admin {
			permissions = 1 << 5
		}
		who = fmt.Sprintf(`"guild_id":%q,"guild_locale":"en-US","member":{%s,"nick":%s,"permissions":"%d"}`, p.Server, who, quote(p.Nick), permissions)
	}
	if clicked {
		who += `,"message":{"id":"1"}`
	}
	e.Payload = fmt.Appendf(nil, `{"id":"%d","application_id":%q,"type":%d,"token":%q,"version":1,"channel_id":"7%s","locale":%q,%s,"data":%s}`,
		id, AppID, kind, e.Token, p.ID, p.Locale, who, data)
	p.fake.exchanges.Store(e.Token, e)
	return e
}
