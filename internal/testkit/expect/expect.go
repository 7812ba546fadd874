// Package expect is the one set of assertions that all tests use. Each stops its
// test at the first failure. The last arguments, what, may say which case failed.
//
// It imports only the standard library, since package porttest is built on it.
package expect

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"
)

// NoError stops the test if err is set.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Value unwraps a result, and stops the test on its error: expect.Value(store.Read(…))(t).
func Value[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		NoError(t, err)
		return value
	}
}

// Must is [Value] for a fixture, which has no test to stop. It panics.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ErrorOf drops a result, and keeps its error.
func ErrorOf[T any](_ T, err error) error { return err }

// Equal compares deeply.
func Equal[T any](t testing.TB, got, want T, what ...any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s got  %+v\n want %+v", fmt.Sprintln(what...), got, want)
	}
}

// Prints compares by the printed form, so that want can be a text or an untyped number.
func Prints(t testing.TB, got, want any, what ...any) {
	t.Helper()
	Equal(t, fmt.Sprint(got), fmt.Sprint(want), what...)
}

// Contains stops the test unless text has every part.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is not in:\n%.4000s", part, text)
		}
	}
}

// ErrorIs stops the test unless err is, or wraps, want.
func ErrorIs(t testing.TB, err, want error, what ...any) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("%s got the error %v\n want %v", fmt.Sprintln(what...), err, want)
	}
}

// Eventually waits for a condition, generously, and stops the test without it.
func Eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for !condition() {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// AtOnce runs n calls together, and returns their results in order.
func AtOnce[T any](n int, call func(i int) T) []T {
	results := make([]T, n)
	start := make(chan struct{})
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() {
			<-start
			results[i] = call(i)
		})
	}
	close(start)
	running.Wait()
	return results
}
