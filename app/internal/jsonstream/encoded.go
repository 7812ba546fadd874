package jsonstream

import (
	"bytes"
	"compress/flate"
	"io"
)

// holder is a writer that limits the memory of those who wait for it.
type holder interface {
	// Holding declares the bytes that the caller keeps between its writes.
	Holding(bytes int)
}

// Encoded runs the part now, and returns one that gives the result in one write.
func (p Part) Encoded() (Part, error) {
	whole, err := p.MarshalJSON()
	return func(w io.Writer) error {
		_, err := w.Write(whole)
		return err
	}, err
}

// Compressed is Encoded for megabytes, which may wait long for a slow writer.
func (p Part) Compressed() (Part, error) {
	var buffer bytes.Buffer
	compressor, _ := flate.NewWriter(&buffer, flate.BestSpeed) // fails only for an unknown level
	err := p(compressor)
	if err != nil {
		return nil, err
	}
	err = compressor.Close()
	compressed := bytes.Clone(buffer.Bytes())
	return func(w io.Writer) error {
		limited, isLimited := w.(holder)
		if isLimited {
			limited.Holding(len(compressed))
			defer limited.Holding(0)
		}
		_, err := io.Copy(w, flate.NewReader(bytes.NewReader(compressed)))
		return err
	}, err
}
