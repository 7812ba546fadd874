package porttest

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/baule-game/baule/ports"
)

// flaw breaks one promise of a store. It gets every call, and runs it or not.
type flaw func(*call)

// call is a call of a store's method. Its arguments and results can be changed in place.
type call struct {
	name          string
	method        reflect.Value
	args, results []reflect.Value
}

// through returns method with the flaw in it.
func through[Method any](f flaw, name string, method Method) Method {
	sound := reflect.ValueOf(method)
	return reflect.MakeFunc(sound.Type(), func(args []reflect.Value) []reflect.Value {
		c := &call{name: name, method: sound}
		for _, given := range args {
			c.args = append(c.args, reflect.New(given.Type()).Elem())
			c.args[len(c.args)-1].Set(given)
		}
		for result := range sound.Type().Outs() {
			c.results = append(c.results, reflect.New(result).Elem())
		}
		f(c)
		return c.results
	}).Interface().(Method)
}

// run calls the sound store.
func (c *call) run() {
	for i, result := range c.method.Call(c.args) {
		c.results[i].Set(result)
	}
}

func (c *call) ctx() context.Context { return *arg[context.Context](c) }
func (c *call) failed() bool         { return *result[error](c) != nil }

// arg is the call's last argument of type T, and result its last result of that type.
func arg[T any](c *call) *T    { return last[T](c.args) }
func result[T any](c *call) *T { return last[T](c.results) }

func last[T any](values []reflect.Value) *T {
	for _, value := range slices.Backward(values) {
		if place, ok := value.Addr().Interface().(*T); ok {
			return place
		}
	}
	panic(fmt.Sprintf("the call has no %v", reflect.TypeFor[T]()))
}

// on leaves all but the named methods sound. Spaces separate the names.
func on(methods string, broken flaw) flaw {
	names := strings.Fields(methods)
	return func(c *call) {
		if slices.Contains(names, c.name) {
			broken(c)
		} else {
			c.run()
		}
	}
}

func sound(c *call) { c.run() }

// ignores does nothing, and reports success.
func ignores(methods string) flaw { return on(methods, func(*call) {}) }

// takes changes an argument.
func takes[T any](methods string, change func(*T)) flaw {
	return on(methods, func(c *call) {
		change(arg[T](c))
		c.run()
	})
}

// always replaces an argument.
func always[T any](methods string, value T) flaw {
	return takes(methods, func(given *T) { *given = value })
}

// stores changes a copy of what an argument points to.
func stores[T any](methods string, change func(*T)) flaw {
	return takes(methods, func(given **T) {
		if *given != nil {
			*given = new(**given)
			change(*given)
		}
	})
}

// updates changes what the caller's function made of a value, before it is stored.
func updates[T any](methods string, change func(before T, after *T)) flaw {
	return takes(methods, func(update *func(*T) error) {
		callers := *update
		*update = func(value *T) error {
			before := *value
			err := callers(value)
			change(before, value)
			return err
		}
	})
}

// gives changes the result of a call that succeeded.
func gives[T any](methods string, change func(*T)) flaw {
	return on(methods, func(c *call) {
		c.run()
		if !c.failed() {
			change(result[T](c))
		}
	})
}

// loads changes what a result points to.
func loads[T any](methods string, change func(*T)) flaw {
	return gives(methods, func(loaded **T) {
		if *loaded != nil {
			change(*loaded)
		}
	})
}

// lists changes each item of a result.
func lists[T any](methods string, change func(*T)) flaw {
	return gives(methods, func(list *[]T) {
		for i := range *list {
			change(&(*list)[i])
		}
	})
}

// omits drops items from a result.
func omits[T any](methods string, unwanted func(T) bool) flaw {
	return gives(methods, func(list *[]T) { *list = slices.DeleteFunc(*list, unwanted) })
}

func reverses[T any](methods string) flaw {
	return gives(methods, func(list *[]T) { slices.Reverse(*list) })
}

// fails turns one error into another, or into success.
func fails(methods string, right, wrong error) flaw {
	return on(methods, func(c *call) {
		c.run()
		if errors.Is(*result[error](c), right) {
			*result[error](c) = wrong
		}
	})
}

func ignoresLimit(methods string) flaw {
	return takes(methods, func(page *ports.Page) { page.Limit = 999 })
}

func ignoresCursor(methods string) flaw {
	return takes(methods, func(page *ports.Page) { page.Before = 0 })
}

func repeatsCursor(methods string) flaw {
	return takes(methods, func(page *ports.Page) {
		if page.Before > 0 {
			page.Before++
		}
	})
}

// keepsFailedUpdate stores what a failing function did, and still reports its error.
func keepsFailedUpdate[T any](methods string) flaw {
	return on(methods, func(c *call) {
		var err error
		callers := *arg[func(*T) error](c)
		*arg[func(*T) error](c) = func(value *T) error {
			err = callers(value)
			return nil
		}
		c.run()
		*result[error](c) = errors.Join(*result[error](c), err)
	})
}

// updatesUnlocked reads, calls the caller's function and writes, as three separate steps.
func updatesUnlocked[T any](methods string) flaw {
	return on(methods, func(c *call) {
		var copied T
		update := arg[func(*T) error](c)
		callers := *update
		*update = func(value *T) error {
			copied = *value
			return errInjected
		}
		c.run()
		if !errors.Is(*result[error](c), errInjected) {
			return
		}
		*result[error](c) = callers(&copied)
		if !c.failed() {
			*update = func(value *T) error {
				*value = copied
				return nil
			}
			c.run()
		}
	})
}

// shares gives every caller the result that the first one got, until another method is called.
func shares(method string) flaw {
	var results sync.Map
	return func(c *call) {
		if c.name != method {
			results.Clear()
			c.run()
			return
		}
		var key string
		for _, given := range c.args[1:] {
			if given.Kind() != reflect.Pointer {
				key += fmt.Sprint(given, " ")
			}
		}
		c.run()
		first, _ := results.LoadOrStore(key, c.results)
		c.results = first.([]reflect.Value)
	}
}

// outlivesRollback repeats a unit's last call of method after that unit has failed, as
// if it had been made on a connection of its own.
func outlivesRollback(method string) flaw {
	type unitKey struct{}
	return func(c *call) {
		made, inUnit := c.ctx().Value(unitKey{}).(**call)
		if c.name == "Do" && !inUnit {
			outside := c.ctx()
			made = new(*call)
			*arg[context.Context](c) = context.WithValue(outside, unitKey{}, made)
			c.run()
			if c.failed() && *made != nil {
				again := call{method: (*made).method, args: (*made).args}
				*arg[context.Context](&again) = outside
				again.method.Call(again.args)
			}
			return
		}
		if c.name == method && inUnit {
			*made = c
		}
		c.run()
	}
}

type work = func(context.Context) error

// hasNoUnits commits each call by itself, so a lock ends with the call that took it.
var hasNoUnits = on("Do", func(c *call) { *result[error](c) = (*arg[work](c))(c.ctx()) })
