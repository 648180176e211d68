package discord

import (
	"cmp"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"mastermind/bot"
	"mastermind/game/play"
)

// decode reports false for what can't be answered: discordgo hands over an
// interaction that it failed to read with its token or data missing.
func decode(i *discordgo.Interaction) (in bot.Interaction, ok bool) {
	if i == nil || i.Token == "" {
		return in, false
	}
	user := i.User
	if i.Member != nil {
		user = i.Member.User
		in.CanManage = i.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
	}
	if user == nil {
		return in, false
	}
	in.Actor = play.Actor{
		Place: play.PlaceID(cmp.Or(i.GuildID, i.ChannelID)), DM: i.GuildID == "",
		User: play.UserID(user.ID), Name: displayName(i.Member, user), Request: play.RequestID(i.ID),
	}
	in.Locale = play.Language(i.Locale)
	if i.GuildLocale != nil {
		in.ServerLocale = play.Language(*i.GuildLocale)
	}

	switch data := i.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		if i.Type == discordgo.InteractionApplicationCommandAutocomplete {
			in.Kind = bot.Autocomplete
		}
		in.Command, in.Options = decodeCommand(data)
	case discordgo.MessageComponentInteractionData:
		in.Kind, in.CustomID = bot.Click, data.CustomID
	case discordgo.ModalSubmitInteractionData:
		in.Kind, in.CustomID, in.Text = bot.FormSubmit, data.CustomID, typedText(data.Components)
	default:
		return in, false
	}
	return in, in.Actor.Place != ""
}

func displayName(member *discordgo.Member, user *discordgo.User) string {
	if member != nil && member.Nick != "" {
		return member.Nick
	}
	return cmp.Or(user.GlobalName, user.Username)
}

func decodeCommand(data discordgo.ApplicationCommandInteractionData) (name string, values map[string]bot.Value) {
	name, options := data.Name, data.Options
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	values = make(map[string]bot.Value, len(options))
	for _, option := range options {
		value := bot.Value{Text: fmt.Sprint(option.Value)}
		if option.Type == discordgo.ApplicationCommandOptionUser && data.Resolved != nil {
			if user := data.Resolved.Users[value.Text]; user != nil {
				value.Name, value.Bot = displayName(data.Resolved.Members[value.Text], user), user.Bot
			}
		}
		values[option.Name] = value
	}
	return name, values
}

func typedText(components []discordgo.MessageComponent) string {
	for _, component := range components {
		switch component := component.(type) {
		case *discordgo.ActionsRow:
			return typedText(component.Components)
		case *discordgo.TextInput:
			return component.Value
		}
	}
	return ""
}
