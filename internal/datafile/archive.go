package datafile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxElements bounds the XML of a workbook. One that is not about cells or their texts, such as a style, counts four times.
const maxElements = 2_700_000

var (
	errTooManyCells = errors.New("it has too many cells, texts or styles: copy the table to a new one")
	// With both limits equal, excelize writes no temporary file.
	unzipLimits = excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes}
)

// unpack returns a workbook's parts by their base names. excelize bounds only their
// size, so it refuses the shapes that take gigabytes within that.
func unpack(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	files, _, err := excelize.NewFile(unzipLimits).ReadZipReader(archive)
	if err != nil {
		return nil, fmt.Errorf("it is damaged, or over the limit of 32 MiB once unpacked: %w", err)
	}
	parts, elements, attributes, widestRow := map[string][]byte{}, 0, 0, 0
	for name, part := range files {
		if !strings.HasSuffix(partName(name), ".xml") && !strings.HasSuffix(name, ".rels") {
			continue
		}
		parts[partName(name)] = part
		weight := 4
		switch {
		case strings.Contains(name, "worksheets"):
			weight, widestRow = 1, max(widestRow, mostBetween(part, "row>", "v>")/2)
		case partName(name) == "sharedstrings.xml", partName(name) == "calcchain.xml":
			weight = 1
		}
		elements += weight * (bytes.Count(part, []byte("<")) - bytes.Count(part, []byte("</")))
		attributes = max(attributes, mostBetween(part, "<", "="))
	}
	// excelize copies a shared text into every cell of a row that uses it.
	if elements > maxElements || attributes > 10_000 || widestRow*mostBetween(parts["sharedstrings.xml"], "si>", "") > MaxBytes {
		return nil, errTooManyCells
	}
	if parts["workbook.xml.rels"] == nil {
		return nil, errors.New("it is not an .xlsx workbook: save it as .xlsx or as CSV")
	}
	return parts, nil
}

func partName(name string) string {
	return strings.ToLower(path.Base(strings.ReplaceAll(name, `\`, "/")))
}

// mostBetween is the most times that what occurs between two marks. With no what, it counts characters.
func mostBetween(part []byte, mark, what string) (most int) {
	for piece := range bytes.SplitSeq(part, []byte(mark)) {
		most = max(most, bytes.Count(piece, []byte(what)))
	}
	return most
}
