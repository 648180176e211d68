package play

import (
	"cmp"
	"context"
	"regexp"
	"time"

	"mastermind/game"
)

type (
	// Zone is an IANA time zone's name, or a fixed offset such as "UTC+8" or "UTC-3:30".
	Zone string
	// ChannelID names a channel of a server.
	ChannelID string
	// Language is a locale such as "zh-CN". Empty means that of whoever caused the post.
	Language string
)

// Settings are an admin's choices for a server. Zero fields take their defaults.
type Settings struct {
	Zone           Zone         `json:"zone,omitempty"`
	DailyMode      game.Mode    `json:"daily_mode,omitempty"`
	DefaultMode    game.Mode    `json:"default_mode,omitempty"`
	Language       Language     `json:"language,omitempty"`
	ServerLanguage Language     `json:"server_language,omitempty"` // for recaps, when Language is empty
	RecapChannel   ChannelID    `json:"recap_channel,omitempty"`
	RecapProblem   RecapProblem `json:"recap_problem,omitempty"`
	Quiet          bool         `json:"quiet,omitempty"` // the daily gets no public post
}

func (s Settings) withDefaults() Settings {
	s.Zone = cmp.Or(s.Zone, "UTC")
	s.DailyMode = cmp.Or(s.DailyMode, game.Classic)
	s.DefaultMode = cmp.Or(s.DefaultMode, game.RGBY)
	return s
}

// Valid reports whether the zone and the modes exist.
func (s Settings) Valid() bool { return s.check() == nil }

func (s Settings) check() error {
	s = s.withDefaults()
	if !s.DailyMode.Valid() || !s.DefaultMode.Valid() {
		return ErrUnknownMode
	}
	if _, err := s.Zone.load(); err != nil || s.Zone == "Local" {
		return ErrUnknownZone
	}
	return nil
}

var offsetZone = regexp.MustCompile(`^UTC([+-]\d\d?)(?::([0-5]\d))?$`)

func (z Zone) load() (*time.Location, error) {
	match := offsetZone.FindStringSubmatch(string(z))
	if match == nil {
		return time.LoadLocation(string(z))
	}
	offset, err := time.ParseDuration(match[1] + "h" + cmp.Or(match[2], "0") + "m")
	if err != nil || offset < -12*time.Hour || offset > 14*time.Hour {
		return nil, ErrUnknownZone
	}
	return time.FixedZone(string(z), int(offset.Seconds())), nil
}

func (s Settings) location() *time.Location {
	zone, err := s.Zone.load()
	if err != nil {
		return time.UTC // it was checked when set, so only a newer release can have stored it
	}
	return zone
}

func (t *scope) modeOrDefault(mode game.Mode) (game.Mode, error) {
	if mode = cmp.Or(mode, t.place.Settings.withDefaults().DefaultMode); !mode.Valid() {
		return "", ErrUnknownMode
	}
	return mode, nil
}

// Settings returns the settings of the actor's place, defaults filled in.
func (s *Service) Settings(ctx context.Context, actor Actor) (Settings, error) {
	return look(ctx, s, actor, func(t *scope) (Settings, error) { return t.place.Settings.withDefaults(), nil })
}

// Configure changes the settings and returns them, defaults filled in. edit may
// run more than once. The caller checks that the actor is an admin.
func (s *Service) Configure(ctx context.Context, actor Actor, edit func(*Settings)) (Settings, error) {
	return change(ctx, s, actor, func(t *scope) (Settings, error) {
		settings := t.place.Settings
		edit(&settings)
		if err := settings.check(); err != nil {
			return Settings{}, err
		}
		if settings.Zone != t.place.Settings.Zone {
			if err := t.moveZone(settings.Zone); err != nil {
				return Settings{}, err
			}
		}
		t.place.Settings = settings
		t.tx.PutPlace(t.place)
		return settings.withDefaults(), nil
	})
}
