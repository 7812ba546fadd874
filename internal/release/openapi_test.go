package release

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func openAPI(t *testing.T) []string {
	return describeAPI(expect.Value(apitest.Description())(t))
}

// describeAPI lists what a client may send, and what it may count on getting back.
func describeAPI(document *openapi3.T) (lines []string) {
	for path, item := range document.Paths.Map() {
		for method, operation := range item.Operations() {
			route, needs := method+" "+path, []string{}
			if operation.Security != nil {
				needs = append(needs, fmt.Sprint(*operation.Security))
			}
			for _, parameter := range slices.Concat(item.Parameters, operation.Parameters) {
				name := parameter.Value.In + ":" + parameter.Value.Name
				lines = append(lines, flatten(route+" takes "+name, parameter.Value.Schema, true)...)
				if parameter.Value.Required {
					needs = append(needs, name)
				}
			}
			if body := operation.RequestBody; body != nil {
				if body.Value.Required {
					needs = append(needs, "body")
				}
				for mediaType, content := range body.Value.Content {
					lines = append(lines, flatten(route+" takes "+mediaType, content.Schema, true)...)
				}
			}
			slices.Sort(needs)
			lines = append(lines, fmt.Sprint(route, " needs ", needs))
			for status, response := range operation.Responses.Map() {
				lines = append(lines, route+" may answer "+status)
				for _, content := range response.Value.Content {
					if strings.HasPrefix(status, "2") || status == "default" {
						lines = append(lines, flatten(route+" "+status, content.Schema, false)...)
					}
				}
			}
		}
	}
	return lines
}

func flatten(at string, ref *openapi3.SchemaRef, request bool) (lines []string) {
	if ref == nil {
		return nil
	}
	schema := ref.Value
	lines = []string{fmt.Sprint(at, " ", schema.Type.Slice())}
	if schema.Nullable {
		lines[0] += " or null"
	}
	for _, value := range schema.Enum {
		lines = append(lines, fmt.Sprint(at, " may be ", value))
	}
	if request && len(schema.Properties)+len(schema.Required) > 0 {
		lines = append(lines, fmt.Sprint(at, " needs ", slices.Sorted(slices.Values(schema.Required))))
	}
	for name, property := range schema.Properties {
		fields := flatten(at+"."+name, property, request)
		if !request && !slices.Contains(schema.Required, name) {
			fields[0] += " or absent"
		}
		lines = append(lines, fields...)
	}
	for _, part := range slices.Concat(schema.AllOf, schema.OneOf, schema.AnyOf) {
		lines = append(lines, flatten(at, part, request)...)
	}
	return slices.Concat(lines, flatten(at+"[]", schema.Items, request), flatten(at+".*", schema.AdditionalProperties.Schema, request))
}
