package client

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// ReadPassword asks on a terminal, unseen, and twice if it is new. From a pipe it
// takes the first line.
func ReadPassword(ctx context.Context, in io.Reader, prompt io.Writer, isNew bool) (string, error) {
	file, isFile := in.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		line, err := unlessCancelled(ctx, func() ([]byte, error) { return bufio.NewReader(io.LimitReader(in, 4096)).ReadBytes('\n') })
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		if line = strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\ufeff"); line == "" {
			return "", errors.New("no password: type it on a terminal, pipe it in, or set BAULE_PASSWORD")
		}
		return line, nil
	}
	password, err := askUnseen(ctx, int(file.Fd()), prompt, "Password: ")
	if err != nil || !isNew {
		return password, err
	}
	again, err := askUnseen(ctx, int(file.Fd()), prompt, "Again: ")
	if err == nil && again != password {
		err = errors.New("the two passwords differ")
	}
	return password, err
}

func askUnseen(ctx context.Context, terminal int, prompt io.Writer, question string) (string, error) {
	state, err := term.GetState(terminal)
	if err != nil {
		return "", err
	}
	fmt.Fprint(prompt, question)
	answer, err := unlessCancelled(ctx, func() ([]byte, error) { return term.ReadPassword(terminal) })
	fmt.Fprintln(prompt)
	// After Ctrl-C the read is still waiting, with the echo off.
	return answer, errors.Join(err, term.Restore(terminal, state))
}

func unlessCancelled(ctx context.Context, read func() ([]byte, error)) (string, error) {
	var text []byte
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		return string(text), err
	}
}
