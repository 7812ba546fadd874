// Package faults is a test suite: it plays all three games on two real instances
// while it kills them, crashes PostgreSQL, fails over to its standby, cuts and stalls its
// connections, and stops Redis and the receiver of events. Then it checks that every answered
// action happened exactly once, and no other at all.
//
// Four regulars race their own orders over both instances. Visitors go through the rest
// of the API, each with an account of their own. The table actions lists what is played.
//
//	go test ./internal/test/faults -v -timeout 1h -run 'TestFaults$' -faults 2000 -seed 7
//
// With Citus installed, it does the same while it crashes workers, adds them and moves shards.
//
//	go test ./internal/test/faults -v -timeout 1h -run TestFaultsOnCitus -citus -faults 200 -seed 7
package faults
