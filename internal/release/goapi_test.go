package release

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

const module = "github.com/baule-game/baule"

// goAPI lists the exported names of every package that another module can import.
func goAPI(t *testing.T) (lines []string) {
	exports, public := map[string]string{}, []string{}
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Name}}\t{{.Export}}", module+"/...")
	listing := expect.Value(list.Output())(t)
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		exports[fields[0]] = fields[2]
		if strings.HasPrefix(fields[0], module) && !strings.Contains(fields[0], "/internal") && fields[1] != "main" {
			public = append(public, fields[0])
		}
	}
	load := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range public {
		scope := expect.Value(load.Import(path))(t).Scope()
		for _, name := range scope.Names() {
			if object := scope.Lookup(name); object.Exported() {
				for _, fact := range describe(object) {
					lines = append(lines, strings.ReplaceAll(path+"."+name+fact, module+"/", ""))
				}
			}
		}
	}
	return lines
}

func describe(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		// A limit may be raised, but a word such as a ledger reason is data.
		if basic := object.Type().Underlying().(*types.Basic); basic.Info()&types.IsString != 0 {
			return []string{" const " + spell(object.Type()) + " = " + object.Val().ExactString()}
		}
		return []string{" const " + spell(object.Type())}
	case *types.TypeName:
		facts := describeType(types.Unalias(object.Type()))
		// A program may use the type with == or as a map's key. An unexported field can end that.
		if types.Comparable(object.Type()) && !types.IsInterface(object.Type()) {
			facts = append(facts, " is comparable")
		}
		return facts
	default:
		return []string{" " + spell(object.Type())}
	}
}

func describeType(typ types.Type) (facts []string) {
	switch underlying := typ.Underlying().(type) {
	case *types.Interface:
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+strings.TrimPrefix(spell(method.Type()), "func"))
		}
		return []string{" interface { " + strings.Join(methods, "; ") + " }"}
	case *types.Struct:
		facts = []string{" struct"}
		for i := range underlying.NumFields() {
			if field := underlying.Field(i); field.Exported() {
				tag := reflect.StructTag(underlying.Tag(i)).Get("json")
				facts = append(facts, strings.TrimSpace(fmt.Sprintf(".%s %s %s", field.Name(), spell(field.Type()), tag)))
			}
		}
	default:
		facts = []string{" type " + spell(underlying)}
	}
	for _, receiver := range []types.Type{typ, types.NewPointer(typ)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() && receiver == typ {
				facts = append(facts, "."+method.Obj().Name()+" on a value")
			} else if method.Obj().Exported() {
				facts = append(facts, "."+method.Obj().Name()+" "+spell(method.Type()))
			}
		}
	}
	return facts
}

// spell writes a type without the names of parameters, which may change.
func spell(typ types.Type) string {
	signature, ok := typ.(*types.Signature)
	if !ok {
		return types.TypeString(typ, nil)
	}
	list := func(tuple *types.Tuple) string {
		var spelled []string
		for variable := range tuple.Variables() {
			spelled = append(spelled, spell(variable.Type()))
		}
		return "(" + strings.Join(spelled, ", ") + ")"
	}
	variadic := map[bool]string{true: "..."}[signature.Variadic()]
	return "func" + list(signature.Params()) + variadic + " " + list(signature.Results())
}

func TestWhichChangesToAGoTypeBreakAProgram(t *testing.T) {
	const lost = "this tree lacks: T is comparable"
	facts := func(t *testing.T, definition string) (lines []string) {
		files := token.NewFileSet()
		file := expect.Value(parser.ParseFile(files, "", "package p; type list struct{ items []int }; type T "+definition, 0))(t)
		checked := expect.Value(new(types.Config).Check("p", files, []*ast.File{file}, nil))(t)
		for _, fact := range describe(checked.Scope().Lookup("T")) {
			lines = append(lines, "T"+fact)
		}
		return lines
	}
	for _, c := range []struct{ name, released, current, want string }{
		{"a new number", "struct{ A int }", "struct{ A, B int }", ""},
		{"a new pointer to a list", "struct{ A int }", "struct{ A int; B *list }", ""},
		{"a new slice beside another", "struct{ A []int }", "struct{ A, B []int }", ""},
		{"a new slice", "struct{ A int }", "struct{ A int; B []int }", lost},
		{"a new function", "struct{ A int }", "struct{ A int; B func() }", lost},
		{"a new unexported map", "struct{ A int }", "struct{ A int; b map[int]int }", lost},
		{"a new field that holds a slice", "struct{ A int }", "struct{ A int; B list }", lost},
		{"a changed field", "struct{ A int }", "struct{ A int64 }", "this tree lacks: T.A int"},
		{"a new method of an interface", "interface{ A() }", "interface{ A(); B() }", "this tree lacks: T interface { A() () }"},
	} {
		t.Run(c.name, func(t *testing.T) {
			breaks := lostLines(facts(t, c.released), facts(t, c.current))
			expect.Equal(t, strings.Join(breaks, "\n"), c.want)
		})
	}
}
