package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"mastermind/game/play"
)

// FatalError is a refusal that trying again can't mend.
type FatalError struct {
	Cause, Remedy string
}

func (e *FatalError) Error() string { return e.Cause + ": " + e.Remedy }

const newToken = "reset the token on the Developer Portal's Bot page, and put the new one in DISCORD_TOKEN"

// Application is the bot as the Developer Portal has it.
type Application struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	PublicKey   string `json:"verify_key"`
	EndpointURL string `json:"interactions_endpoint_url"`

	Installs map[installType]json.RawMessage `json:"integration_types_config"`
}

type installType int

const (
	serverInstall installType = iota
	userInstall
)

// UserInstallable reports whether people can add the app to their own accounts.
func (a Application) UserInstallable() bool {
	_, listed := a.Installs[userInstall]
	return listed
}

// InviteURL adds the bot to a server. Replies need no permission; a recap needs these two.
func (a Application) InviteURL() string {
	const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", a.ID, permissions)
}

// Application reads the application that the token belongs to. A bad token gives a [*FatalError].
func (c *Client) Application(ctx context.Context) (Application, error) {
	app, err := get[Application](ctx, c, "applications/@me")
	if refusal, ok := errors.AsType[*apiError](err); ok && refusal.Status == http.StatusUnauthorized {
		return app, &FatalError{Cause: "Discord refused the token (401)", Remedy: newToken}
	}
	return app, err
}

// Introduce reads the application and registers the commands, and keeps trying
// for as long as Discord can't be reached.
func (c *Client) Introduce(ctx context.Context, log *slog.Logger) (Application, error) {
	for wait := (backoff{}); ; {
		app, err := c.Application(ctx)
		if err == nil {
			_, err = c.do(ctx, call{method: http.MethodPut, path: "applications/" + app.ID + "/commands", payload: commandDefinitions(app)})
		}
		_, fatal := errors.AsType[*FatalError](err)
		refusal, refused := errors.AsType[*apiError](err)
		if err == nil || fatal || refused && !refusal.passing() || ctx.Err() != nil {
			return app, err
		}
		pause := wait.next()
		if refused {
			pause = max(pause, refusal.wait())
		}
		log.Warn("Discord can't be reached", "error", err, "retry_in", pause)
		if !sleep(ctx, pause) {
			return app, ctx.Err()
		}
	}
}

// Servers lists every server that the bot is in.
func (c *Client) Servers(ctx context.Context) (servers []play.PlaceID, err error) {
	const pageSize = 200
	type server struct {
		ID play.PlaceID `json:"id"`
	}
	for after := ""; ; {
		page, err := get[[]server](ctx, c, fmt.Sprintf("users/@me/guilds?limit=%d%s", pageSize, after))
		if err != nil {
			return nil, err
		}
		for _, server := range page {
			servers = append(servers, server.ID)
		}
		if len(page) < pageSize {
			return servers, nil
		}
		next := "&after=" + string(page[len(page)-1].ID)
		if next == after {
			return nil, errors.New("the list of servers does not advance")
		}
		after = next
	}
}
