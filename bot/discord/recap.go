package discord

import (
	"context"
	"fmt"
	"net/http"

	"mastermind/bot"
	"mastermind/game/play"
)

// PostRecap posts a recap. If it fails for a reason that will last, problem says which.
func (c *Client) PostRecap(ctx context.Context, recap play.Recap) (problem play.RecapProblem, err error) {
	post := encodeMessage(bot.RecapView(recap))
	// With a nonce, Discord drops a retry of a post that did get through.
	post.Nonce, post.EnforceNonce = fmt.Sprintf("%.20s-%d", recap.Place, recap.Results.Day%10000), true
	_, err = c.do(ctx, call{method: http.MethodPost, path: "channels/" + string(recap.Channel) + "/messages", payload: post})
	switch refusalIn(err).Code {
	case 10003:
		return play.ChannelGone, err
	case 50001, 50013:
		return play.NoPermission, err
	}
	return "", err
}
