// Package catalogfile reads a catalog from YAML or JSON, with its cards inline
// or in a table. docs/catalog.md describes the format.
package catalogfile

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/baule-game/baule/content"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

// MaxBytes bounds each file, also once it is unpacked or its aliases are expanded.
const MaxBytes = 32 << 20

// File is a card table that came with a catalog.
type File struct {
	Name string
	Data []byte
}

// Problem is one mistake in a catalog or its card table.
type Problem struct {
	File string `json:"file"`
	// Line counts from 1, and is a table's row. It is 0 for the whole file.
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Error lists a catalog's problems by file and line: up to 100, and then one
// that says there are more.
type Error struct {
	Problems []Problem
}

func (e *Error) Error() string {
	lines := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		lines[i] = datafile.Problem(p).Error()
	}
	return strings.Join(lines, "\n")
}

// Load reads the catalog at path, and the card table beside it if it names one.
// A folder stands for its catalog.yaml. Its error is an [*Error].
func Load(path string) (*domain.Catalog, error) {
	catalog, _, err := LoadWithWarnings(path)
	return catalog, err
}

// LoadWithWarnings is [Load], and also says what it assumed about the files or left
// out of them, even if it fails. [domain.Catalog.Warnings] has those about the content.
func LoadWithWarnings(path string) (catalog *domain.Catalog, warnings []string, err error) {
	path = datafile.CatalogPath(path)
	file, err := readFile(path)
	if err != nil {
		return nil, nil, &Error{Problems: []Problem{{File: path, Message: err.Error()}}}
	}
	r := reading{openTable: func(table string) (File, error) {
		if !filepath.IsAbs(table) {
			table = filepath.Join(filepath.Dir(path), slashed(table))
		}
		return readFile(table)
	}}
	catalog, err = r.read(file)
	return catalog, r.problems.Warnings, err
}

// Parse reads a catalog from memory, and never touches the disk. If the catalog
// names a card table, that is the one of tables with the same base name. Its
// error is an [*Error].
func Parse(name string, data []byte, tables ...File) (*domain.Catalog, error) {
	r := reading{openTable: among(tables)}
	return r.read(File{name, data})
}

// ParseUpload is [Parse] for files that a person chose. It gives the warnings of
// [LoadWithWarnings], and refuses a table that the catalog does not use.
func ParseUpload(file File, tables ...File) (catalog *domain.Catalog, warnings []string, err error) {
	r := reading{openTable: among(tables), mustUse: tables}
	catalog, err = r.read(file)
	return catalog, r.problems.Warnings, err
}

// among finds a table by its base name.
func among(tables []File) func(wanted string) (File, error) {
	return func(wanted string) (File, error) {
		for _, table := range tables {
			if strings.EqualFold(path.Base(slashed(table.Name)), path.Base(slashed(wanted))) {
				return table, nil
			}
		}
		if len(tables) > 0 {
			return File{}, fmt.Errorf("the table that came with the catalog is called %.70q", tables[0].Name)
		}
		return File{}, errors.New("no table came with the catalog: send it too, or list the cards inline")
	}
}

// Default returns the catalog that is built in.
func Default() *domain.Catalog { return builtIn() }

var builtIn = sync.OnceValue(func() *domain.Catalog {
	catalog, err := Parse("catalog.yaml", content.Catalog)
	if err != nil {
		panic(err)
	}
	return catalog
})

// slashed lets a path written on Windows work elsewhere.
func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// readFile leaves the path out of its error, as a [Problem] already names it.
func readFile(path string) (File, error) {
	data, err := datafile.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return File{path, data}, err
}
