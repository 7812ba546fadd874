// Package live has only tests: whole servers with real Socket.IO clients,
// PostgreSQL and Redis.
package live
