package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	fake "mastermind/bot/internal/fakediscord"
	"mastermind/storage/postgrestest"
)

// These benchmarks each do a fixed amount of work: run them with -benchtime=1x.
// The data files go under TMPDIR, which must be a real disk.

const guessesPerGame = 8

// crowd is players who each loop a start, eight guesses and a give-up, as fast as they are answered.
type crowd struct {
	discord *fake.Server
	players []fake.Player
	guesses int
	took    time.Duration
	waits   []time.Duration
}

func newCrowd(discord *fake.Server, size int) *crowd {
	c := &crowd{discord: discord}
	for i := range size {
		c.players = append(c.players, discord.Player(i))
	}
	return c
}

// play plays so many games in all, and fails the benchmark on any guess that is not scored.
func (c *crowd) play(b *testing.B, games int) {
	var left atomic.Int64
	left.Store(int64(games))
	var mu sync.Mutex
	var players sync.WaitGroup
	start := time.Now()
	for _, player := range c.players {
		players.Go(func() {
			ask := func(command string, options ...string) string {
				exchange := player.Send(player.Command(command, options...))
				defer exchange.Forget()
				return exchange.Answer().Content
			}
			var waits []time.Duration
			for left.Add(-1) >= 0 {
				ask("mastermind start", "mode:letters")
				for turn := range guessesPerGame {
					sent := time.Now()
					if reply := ask("guess", "code:"+losingGuess(turn)); !strings.Contains(reply, " in place.") {
						b.Errorf("a guess was answered with %s", reply)
						return
					}
					waits = append(waits, time.Since(sent))
				}
				ask("mastermind giveup")
			}
			mu.Lock()
			defer mu.Unlock()
			c.waits = append(c.waits, waits...)
		})
	}
	players.Wait()
	c.took += time.Since(start)
	c.guesses += games * guessesPerGame
}

func (c *crowd) rate() float64 { return float64(c.guesses) / c.took.Seconds() }

func (c *crowd) medianWait() float64 {
	slices.Sort(c.waits)
	return c.waits[len(c.waits)/2].Seconds() * 1000
}

// contender is a program and the crowd that plays against it.
type contender struct {
	*crowd
	program *process
}

// newContender starts the bot or, given its variable, the baseline or the floor.
func newContender(b *testing.B, players int, variable string) contender {
	c := newCrowd(fake.New(b, fake.Options{Lean: true}), players)
	if variable == "" {
		return contender{c, runBot(b, c.discord, newFile(b))}
	}
	self, err := os.Executable()
	must(b, err)
	program := launch(b, c.discord, newFile(b), []string{self}, variable+"=1")
	c.discord.Link(nil)
	return contender{c, program}
}

// takeTurns lets the programs play in turn, so that all meet the same noise.
func takeTurns(b *testing.B, gamesPerTurn int, contenders ...contender) {
	for range 5 {
		for _, c := range contenders {
			c.play(b, gamesPerTurn)
		}
	}
}

// cpuPerGuess ends the program, and divides all the processor time that it used by its guesses, in microseconds.
func (c contender) cpuPerGuess() float64 {
	c.program.kill()
	state := c.program.cmd.ProcessState
	return float64((state.UserTime() + state.SystemTime()).Microseconds()) / float64(c.guesses)
}

func BenchmarkLoad(b *testing.B) {
	ours, baseline, floor := newContender(b, 200, ""), newContender(b, 200, baselineVariable), newContender(b, 200, floorVariable)
	takeTurns(b, 1000, baseline, floor, ours)
	b.ReportMetric(ours.rate(), "guesses/s")
	b.ReportMetric(baseline.rate(), "baseline-guesses/s")
	b.ReportMetric(ours.rate()/baseline.rate(), "x-baseline")
	b.ReportMetric(ours.cpuPerGuess(), "cpu-µs/guess")
	b.ReportMetric(floor.cpuPerGuess(), "floor-cpu-µs/guess")
	b.ReportMetric(ours.cpuPerGuess()/floor.cpuPerGuess(), "x-floor-cpu")
}

func BenchmarkLonePlayer(b *testing.B) {
	ours, baseline := newContender(b, 1, ""), newContender(b, 1, baselineVariable)
	takeTurns(b, 50, baseline, ours)
	b.ReportMetric(ours.medianWait(), "median-ms")
	b.ReportMetric(baseline.medianWait(), "baseline-median-ms")
}

// BenchmarkGuessBesideHints times a lone player's guesses while fifty hints wait for the solver.
func BenchmarkGuessBesideHints(b *testing.B) {
	discord := fake.New(b, fake.Options{Lean: true})
	runBot(b, discord, newFile(b))
	calm, beside := newCrowd(discord, 1), newCrowd(discord, 1)
	calm.play(b, 25)
	var hints []*fake.Exchange
	for i := range 50 {
		player := discord.Player(1 + i)
		player.Run("mastermind start", "mode:letters")
		player.Run("guess", "code:ABCDE")
		hints = append(hints, player.Command("mastermind hint"))
	}
	for _, hint := range hints {
		must(b, hint.Deliver(""))
	}
	beside.play(b, 25)
	if len(hints[len(hints)-1].Replies) > 1 {
		b.Error("the hints were done before the guesses")
	}
	for _, hint := range hints {
		says(b, hint.Answer(), "Try ")
	}
	b.ReportMetric(beside.medianWait(), "median-ms")
	b.ReportMetric(beside.medianWait()/calm.medianWait(), "x-calm")
}

// BenchmarkMillionInteractions compares the heap that a collection leaves, and the goroutines, early and late.
func BenchmarkMillionInteractions(b *testing.B) {
	const slices, gamesPerSlice = 20, 1_000_000 / 20 / (guessesPerGame + 2)
	players := newCrowd(fake.New(b, fake.Options{Lean: true}), 200)
	bot := runBot(b, players.discord, newFile(b))
	var heap, goroutines [2]float64
	for slice := range slices {
		players.play(b, gamesPerSlice)
		players.waits = nil
		if quarter := slice * 4 / slices; quarter == 0 || quarter == 3 {
			heap[quarter/3] += bot.metric("go_memstats_next_gc_bytes") / (slices / 4)
			goroutines[quarter/3] = bot.metric("go_goroutines")
		}
	}
	b.ReportMetric(heap[1]/1e6, "heap-goal-MB")
	b.ReportMetric(heap[1]/heap[0], "x-heap-at-first")
	b.ReportMetric(goroutines[0], "goroutines-at-first")
	b.ReportMetric(goroutines[1], "goroutines")
}

func BenchmarkReplicas(b *testing.B) {
	cluster := postgrestest.New(b)
	for _, servers := range []int{100, 1} {
		for _, replicas := range []int{1, 2} {
			b.Run(fmt.Sprintf("servers=%d/replicas=%d", servers, replicas), func(b *testing.B) {
				players := newCrowd(fake.New(b, fake.Options{Lean: true}), 200)
				processes, endpoints := runReplicas(b, players.discord, cluster.Database(b), replicas)
				for i := range players.players {
					players.players[i].Server, players.players[i].Endpoint = fmt.Sprint(1+i/2%servers), endpoints[i%replicas]
				}
				players.play(b, 2000)
				cpu := 0.0
				for _, replica := range processes {
					cpu += replica.metric("process_cpu_seconds_total")
				}
				b.ReportMetric(players.rate(), "guesses/s")
				b.ReportMetric(cpu*1000/float64(players.guesses), "replica-cpu-ms/guess")
			})
		}
	}
}
