//go:build exhaustive

package riddle_test

const riddlesPerLevel = 1000
