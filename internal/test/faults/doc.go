// Package faults is a test suite: it plays all three games on two real instances
// while it kills them, crashes PostgreSQL, cuts and stalls its connections and
// stops Redis, and then checks that every answered action happened exactly once, and
// no other at all. Opens, crafts, sales, limited offers and grants are among them. It
// does the same across a failover to a real standby.
//
//	go test ./internal/test/faults -v -timeout 1h -run TestFaults -faults 200 -seed 7
package faults
