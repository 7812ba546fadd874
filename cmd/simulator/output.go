package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/term"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/internal/datafile"
	"github.com/baule-game/baule/internal/simulator/report"
)

// output is where results go.
type output struct {
	JSON bool   `help:"Print JSON instead of tables."`
	HTML string `placeholder:"FILE" help:"Also write a report with charts, as one file."`
	CSV  string `placeholder:"FILE" help:"Also write the rows, for a spreadsheet."`

	stdout, stderr io.Writer
	showsProgress  bool
}

// checkFiles fails before the work rather than after it, and keeps a slip of the
// keyboard from overwriting the input or its card table.
func (o *output) checkFiles(input string) error {
	if o.HTML != "" && filepath.Clean(o.HTML) == filepath.Clean(o.CSV) {
		return fmt.Errorf("--html and --csv both name %s", o.HTML)
	}
	for _, path := range []string{o.HTML, o.CSV} {
		if path == "" {
			continue
		}
		if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
			return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
		}
		target, err := os.Stat(path)
		if err != nil {
			continue
		}
		if target.IsDir() {
			return fmt.Errorf("cannot write %s: it is a folder", path)
		}
		if target.Mode().IsRegular() && input != builtIn && isInput(path, target, datafile.CatalogPath(input)) {
			return fmt.Errorf("will not overwrite %s: it is an input", path)
		}
	}
	return nil
}

func isInput(path string, target os.FileInfo, input string) bool {
	if source, err := os.Stat(input); err == nil && os.SameFile(source, target) {
		return true
	}
	// A catalog that fails alone but reads well with this file has it as its card table.
	data, _ := datafile.ReadFile(input)
	table, err := datafile.ReadFile(path)
	if _, alone := catalogfile.Parse(input, data); alone == nil || err != nil {
		return false
	}
	_, err = catalogfile.Parse(input, data, catalogfile.File{Name: path, Data: table})
	return err == nil
}

// write prints a result, and saves the files that were asked for.
func (o *output) write(result any, r *report.Report) (err error) {
	o.clearProgress()
	if o.JSON {
		err = o.printJSON(result)
	} else {
		err = r.WriteText(o.stdout)
	}
	return errors.Join(err, save(o.HTML, r.WriteHTML), save(o.CSV, r.WriteCSV))
}

// warn prints to stderr, which leaves stdout to the result.
func (o *output) warn(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(o.stderr, "warning:", warning)
	}
}

func (o *output) printJSON(result any) error {
	encoder := json.NewEncoder(o.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

func save(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	return os.WriteFile(path, content.Bytes(), 0o666)
}

// progress returns what keeps one line of a terminal up to date, or nil when
// stderr is no terminal. A short run shows nothing.
func (o *output) progress(unit string) func(done, of int) {
	if file, ok := o.stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	const pause = 300 * time.Millisecond
	start, shown, last := time.Now(), time.Now(), 0
	return func(done, of int) {
		if done < last { // the next of several runs
			start = time.Now()
		}
		if last = done; time.Since(shown) < pause {
			return
		}
		shown, o.showsProgress = time.Now(), true
		left := time.Duration(float64(time.Since(start)) * float64(of-done) / float64(done)).Round(time.Second)
		fmt.Fprintf(o.stderr, "\r%-*s", progressWidth, fmt.Sprintf("%s of %s %s, %s left. Ctrl-C stops.", report.Whole(done), report.Whole(of), unit, left))
	}
}

const progressWidth = 72

func (o *output) clearProgress() {
	if o.showsProgress {
		fmt.Fprintf(o.stderr, "\r%*s\r", progressWidth, "")
		o.showsProgress = false
	}
}
