package bot

import (
	"context"

	"mastermind/bot/internal/text"
)

func (r *request) daily(ctx context.Context) (Reply, error) {
	return r.visit(r.service.Daily(ctx, r.Actor))
}

func dailyButton(p *text.Printer, style Style) Button {
	return customID{action: actionDaily}.button(p.Say("button.daily", nil), style)
}
