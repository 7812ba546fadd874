package datafile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// MaxBytes bounds a file, also once it is unpacked or its aliases are expanded.
const MaxBytes = 32 << 20

var errTooLarge = errors.New("the file is over the limit of 32 MiB")

// ReadFile reads a file of up to [MaxBytes]. Its error is an [*fs.PathError].
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	tooLarge := &fs.PathError{Op: "read", Path: path, Err: errTooLarge}
	if info.Size() > MaxBytes {
		return nil, tooLarge
	}
	// A pipe has no size, so the read is bounded too.
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MaxBytes+1)); err != nil {
		return nil, err
	}
	if data.Len() > MaxBytes {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}
