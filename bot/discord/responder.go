package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"mastermind/bot"
)

// firstReplyWindow is how long Discord waits for an interaction's first reply.
const firstReplyWindow = 3 * time.Second

// responder answers one interaction.
type responder struct {
	client      *Client
	interaction *interaction
	kind        bot.Kind
	deadline    time.Time

	// inline, on the HTTP endpoint, takes the first reply, or nil once that went to the callback route.
	inline chan<- *callback

	deferred discordgo.InteractionResponseType
	dead     error // why the token can't be used any more
}

func (r *responder) Defer(ctx context.Context) error {
	if r.kind == bot.Autocomplete {
		return errors.New("autocomplete can't be deferred")
	}
	wait := callback{discordgo.InteractionResponseDeferredChannelMessageWithSource, deferral{discordgo.MessageFlagsEphemeral}}
	if r.kind == bot.Click || r.interaction.Message != nil {
		// This shows nothing, and leaves the choice between an edit and a new message open.
		wait = callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	}
	err := r.callBack(ctx, wait, nil)
	if err == nil {
		r.deferred = wait.Type
	} else if refusalIn(err).lasting() {
		r.dead = err
	}
	return err
}

func (r *responder) Send(ctx context.Context, reply bot.Reply) (err error) {
	switch {
	case r.dead != nil:
		return r.dead
	case r.deferred == discordgo.InteractionResponseDeferredMessageUpdate && !reply.Replace:
		err = r.followUp(ctx, reply.Message)
	case r.deferred != 0:
		_, err = r.client.do(ctx, call{
			method: http.MethodPatch, path: r.webhook() + "/messages/@original", payload: encodeEdit(reply.Message), file: reply.File, anonymous: true,
		})
	case r.inline != nil && reply.File == nil && reply.FollowUp == nil:
		// Files are documented only for the callback route, and a follow-up could overtake an inline reply.
		r.answerInline(new(encodeReply(r.kind, reply)))
	case !reply.Duplicate:
		err = r.callBack(ctx, encodeReply(r.kind, reply), reply.File)
	}
	if err != nil || reply.FollowUp == nil {
		return err
	}
	return r.followUp(ctx, *reply.FollowUp)
}

func (r *responder) callBack(ctx context.Context, first callback, file *bot.File) error {
	defer r.answerInline(nil)
	path := "interactions/" + r.interaction.ID + "/" + r.interaction.Token + "/callback"
	_, err := r.client.do(ctx, call{method: http.MethodPost, path: path, payload: first, file: file, deadline: r.deadline, anonymous: true})
	return err
}

func (r *responder) answerInline(first *callback) {
	if r.inline != nil {
		r.inline <- first
		r.inline = nil
	}
}

func (r *responder) followUp(ctx context.Context, m bot.Message) error {
	_, err := r.client.do(ctx, call{method: http.MethodPost, path: r.webhook(), payload: encodeMessage(m), file: m.File, anonymous: true})
	return err
}

func (r *responder) webhook() string {
	return "webhooks/" + r.interaction.AppID + "/" + r.interaction.Token
}
