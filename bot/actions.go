package bot

// forAnyone reports whether a button answers other players too, with a private copy of what it shows.
func (a action) forAnyone() bool {
	return a == actionLeaderboard || a == actionCategory || a == actionPeriod
}

// actionHandlers is to buttons and forms what [Commands] is to commands.
var actionHandlers = map[action]handler{
	actionStart:       (*request).start,
	actionResume:      (*request).resume,
	actionKey:         (*request).showDraft,
	actionUndo:        (*request).showDraft,
	actionSubmit:      (*request).submit,
	actionType:        (*request).askForGuess,
	actionTyped:       (*request).typedGuess,
	actionGiveUp:      (*request).giveUp,
	actionShare:       (*request).share,
	actionHint:        (*request).hint,
	actionPlayHint:    (*request).playHint,
	actionReview:      (*request).review,
	actionReviewPage:  (*request).review,
	actionLeaderboard: (*request).turnLeaderboard,
	actionCrackNew:    (*request).crackAgain,
	actionCrackShow:   (*request).showCrack,
	actionCrackHits:   (*request).showCrack,
	actionCrackAnswer: (*request).answerCrack,
	actionCrackUndo:   (*request).undoCrack,
	actionCrackTell:   (*request).askForCrackedCode,
	actionCrackTold:   (*request).typedInCrack,
	actionDaily:       (*request).daily,
	actionEnter:       (*request).enter,
	actionResults:     (*request).results,
	actionRematch:     needsAudience((*request).rematch),
	actionSetCode:     needsAudience((*request).challenge),
	actionCodeSet:     needsAudience((*request).setChallenge),
	actionRemove:      adminsOnly((*request).remove),
	actionReset:       adminsOnly((*request).reset),
	actionForget:      (*request).forget,
	actionCancel:      (*request).cancel,
	actionParked:      (*request).parked,
	actionHelp:        (*request).help,
	actionStats:       (*request).stats,
	actionResultsPage: (*request).resultsPage,
	actionCategory:    (*request).turnLeaderboard,
	actionPeriod:      (*request).turnLeaderboard,
	actionCrackType:   (*request).askForAnswer,
	actionNudge:       (*request).nudge,
	actionNextStep:    (*request).nudge,
	actionRiddle:      (*request).riddle,
	actionTryRiddle:   (*request).tryRiddle,
	actionRepair:      (*request).repair,
}
