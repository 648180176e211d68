package bot

import (
	"cmp"
	"context"
	"strings"

	"mastermind/bot/internal/text"
	"mastermind/bot/internal/zones"
	"mastermind/game"
	"mastermind/game/play"
)

const (
	automaticLanguage = "auto"
	maxSuggestions    = 25
)

// adminsOnly checks again what Discord is asked to: servers can override a
// command's permissions, and a button outlives its owner's role.
func adminsOnly(handle handler) handler {
	return func(r *request, ctx context.Context) (Reply, error) {
		switch {
		case r.Actor.DM:
			return Reply{}, play.ErrServersOnly
		case !r.CanManage:
			return Reply{}, errAdminsOnly
		default:
			return handle(r, ctx)
		}
	}
}

// ambiguousZoneError refuses an abbreviation or a country that stands for several time zones.
type ambiguousZoneError struct {
	typed    string
	meanings []string
}

func (e *ambiguousZoneError) Error() string { return "the text names several time zones" }

func (e *ambiguousZoneError) words(p *text.Printer) string {
	const shown = 8
	list := "- `" + strings.Join(e.meanings[:min(len(e.meanings), shown)], "`\n- `") + "`"
	if more := len(e.meanings) - shown; more > 0 {
		list = lines(list, p.Count("error.more-zones", more, nil))
	}
	return lines(p.Say("error.ambiguous-zone", text.Args{"Text": escape(e.typed)}), list)
}

func (r *request) suggestZones(context.Context) (Reply, error) {
	return Reply{Suggestions: zones.Suggest(r.option("timezone"), maxSuggestions)}, nil
}

func (r *request) settings(ctx context.Context) (Reply, error) {
	settings, err := r.service.Settings(ctx, r.Actor)
	if err != nil || len(r.Options) == 0 {
		return Reply{Message: settingsView(r.text, settings)}, err
	}
	var zone string
	if typed, given := r.Options["timezone"]; given {
		switch meanings := zones.Find(typed.Text); len(meanings) {
		case 0:
			return Reply{}, play.ErrUnknownZone
		case 1:
			zone = meanings[0]
		default:
			return Reply{}, &ambiguousZoneError{typed: typed.Text, meanings: meanings}
		}
	}
	if channel := r.Options["recap-channel"]; channel.Problem != "" {
		return Reply{}, errClosedChannel
	}
	if r.option("recap") == "true" && settings.RecapChannel == "" && r.option("recap-channel") == "" {
		return Reply{}, errNoRecapChannel
	}
	settings, err = r.service.Configure(ctx, r.Actor, func(s *play.Settings) {
		s.Zone = cmp.Or(play.Zone(zone), s.Zone)
		s.DailyMode = cmp.Or(game.Mode(r.option("daily-mode")), s.DailyMode)
		s.DefaultMode = cmp.Or(game.Mode(r.option("default-mode")), s.DefaultMode)
		s.ServerLanguage = cmp.Or(r.ServerLocale, s.ServerLanguage)
		if s.Language = cmp.Or(play.Language(r.option("language")), s.Language); s.Language == automaticLanguage {
			s.Language = ""
		}
		if channel := play.ChannelID(r.option("recap-channel")); channel != "" || r.option("recap") != "" {
			s.RecapChannel, s.RecapProblem = cmp.Or(channel, s.RecapChannel), ""
		}
		if announce := r.option("announce"); announce != "" {
			s.Quiet = announce == "false"
		}
		if r.option("recap") == "false" {
			s.RecapChannel = ""
		}
	})
	message := settingsView(r.text, settings)
	message.Content = lines(r.text.Say("settings.saved", nil), message.Content)
	return Reply{Message: message}, err
}

func settingsView(p *text.Printer, settings play.Settings) Message {
	recap := p.Say("settings.recap-off", nil)
	if settings.RecapChannel != "" {
		recap = p.Say("settings.recap", text.Args{"Channel": "<#" + string(settings.RecapChannel) + ">"})
	}
	if settings.RecapProblem != "" {
		recap = lines(recap, p.Say("settings.problem."+string(settings.RecapProblem), nil))
	}
	announce := p.Say("settings.announce", nil)
	if settings.Quiet {
		announce = p.Say("settings.announce-off", nil)
	}
	language := p.Say("settings.language-auto", nil)
	if settings.Language != "" {
		language = text.For(string(settings.Language)).Say("language.name", nil)
	}
	return Message{
		Private: true,
		Content: lines(
			heading(p.Say("settings.title", nil)),
			p.Say("settings.zone", text.Args{"Zone": monospace(zones.Name(string(settings.Zone)))}),
			p.Say("settings.daily-mode", text.Args{"Mode": bold(choiceName(p, settings.DailyMode))}),
			p.Say("settings.default-mode", text.Args{"Mode": bold(choiceName(p, settings.DefaultMode))}),
			p.Say("settings.language", text.Args{"Language": bold(language)}),
			announce,
			recap,
			small(p.Say("settings.when", nil)),
		),
	}
}

func (r *request) askToRemove(context.Context) (Reply, error) {
	player, id := r.Options["player"], r.own(actionRemove)
	id.user = play.UserID(player.Text)
	name := nameOf(r.text, play.Person{User: id.user, Name: player.Name})
	return r.confirm(r.text.Say("confirm.remove", text.Args{"Name": bold(name)}), id, r.text.Say("button.remove", nil)), nil
}

func (r *request) remove(ctx context.Context) (Reply, error) {
	person, err := r.service.RemovePlayer(ctx, r.Actor, r.id.user)
	return replacing(r.notice(r.text.Say("removed", text.Args{"Name": bold(nameOf(r.text, person))}))), err
}

func (r *request) askToReset(context.Context) (Reply, error) {
	id := r.own(actionReset)
	id.category = play.Category(r.option("mode"))
	return r.confirm(r.text.Say("confirm.reset", text.Args{"Mode": choiceName(r.text, id.category)}), id, r.text.Say("button.reset", nil)), nil
}

func (r *request) reset(ctx context.Context) (Reply, error) {
	if err := r.service.ResetLeaderboard(ctx, r.Actor, r.id.category); err != nil {
		return Reply{}, err
	}
	return replacing(r.notice(r.text.Say("reset", text.Args{"Mode": choiceName(r.text, r.id.category)}))), nil
}
