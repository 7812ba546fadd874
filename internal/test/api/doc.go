// Package api is a test suite: it calls the accounts and the chest game over
// HTTP, on whole servers and on both stores.
package api
