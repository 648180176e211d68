package e2e

import (
	"testing"

	"golang.org/x/sys/unix"

	fake "mastermind/bot/internal/fakediscord"
)

// A limit on the size of files stands in for a full disk, which only root could arrange.
func TestAFullDiskRefusesMovesAndThenRecovers(t *testing.T) {
	t.Parallel()
	discord, path := fake.New(t, fake.Options{}), newFile(t)
	bot, ann := runBot(t, discord, path), discord.Player(1)
	limitFiles := func(size uint64) {
		must(t, unix.Prlimit(bot.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	ann.Run("mastermind start", "mode:letters")
	limitFiles(8192)
	says(t, ann.Run("guess", "code:"+losingGuess(1)), "try again")
	says(t, ann.Run("mastermind giveup"), "try again")
	says(t, ann.Run("mastermind board"), "50 turns left")
	says(t, ann.Run("mastermind stats"), "No finished games")
	limitFiles(unix.RLIM_INFINITY)
	says(t, ann.Run("guess", "code:"+losingGuess(2)), "Guess 1:")
	bot.stop()
	launch(t, discord, path, []string{binary, "check"}).expectExit(0, "is sound")
}
