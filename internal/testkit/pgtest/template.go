package pgtest

import (
	"sync"
	"testing"
)

// Template is a database that is prepared once for a package's tests, each of which gets a copy.
// That is several times quicker than migrating one for each.
type Template struct {
	// Prepare fills an empty database, and closes its connections to it.
	Prepare func(t testing.TB, databaseURL string)

	mu   sync.Mutex
	name string
}

// dropTemplates has a function for each template that was made. [Main] calls them.
var dropTemplates sync.Map

// URL creates a copy that is dropped when the test ends.
func (template *Template) URL(t testing.TB) string {
	t.Helper()
	base := serverURL(t)
	address, drop := createDatabase(t, base, NewName(), template.prepared(t, base))
	t.Cleanup(drop)
	return address
}

func (template *Template) prepared(t testing.TB, base string) (name string) {
	t.Helper()
	template.mu.Lock()
	defer template.mu.Unlock()
	if template.name == "" {
		name := NewName()
		address, drop := createDatabase(mainTest{}, base, name, emptyTemplate)
		dropTemplates.Store(name, drop)
		template.Prepare(t, address)
		template.name = name
	}
	return template.name
}

// cleanUp drops the templates, since the server may be the user's own, and stops one that is not.
func cleanUp() {
	defer stop()
	for _, drop := range dropTemplates.Range {
		drop.(func())()
	}
}
