package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"

	"github.com/bwmarrin/discordgo"
	"go.etcd.io/bbolt"

	"mastermind/game"
)

// baselineVariable makes the test binary run as the baseline bot.
const baselineVariable = "BASELINE_BOT"

// redirect sends requests to the fake, through Go's default transport.
type redirect struct{ to *url.URL }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request.URL.Scheme, request.URL.Host, request.Host = r.to.Scheme, r.to.Host, ""
	return http.DefaultTransport.RoundTrip(request)
}

// runBaseline is the bot that the libraries' READMEs lead to: discordgo's
// defaults, one Update a command, and a plain text reply. It never returns.
func runBaseline() {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	db, err := bbolt.Open(os.Getenv("MASTERMIND_DB"), 0o600, nil)
	check(err)
	apiURL, err := url.Parse(os.Getenv("MASTERMIND_API_URL"))
	check(err)
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	check(err)
	session.Client.Transport = redirect{apiURL}
	session.AddHandler(func(s *discordgo.Session, i *discordgo.InteractionCreate) {
		var reply string
		check(db.Update(func(tx *bbolt.Tx) (err error) {
			reply, err = baselineMove(tx, []byte(i.Member.User.ID), i.ApplicationCommandData().Options[0])
			return err
		}))
		check(s.InteractionRespond(i.Interaction, &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource, Data: &discordgo.InteractionResponseData{Content: reply},
		}))
	})
	check(session.Open())
	select {}
}

func baselineMove(tx *bbolt.Tx, user []byte, option *discordgo.ApplicationCommandInteractionDataOption) (reply string, err error) {
	games, err := tx.CreateBucketIfNotExists([]byte("games"))
	if err != nil {
		return "", err
	}
	g := game.Game{Mode: game.Letters, Secret: game.Letters.Rules().RandomSecret()}
	switch option.Name {
	case "giveup":
		return "You gave up.", games.Delete(user)
	case "start":
		reply = "Started."
	default:
		if err := json.Unmarshal(games.Get(user), &g); err != nil {
			return "", err
		}
		g.Guesses = append(g.Guesses, game.Code(option.StringValue()))
		feedback := game.Score(g.Secret, g.Guesses[len(g.Guesses)-1])
		reply = fmt.Sprintf("%d letters right, %d in place.", feedback.Hits+feedback.PseudoHits, feedback.Hits)
	}
	encoded, err := json.Marshal(g)
	if err != nil {
		return "", err
	}
	return reply, games.Put(user, encoded)
}
