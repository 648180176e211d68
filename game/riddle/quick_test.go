//go:build !exhaustive

package riddle_test

const riddlesPerLevel = 10
