package api

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

var badTexts = []string{`"a\u0000bcdefgh"`, "\"abc\xff\xfedefgh\"", `"abcd\ud800efgh"`, `"` + strings.Repeat("x", 60_000) + `"`, "1e999", "[]", "{}", "1.5"}

// TestMalformedInput sends every described route broken bodies, ids, queries and
// headers. Each must be refused, alike on both stores, and change nothing.
func TestMalformedInput(t *testing.T) {
	var transcripts [][]string
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Clock = apitest.NewClock().Now
		s := apitest.Start(t, config)
		p := s.Register("player")
		openBase(p)
		p.Get("/api/v1/player/me")
		state := func() string {
			return string(p.Get("/me/export").Want(http.StatusOK).Body) + string(s.Admin.Get("/admin/changes").Body)
		}
		before := state()

		var transcript []string
		send := func(c *apitest.Client, method, path string, body any, mustRefuse bool) {
			answer := c.Do(method, path, body)
			line := fmt.Sprintf("%s %.80s %.60q: %d", method, path, fmt.Sprint(body), answer.Status)
			if answer.Status >= 400 {
				line += string(answer.Body)
			}
			if transcript = append(transcript, line); answer.Status >= 500 || mustRefuse && answer.Status < 400 {
				t.Error(line)
			}
		}
		document, _ := apitest.Description()
		for _, template := range slices.Sorted(slices.Values(document.Paths.InMatchingOrder())) {
			for _, method := range []string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
				operation := document.Paths.Value(template).GetOperation(method)
				if operation == nil {
					continue
				}
				c := p.WithKey("key")
				if strings.HasPrefix(template, "/admin") {
					c = s.Admin.WithKey("key")
				}
				fill := func(id string) string { return regexp.MustCompile(`\{\w+\}`).ReplaceAllLiteralString(template, id) }
				path := strings.Replace(fill(fmt.Sprint(p.UserID)), "chests/1/", "chests/base/", 1)
				if path != template {
					for _, id := range []string{"%00", "%ff%fe", "-1", "99999999999999999999", "a%2Fb", "..", "'%20OR%201=1", strings.Repeat("x", 5000)} {
						send(c, method, fill(id), nil, true)
					}
				}
				for _, parameter := range operation.Parameters {
					if parameter.Value.In == "query" && method == "GET" && parameter.Value.Name != "optional" {
						for _, value := range []string{"%00", "%ff", strings.Repeat("9", 600)} {
							send(c, method, path+"?"+parameter.Value.Name+"="+value, nil, true)
						}
					}
				}
				if operation.Security != nil && len(*operation.Security) > 0 {
					for _, token := range []string{"", "Bearer", "Bearer \xff", "Basic eDp5", "Bearer a.b.c", "Bearer " + strings.Repeat("x", 9000)} {
						send(s.With("Authorization", token), method, path, nil, template != "/api/sessions/current")
					}
				}
				send(c, method, path, strings.Repeat(" ", 65<<10), template != "/admin/catalog")
				if operation.RequestBody == nil {
					continue
				}
				for _, body := range []string{"{", "nullx", "[]", "\x00", "{}{}", "{\"\xff\":1}", `{"a":` + strings.Repeat("[", 30_000) + strings.Repeat("]", 30_000) + "}"} {
					send(c, method, path, body, true)
				}
				valid := map[string]string{
					"email": `"new@example.com"`, "nickname": `"newcomer"`, "username": `"newcomer"`, "password": `"correct horse"`,
					"current_password": `"correct horse"`, "new_password": `"correct horse"`, "amount": "5",
					"country": `"IT"`, "birth_year": "1990", "name": `"desk"`, "scopes": `["mail"]`,
					"user_id": "1", "product_id": `"gems"`, "transaction_id": `"first"`,
				}
				fields := slices.Sorted(maps.Keys(operation.RequestBody.Value.Content.Get("application/json").Schema.Value.Properties))
				for _, broken := range fields {
					for _, text := range badTexts {
						body := fmt.Sprintf("{%q:%s", broken, text)
						for _, name := range fields {
							if name != broken && valid[name] != "" {
								body += fmt.Sprintf(",%q:%s", name, valid[name])
							}
						}
						send(c, method, path, body+"}", template != "/auth/logout")
					}
				}
			}
		}
		for _, key := range []string{`""`, "caffè", "\xff", "a\tb", strings.Repeat("k", 256)} {
			send(p.WithKey(key), "POST", "/chests/base/open", nil, true)
		}
		for _, amount := range []string{"0", "9223372036854775807", "-9223372036854775808", "9223372036854775808"} {
			send(s.Admin.WithKey("k"), "POST", adminPath(p, "/gold"), `{"amount":`+amount+`}`, true)
		}
		send(p.WithKey("k"), "POST", "/chests/base/open", `{"expected_cost":1}`, true)
		send(p.Client, "GET", "/me/opens?limit=201", nil, true)
		if after := state(); after != before {
			t.Errorf("something changed:\n%s\n%s", before, after)
		}
		transcripts = append(transcripts, transcript)
		t.Logf("%d requests", len(transcript))
	})
	if len(transcripts) == 2 {
		for i, line := range transcripts[0] {
			if line != transcripts[1][i] {
				t.Errorf("the stores differ:\n%s\n%s", line, transcripts[1][i])
			}
		}
	}
}
