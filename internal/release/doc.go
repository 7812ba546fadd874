// Package release is a test suite that holds the project to its two promises: a
// program written against a release keeps working, and data stored by a release
// opens whole. testdata has one folder for each release, which is never edited.
// addenda holds facts that v1.0.0's folder lacks, listed from its source; a later folder has its own.
//
//	go test ./internal/release -run TestRecord -record v1.1.0
package release
