package settings

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestValuesAreLiteral(t *testing.T) {
	for text, want := range map[string]string{
		`A=pa$SWORD$$1`:                 `pa$SWORD$$1`,
		`A=pa#ss`:                       `pa#ss`,
		`A=#start`:                      `#start`,
		`A=x=y==`:                       `x=y==`,
		`A=it's "so"`:                   `it's "so"`,
		`A=value # a comment`:           `value`,
		`A= # nothing`:                  ``,
		`  export A = two words  `:      `two words`,
		`A='${B} \n # "' # a comment`:   `${B} \n # "`,
		`A="say \"hi\" \\ \$5 # $HOME"`: `say "hi" \ $5 # $HOME`,
		`A="C:\new\table.yaml"`:         `C:\new\table.yaml`,
		"A=1\nA=1":                      "1",
		"\ufeff# note\r\n\r\nA=è\r\n":   "è",
		"A=\xe8":                        "è",
		"\xff\xfeA\x00=\x00\xe8\x00":    "è",
	} {
		if got, _, err := parseDotenv(".env", []byte(text)); err != nil || !maps.Equal(got, map[string]string{"A": want}) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestErrorsNameTheLineAndNoValue(t *testing.T) {
	for line, want := range map[string]string{
		`hunter2`:        "is not NAME=value",
		`A: hunter2`:     "is not NAME=value",
		`A="hunter2`:     "no closing quote",
		`A='hunter2'x`:   "after its closing quote",
		`A=“hunter2”`:    "curly quotes",
		`A=hunter2 #2`:   "may or may not end",
		`A=${hunter2}`:   "not expanded",
		`A="${hunter2}"`: "not expanded",
		`FIRST=hunter2`:  "FIRST has another value on line 1",
	} {
		got, _, err := parseDotenv(".env", []byte("FIRST=hunter1\n"+line))
		if err == nil || got != nil {
			t.Errorf("%s: read as %q", line, got)
		} else if text := err.Error(); !strings.HasPrefix(text, ".env:2: ") || !strings.Contains(text, want) || strings.Contains(text, "hunter") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestLoadEnvironment(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("BAULE_TEST_A", "from the environment")
	environment, warnings, err := LoadEnvironment()
	expect.NoError(t, err)
	expect.Equal(t, environment.Get("BAULE_TEST_A"), "from the environment", "without a file")
	expect.Equal(t, len(warnings), 0)

	expect.NoError(t, os.WriteFile(".env", []byte("BAULE_TEST_A=1\nBAULE_TEST_B=hunter\xe8\n"), 0o600))
	environment, warnings, err = LoadEnvironment()
	expect.NoError(t, err)
	expect.Equal(t, environment.Get("BAULE_TEST_A"), "from the environment")
	expect.Equal(t, environment.Get("BAULE_TEST_B"), "hunterè")
	expect.Equal(t, len(warnings), 1)
	expect.Contains(t, warnings[0], ".env:2: ", "Windows-1252", "save the file as UTF-8")
	expect.Equal(t, strings.Contains(warnings[0], "hunter") || strings.Contains(warnings[0], "è"), false, "the value shows")
}

func FuzzParse(f *testing.F) {
	f.Add("export A=\"a\\\"b\" # c\nB='d'\nC=e #f")
	f.Fuzz(func(t *testing.T, text string) {
		settings, _, _ := parseDotenv(".env", []byte(text))
		for _, value := range settings {
			quoted := `A="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
			if again, _, err := parseDotenv(".env", []byte(quoted)); again["A"] != value && !reference.MatchString(value) {
				t.Errorf("%q read back as %q, %v", value, again["A"], err)
			}
		}
	})
}
