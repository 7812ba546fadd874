package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

// TestMain lets a test run the client as a process, to kill it.
func TestMain(m *testing.M) {
	if os.Getenv("BAULE_TEST_RUN_CLIENT") != "" {
		main()
	}
	for _, name := range []string{"BAULE_SERVER", "BAULE_LOGIN_FILE", "BAULE_PASSWORD"} {
		_ = os.Unsetenv(name)
	}
	os.Exit(m.Run())
}

// meddler sees each answer of the real server, and may change it. Returning false loses it.
type meddler func(r *http.Request, answer *httptest.ResponseRecorder) (deliver bool)

// rig is a real server behind a proxy, and a login file.
type rig struct {
	t         *testing.T
	server    *apitest.Server
	url       string
	loginFile string
	meddler   *atomic.Pointer[meddler]
}

func newRig(t *testing.T, config baule.Config) rig {
	r := rig{t: t, server: apitest.Start(t, config), meddler: new(atomic.Pointer[meddler])}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		answer := httptest.NewRecorder()
		r.server.ServeHTTP(answer, request)
		if meddle := r.meddler.Load(); meddle != nil && *meddle != nil && !(*meddle)(request, answer) {
			panic(http.ErrAbortHandler)
		}
		w.Header()["Retry-After"], w.Header()["Location"] = answer.Header()["Retry-After"], answer.Header()["Location"]
		// On a reused connection, net/http would repeat a lost request by itself.
		w.Header().Set("Connection", "close")
		w.WriteHeader(answer.Code)
		_, _ = io.Copy(w, answer.Body)
	}))
	t.Cleanup(proxy.Close)
	r.url = proxy.URL
	return r.elsewhere()
}

// elsewhere is another computer, with its own login file.
func (r rig) elsewhere() rig {
	r.loginFile = filepath.Join(r.t.TempDir(), "new", "login.json")
	return r
}

func (r rig) meddle(m meddler) { r.meddler.Store(&m) }

// rewrite changes the JSON answers of the paths that start with prefix.
func rewrite[T any](r rig, prefix string, change func(*T)) {
	r.meddle(func(request *http.Request, answer *httptest.ResponseRecorder) bool {
		var body T
		if strings.HasPrefix(request.URL.Path, prefix) && json.Unmarshal(answer.Body.Bytes(), &body) == nil {
			change(&body)
			answer.Body.Reset()
			_ = json.NewEncoder(answer.Body).Encode(body)
		}
		return true
	})
}

func (r rig) args(line string) []string {
	return append([]string{"--server", r.url, "--login-file", r.loginFile}, strings.Fields(line)...)
}

// run pipes the password in, and returns all that the command printed.
func (r rig) run(wantCode int, line string) string {
	r.t.Helper()
	var output bytes.Buffer
	if code := run(r.t.Context(), r.args(line), strings.NewReader(apitest.Password+"\r\n"), &output, &output); code != wantCode {
		r.t.Errorf("client %s: exit code %d, want %d\n%s", line, code, wantCode, &output)
	}
	return output.String()
}

func (r rig) want(wantCode int, line, wantText string) {
	r.t.Helper()
	if output := r.run(wantCode, line); !strings.Contains(output, wantText) {
		r.t.Errorf("client %s printed:\n%s\nwant %q", line, output, wantText)
	}
}

func (r rig) register(nickname string) rig {
	r.t.Helper()
	r.want(0, "register --email "+nickname+"@example.com --nickname "+nickname, "Logged in as "+nickname)
	return r
}

func (r rig) publish(catalog string) {
	r.t.Helper()
	r.server.Admin.With("Content-Type", "application/yaml").Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

func isOpen(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/open") }

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
