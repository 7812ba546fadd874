// Package manual has only tests: those of README.md and the pages in docs.
package manual
