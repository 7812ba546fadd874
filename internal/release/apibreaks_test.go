package release

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/baule-game/baule/internal/testkit/expect"
)

// The lines of [describeAPI]. Each starts with a place: a route, a parameter or a field.
var (
	needsLine = regexp.MustCompile(`^(.*?) needs \[(\[.*\])?(.*)\]$`)
	valueLine = regexp.MustCompile(`^(.*?) may (?:be|answer) (.*)$`)
	typeLine  = regexp.MustCompile(`^(.*) \[(.*)\]( or null)?( or absent)?$`)
)

// wayIn is one of a route's alternative credentials, as a needs line prints it.
var wayIn = regexp.MustCompile(`map\[(?:\w+:\[[^]]*\] ?)*\]`)

// shape is what all the lines about one place say. allOf and oneOf give it several.
type shape struct {
	types []string
	// values are an enum's, or a route's statuses.
	values []string
	// waysIn is empty for a public route.
	waysIn []string
	// needs has one list for each schema that applies.
	needs              [][]string
	nullable, optional bool
}

func shapesOf(lines []string) map[string]shape {
	shapes := map[string]shape{}
	for _, line := range lines {
		var s shape
		var match []string
		switch {
		case needsLine.MatchString(line):
			match = needsLine.FindStringSubmatch(line)
			s = shapes[match[1]]
			s.waysIn = wayIn.FindAllString(match[2], -1)
			s.needs = append(s.needs, strings.Fields(match[3]))
		case valueLine.MatchString(line):
			match = valueLine.FindStringSubmatch(line)
			s = shapes[match[1]]
			s.values = append(s.values, match[2])
		default:
			match = typeLine.FindStringSubmatch(line)
			s = shapes[match[1]]
			s.types = slices.Compact(slices.Sorted(slices.Values(append(s.types, strings.Fields(match[2])...))))
			s.nullable = s.nullable || match[3] != ""
			s.optional = s.optional || match[4] != ""
		}
		shapes[match[1]] = s
	}
	return shapes
}

// apiBreaks lets a request ask for less, an answer promise more, and both gain places.
func apiBreaks(released, current []string) (breaks []string) {
	before, after := shapesOf(released), shapesOf(current)
	for _, place := range slices.Sorted(maps.Keys(before)) {
		now, kept := after[place]
		if !kept {
			breaks = append(breaks, place+" is gone")
			continue
		}
		isRequest := strings.Contains(place, " takes ")
		for _, broken := range shapeBreaks(before[place], now, isRequest) {
			breaks = append(breaks, place+" "+broken)
		}
	}
	return breaks
}

func shapeBreaks(then, now shape, isRequest bool) (breaks []string) {
	// A type where there was none only says what was already true.
	if len(then.types) > 0 && !slices.Equal(then.types, now.types) {
		breaks = append(breaks, fmt.Sprint("was ", then.types, " and is ", now.types))
	}
	for _, value := range without(then.values, now.values) {
		breaks = append(breaks, "has lost "+value)
	}
	for _, needs := range now.needs {
		added := needs
		for _, needed := range then.needs {
			if rest := without(needs, needed); len(rest) < len(added) {
				added = rest
			}
		}
		if len(added) > 0 {
			breaks = append(breaks, "also needs "+strings.Join(added, " "))
		}
	}
	keepsWaysIn := len(then.waysIn) > 0 && len(without(then.waysIn, now.waysIn)) == 0
	if len(now.waysIn) > 0 && !keepsWaysIn {
		breaks = append(breaks, fmt.Sprint("takes only the credentials ", now.waysIn))
	}
	if isRequest && then.nullable && !now.nullable {
		breaks = append(breaks, "refuses null")
	}
	if isRequest && len(then.values) == 0 && len(now.values) > 0 {
		breaks = append(breaks, fmt.Sprint("must be one of ", now.values))
	}
	if !isRequest && !then.nullable && now.nullable {
		breaks = append(breaks, "may be null")
	}
	if !then.optional && now.optional {
		breaks = append(breaks, "may be absent")
	}
	return breaks
}

func without(all, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(item string) bool { return slices.Contains(unwanted, item) })
}

const sampleAPI = `
openapi: 3.0.3
paths:
  /me:
    get: {security: [{cookie: []}], responses: {"204": {description: Done.}}}
  /buy:
    post:
      parameters:
        - {name: key, in: header, required: true, schema: {type: string}}
        - {name: lang, in: query, schema: {type: string}}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [item]
              properties:
                item: {type: string}
                note: {type: string, nullable: true}
                size: {type: string, enum: [S, L]}
                extra: {type: object}
      responses:
        "409": {description: Refused.}
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [total, gift, card]
                properties:
                  total: {type: integer}
                  hint: {type: string}
                  gift: {nullable: true, allOf: [{type: object}]}
                  card: {allOf: [{type: object}]}
`

func TestWhichChangesToTheAPIBreakAClient(t *testing.T) {
	const harmless, body, answer = "", "POST /buy takes application/json", "POST /buy 200"
	lines := func(t *testing.T, file string) []string {
		return describeAPI(expect.Value(openapi3.NewLoader().LoadFromData([]byte(file)))(t))
	}
	for _, c := range []struct{ name, from, to, want string }{
		{"a request field becomes optional", "required: [item]", "required: []", harmless},
		{"a request field becomes nullable", "item: {", "item: {nullable: true, ", harmless},
		{"a request field gains a value", "[S, L]", "[S, M, L]", harmless},
		{"a new object with required fields", "extra: {type: object}", "extra: {type: object, properties: {a: {required: [b]}}}", harmless},
		{"a header becomes optional", "required: true", "required: false", harmless},
		{"a new optional header", "parameters:", "parameters:\n        - {name: new, in: header, schema: {type: string}}", harmless},
		{"a new optional parameter", "parameters:", "parameters:\n        - {name: new, in: query, schema: {type: string}}", harmless},
		{"a second way in", "{cookie: []}", "{cookie: []}, {player: []}", harmless},
		{"a route becomes public", "{cookie: []}", "", harmless},
		{"a type where there was none", "gift: {", "gift: {type: object, ", harmless},
		{"an answer's field is never null", "gift: {nullable: true, ", "gift: {", harmless},
		{"an answer's field is always there", "[total,", "[hint, total,", harmless},

		{"a request field becomes required", "[item]", "[item, size]", body + " also needs size"},
		{"one required field replaces another", "[item]", "[size]", body + " also needs size"},
		{"an allOf requires a field", "required: [item]", "allOf: [{required: [item]}, {required: [new]}]", body + " also needs new"},
		{"a free object requires a field", "extra: {", "extra: {required: [new], ", body + ".extra also needs new"},
		{"a request field refuses null", "string, nullable: true", "string", body + ".note refuses null"},
		{"a request field changes type", "item: {type: string", "item: {type: integer", body + ".item was [string] and is [integer]"},
		{"a request field loses a value", "[S, L]", "[S]", body + ".size has lost L"},
		{"a free text becomes an enum", "item: {", "item: {enum: [a], ", body + ".item must be one of [a]"},
		{"a request field is renamed", "note:", "remark:", body + ".note is gone"},
		{"a parameter becomes required", "name: lang,", "name: lang, required: true,", "POST /buy also needs query:lang"},
		{"the body becomes required", "requestBody:", "requestBody:\n        required: true", "POST /buy also needs body"},
		{"a token becomes required", "post:", "post:\n      security: [{admin: []}]", "POST /buy takes only the credentials [map[admin:[]]]"},
		{"a token replaces a cookie", "{cookie: []}", "{player: []}", "GET /me takes only the credentials [map[player:[]]]"},
		{"a token must join a cookie", "cookie: []", "cookie: [], key: []", "GET /me takes only the credentials [map[cookie:[] key:[]]]"},
		{"a status changes", `"409"`, `"422"`, "POST /buy has lost 409"},
		{"an answer's field becomes nullable", "total: {", "total: {nullable: true, ", answer + ".total may be null"},
		{"an answer's allOf becomes nullable", "card: {", "card: {type: object, nullable: true, ", answer + ".card may be null"},
		{"an answer's field becomes optional", "[total, ", "[", answer + ".total may be absent"},
		{"an answer's field is renamed", "hint:", "tip:", answer + ".hint is gone"},
		{"an answer's field changes type", "{type: integer}", "{type: number}", answer + ".total was [integer] and is [number]"},
		{"an answer's field loses its type", "{type: integer}", "{}", answer + ".total was [integer] and is []"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect.Equal(t, strings.Count(sampleAPI, c.from), 1, "places to change")
			breaks := apiBreaks(lines(t, sampleAPI), lines(t, strings.Replace(sampleAPI, c.from, c.to, 1)))
			expect.Equal(t, strings.Join(breaks, "\n"), c.want)
		})
	}
}
