//go:build !exhaustive

package deduce_test

const auditedGames = 150
