// Package e2e tests and measures the built binary against the fake Discord. It holds only tests.
package e2e
