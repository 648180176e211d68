package bot

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"mastermind/bot/internal/explain"
	"mastermind/bot/internal/text"
	"mastermind/game"
	"mastermind/game/deduce"
	"mastermind/game/play"
)

// The dispatcher's and handlers' own refusals. Like play's, each is worded by the message "refused.NAME".
const (
	errUnknownCommand   play.Refusal = "unknown-command"
	errUnknownButton    play.Refusal = "unknown-button"
	errNotYours         play.Refusal = "not-yours"
	errAdminsOnly       play.Refusal = "admins-only"
	errBotOpponent      play.Refusal = "bot-opponent"
	errNoRecapChannel   play.Refusal = "no-recap-channel"
	errClosedChannel    play.Refusal = "closed-channel"
	errForcedPrivate    play.Refusal = "forced-private"
	errNobodyHere       play.Refusal = "nobody-here"
	errNoAnswer         play.Refusal = "no-answer"
	errImpossibleAnswer play.Refusal = "impossible-answer"
)

// explain words an error for the player, always in private.
func (r *request) explain(err error) (Reply, Outcome) {
	p := r.text
	if errors.Is(err, play.ErrReplayed) {
		reply := r.notice(p.Say("error.duplicate", nil))
		reply.Duplicate = true
		return reply, Duplicate
	}
	if refusal, ok := errors.AsType[play.Refusal](err); ok {
		reply := r.notice(p.Say("refused."+string(refusal), nil))
		if refusal == play.ErrBusy {
			return reply, Busy
		}
		return reply, Refused
	}
	if bad, ok := errors.AsType[*optionError](err); ok {
		args := text.Args{"Option": bad.option.Name, "Choices": strings.Join(bad.option.Choices, ", ")}
		if bad.option.Type == NumberOption {
			args["Min"], args["Max"] = strconv.Itoa(bad.option.Min), strconv.Itoa(bad.option.Max)
			return r.notice(p.Say("error.option-number", args)), Refused
		}
		if bad.option.Choices == nil {
			return r.notice(p.Say("error.option-missing", args)), Refused
		}
		return r.notice(p.Say("error.option-choices", args)), Refused
	}
	if ambiguous, ok := errors.AsType[*ambiguousZoneError](err); ok {
		return r.notice(ambiguous.words(p)), Refused
	}
	if bad, ok := errors.AsType[*play.CodeError](err); ok {
		aside := p.Say("code.no-turn", nil)
		if _, foreign := errors.AsType[*game.SymbolError](bad); foreign && r.Bare { // it may be a mistyped command
			aside = lines(aside, p.Say("code.or-command", nil))
		}
		return r.notice(lines(codeProblem(p, bad), small(aside))), Refused
	}
	if bad, ok := errors.AsType[*game.SizeError](err); ok {
		return r.notice(sizeProblem(p, bad)), Refused
	}
	if none, ok := errors.AsType[*play.NoGameError](err); ok {
		return r.noGame(none), Refused
	}
	if sealed, ok := errors.AsType[*play.SealedError](err); ok {
		return r.notice(p.Say("error.sealed", text.Args{"Time": timestamp(sealed.Until)})), Refused
	}
	if soon, ok := errors.AsType[*play.TooSoonError](err); ok {
		return r.notice(p.Say("error.too-soon", text.Args{"Time": timestamp(soon.Until)})), Refused
	}
	if blocked, ok := errors.AsType[*play.CrackBlockedError](err); ok {
		id := "error.crack-blocked"
		if blocked.Elsewhere {
			id = "error.crack-blocked-elsewhere"
		}
		return r.notice(p.Say(id, text.Args{"Mode": choiceName(p, blocked.Mode)})), Refused
	}
	if _, ok := errors.AsType[*play.DamagedError](err); ok {
		return r.notice(p.Say("error.damaged", nil), r.own(actionRepair).button(p.Say("button.repair", nil), Primary)), Failed
	}
	return r.notice(p.Say("error.failed", nil)), Failed
}

// codeProblem names what is wrong with a code, and shows a good one.
func codeProblem(p *text.Printer, bad *play.CodeError) string {
	if hard, ok := errors.AsType[*play.HardRefusal](bad); ok {
		return hardProblem(p, bad, hard)
	}
	var cause string
	if length, ok := errors.AsType[*game.LengthError](bad); ok {
		args := text.Args{"Want": strconv.Itoa(length.Want)}
		if cause = p.Count("code.too-long", length.Got, args); length.Got < length.Want {
			cause = p.Count("code.too-short", length.Got, args)
		}
	} else if symbol, ok := errors.AsType[*game.SymbolError](bad); ok {
		cause = p.Say("code.foreign", text.Args{"Text": escape(symbol.Text)})
	} else if errors.Is(bad, game.ErrSecretRepeats) {
		cause = p.Say("code.repeats", nil)
	} else {
		cause = p.Say("code.text-too-long", text.Args{"Limit": strconv.Itoa(game.MaxTextLength)})
	}
	return lines(cause, secretRule(p, bad.Rules), p.Say("code.example", text.Args{"Example": example(bad.Rules)}))
}

// hardProblem says why a guess can't be the secret, and shows the turn that it breaks.
func hardProblem(p *text.Printer, bad *play.CodeError, hard *play.HardRefusal) string {
	rules, reason := bad.Rules, ""
	if why := deduce.WhyNot(rules, hard.Turns, hard.Guess); why != nil {
		if reason = explain.ForGame(p, rules, hard.Turns).Reason(*why); why.Turn > 0 {
			reason = lines(reason, turnRow(p, rules, why.Turn, hard.Turns[why.Turn-1]))
		}
	}
	return lines(sayCode(p, "code.hard", bad.Rules, hard.Guess), reason, small(p.Say("rule.hard", nil)))
}

func (r *request) repair(ctx context.Context) (Reply, error) {
	return replacing(r.notice(r.text.Say("repaired", nil))), r.service.Repair(ctx, r.Actor)
}
