package discord

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mastermind/bot"
)

// usageContext is where a command can be used.
type usageContext int

const (
	inServer usageContext = iota
	inBotDM
	inOtherDM
)

// commandDefinition adds the two fields that discordgo lacks.
type commandDefinition struct {
	discordgo.ApplicationCommand
	IntegrationTypes []installType  `json:"integration_types"`
	Contexts         []usageContext `json:"contexts"`
}

var optionTypes = map[bot.OptionType]discordgo.ApplicationCommandOptionType{
	bot.TextOption:    discordgo.ApplicationCommandOptionString,
	bot.SwitchOption:  discordgo.ApplicationCommandOptionBoolean,
	bot.UserOption:    discordgo.ApplicationCommandOptionUser,
	bot.ChannelOption: discordgo.ApplicationCommandOptionChannel,
}

func commandDefinitions(app Application) (definitions []*commandDefinition) {
	for _, command := range bot.Commands() {
		name, subcommand, nested := strings.Cut(command.Name, " ")
		if !slices.ContainsFunc(definitions, func(d *commandDefinition) bool { return d.Name == name }) {
			definitions = append(definitions, newDefinition(app, name, command.Admin))
		}
		definition, options := definitions[len(definitions)-1], optionDefinitions(command)
		if nested {
			group := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: subcommand, Options: options}
			group.Description, group.DescriptionLocalizations = descriptions(command.Name)
			options = []*discordgo.ApplicationCommandOption{group}
		}
		definition.Options = append(definition.Options, options...)
	}
	return definitions
}

func newDefinition(app Application, name string, admin bool) *commandDefinition {
	definition := &commandDefinition{IntegrationTypes: []installType{serverInstall}, Contexts: []usageContext{inServer, inBotDM}}
	if app.UserInstallable() {
		definition.IntegrationTypes = append(definition.IntegrationTypes, userInstall)
		definition.Contexts = append(definition.Contexts, inOtherDM)
	}
	if admin {
		definition.DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
		definition.Contexts = []usageContext{inServer}
	}
	description, localized := descriptions(name)
	definition.Type, definition.Name = discordgo.ChatApplicationCommand, name
	definition.Description, definition.DescriptionLocalizations = description, &localized
	return definition
}

func optionDefinitions(command bot.Command) (definitions []*discordgo.ApplicationCommandOption) {
	for _, option := range command.Options {
		definition := &discordgo.ApplicationCommandOption{
			Type: optionTypes[option.Type], Name: option.Name, Required: option.Required, Autocomplete: option.Autocomplete,
		}
		definition.Description, definition.DescriptionLocalizations = descriptions(command.Name, option.Name)
		for _, choice := range option.Choices {
			definition.Choices = append(definition.Choices, &discordgo.ApplicationCommandOptionChoice{
				Name: choice, NameLocalizations: inChinese(bot.NameChoice("zh-CN", choice)), Value: choice,
			})
		}
		if option.Type == bot.ChannelOption {
			definition.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
		}
		definitions = append(definitions, definition)
	}
	return definitions
}

func descriptions(command string, option ...string) (english string, localized map[discordgo.Locale]string) {
	return bot.Describe("en-US", command, option...), inChinese(bot.Describe("zh-CN", command, option...))
}

// inChinese covers zh-TW too, which gets Chinese replies but no fallback from Discord.
func inChinese(text string) map[discordgo.Locale]string {
	return map[discordgo.Locale]string{discordgo.ChineseCN: text, discordgo.ChineseTW: text}
}
