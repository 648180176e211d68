package bot

import (
	"testing"

	"mastermind/game"
	"mastermind/game/play"
)

// Buttons with these IDs are out in the world: they must keep their meaning.
var releasedIDs = map[string]customID{
	"daily":                                 {action: actionDaily},
	"start;v=1;o=7;m=classic":               {action: actionStart, owner: "7", setup: setup{mode: game.Classic, public: true}},
	"submit;g=zz;t=3;o=7;d=RGBY":            {action: actionSubmit, owner: "7", game: 1295, turn: 3, draft: "RGBY"},
	"typed;g=a;o=7;n=55":                    {action: actionTyped, owner: "7", game: 10, nonce: "55"},
	"crack-answer;g=a;h=1;s=2;o=7":          {action: actionCrackAnswer, owner: "7", crackVersion: 10, feedback: game.Feedback{Hits: 1, PseudoHits: 2}},
	"enter;z=abcdefghijkl":                  {action: actionEnter, puzzle: "abcdefghijkl"},
	"remove;o=7;u=8":                        {action: actionRemove, owner: "7", user: "8"},
	"leaderboard;i=2;c=daily;p=week;b=wins": {action: actionLeaderboard, category: play.DailyCategory, period: play.Week, order: play.ByWins, page: 2},
	"review-page;g=a;i=1;o=7":               {action: actionReviewPage, owner: "7", game: 10, page: 1},
	"start;x=1;l=6;y=8;m=custom;r=evil":     {action: actionStart, setup: setup{mode: game.Custom, slots: 6, symbols: 8, distinct: true, rule: game.Evil}},
}

func TestReleasedIDsKeepTheirMeaning(t *testing.T) {
	for encoded, want := range releasedIDs {
		if got, err := parseCustomID(encoded + ";?=from-a-later-release"); got != want || err != nil || want.String() != encoded {
			t.Errorf("%s parsed as %+v, %v; it encodes as %s", encoded, got, err, want)
		}
	}
}

func FuzzParseCustomID(f *testing.F) {
	for encoded := range releasedIDs {
		f.Add(encoded)
	}
	f.Fuzz(func(t *testing.T, encoded string) {
		id, err := parseCustomID(encoded)
		if err != nil {
			return
		}
		if again, err := parseCustomID(id.String()); again != id || err != nil || id.turn < 0 || id.game < 0 || id.page < 0 {
			t.Errorf("%q gave %+v, then %+v, %v", encoded, id, again, err)
		}
	})
}
