package main

import (
	"cmp"
	"context"
	"log/slog"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	"mastermind/bot/discord"
	"mastermind/game/play"
	"mastermind/storage"
)

// How often each chore looks for work. The store, not these timers, says what is due.
const (
	closeEvery       = 10 * time.Second
	pruneEvery       = 10 * time.Minute
	backupCheckEvery = 10 * time.Minute
)

// chores is the scheduled work.
type chores struct {
	settings *settings
	store    storage.Store
	service  *play.Service
	client   *discord.Client
	log      *slog.Logger
}

func (c chores) start(ctx context.Context, background *sync.WaitGroup) {
	background.Go(func() { c.repeat(ctx, "closing puzzles", closeEvery, c.closePuzzles) })
	background.Go(func() { c.repeat(ctx, "pruning", pruneEvery, c.prune) })
	if every := time.Duration(c.settings.BackupEvery); every > 0 && !storage.IsPostgres(c.settings.dataLocation()) {
		background.Go(func() { c.repeat(ctx, "backup", min(every/10, backupCheckEvery), c.backUp) })
	}
}

func (c chores) repeat(ctx context.Context, name string, every time.Duration, chore func(context.Context) error) {
	once := func() {
		defer func() {
			if cause := recover(); cause != nil {
				c.log.Error(name+" panicked", "cause", cause, "stack", string(debug.Stack()))
			}
		}()
		if err := chore(ctx); err != nil && ctx.Err() == nil {
			c.log.Error(name+" failed", "error", err)
		}
	}
	for ticks := time.Tick(every); ; {
		once()
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

func (c chores) closePuzzles(ctx context.Context) error {
	return c.service.CloseDue(ctx, func(recap play.Recap) {
		ctx := context.WithoutCancel(ctx) // it is recorded as posted, so see it through
		problem, err := c.client.PostRecap(ctx, recap)
		if err != nil {
			c.log.Warn("recap not posted", "server", recap.Place, "error", err)
		}
		if problem != "" {
			if err := c.service.StopRecaps(ctx, recap, problem); err != nil {
				c.log.Error("stopping recaps failed", "server", recap.Place, "error", err)
			}
		}
	})
}

func (c chores) prune(ctx context.Context) error {
	return c.service.Prune(ctx, play.Retention{Servers: c.client.Servers, After: time.Duration(c.settings.RetentionDays)})
}

func (c chores) backUp(context.Context) error {
	backups := storage.Backups{
		Dir:   cmp.Or(c.settings.BackupDir, filepath.Join(filepath.Dir(c.settings.dataLocation()), "backups")),
		Every: time.Duration(c.settings.BackupEvery),
		Keep:  int(c.settings.BackupKeep),
	}
	path, err := backups.WriteIfDue(c.store, time.Now())
	if path != "" {
		c.log.Info("backup written", "path", path)
	}
	return err
}
