// Package solver gives hints, reviews finished games and builds whole
// strategies. It sees the rules and the turns, never the secret.
//
// Every function is safe for concurrent use, and gives the same result for the
// same arguments: work is bounded by counting it, not by the clock.
package solver
