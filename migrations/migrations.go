// Package migrations holds the PostgreSQL schema as plain SQL. Files are applied
// in the order of their names, each in one transaction. A released file is never
// edited: a change is a new file.
//
// The last file named NNNN_hot_statements.sql has the current text of the read and
// the write behind every open.
package migrations

import "embed"

// Files has the migrations at its root.
//
//go:embed *.sql
var Files embed.FS
