package api

import (
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// isValueType reports whether a generated C# class would hold the field as a value, which is never unset.
func isValueType(schema *openapi3.Schema) bool {
	isScalar := schema.Type.Is("integer") || schema.Type.Is("number") || schema.Type.Is("boolean")
	return isScalar || len(schema.Enum) > 0 || slices.Contains([]string{"date", "date-time", "time", "duration", "uuid"}, schema.Format)
}

// walkOptional visits the optional fields of a schema, at any depth.
func walkOptional(at string, ref *openapi3.SchemaRef, visit func(at string, field *openapi3.Schema)) {
	if ref == nil {
		return
	}
	schema := ref.Value
	for name, field := range schema.Properties {
		if !slices.Contains(schema.Required, name) {
			visit(at+"."+name, field.Value)
		}
		walkOptional(at+"."+name, field, visit)
	}
	parts := slices.Concat(schema.AllOf, schema.AnyOf, schema.OneOf)
	for _, part := range append(parts, schema.Items, schema.AdditionalProperties.Schema) {
		walkOptional(at, part, visit)
	}
}

// A generated client sends false, 0 or the year 1 for such a field, unless it is nullable.
func TestEveryOptionalValueOfARequestIsNullable(t *testing.T) {
	var seen []string
	check := func(at string, field *openapi3.Schema) {
		seen = append(seen, at)
		if isValueType(field) && !field.Nullable {
			t.Errorf("%s is optional, so it needs nullable: true", at)
		}
	}
	for path, item := range expect.Value(apitest.Description())(t).Paths.Map() {
		for method, operation := range item.Operations() {
			if operation.RequestBody == nil {
				continue
			}
			for _, content := range operation.RequestBody.Value.Content {
				walkOptional(method+" "+path, content.Schema, check)
			}
		}
	}
	for _, field := range []string{"POST /api/v1/market/buy.limit", "PUT /admin/catalog.chests.available_from"} {
		expect.Equal(t, slices.Contains(seen, field), true, "the walk reaches", field)
	}
}

// withNulls gives a copy of a value with every field that it leaves out as null, at any depth.
func withNulls(value any, schema *openapi3.Schema) any {
	switch value := value.(type) {
	case object:
		filled := maps.Clone(value)
		for name, field := range schema.Properties {
			if !field.Value.Deprecated {
				filled[name] = withNulls(value[name], field.Value)
			}
		}
		return filled
	case []any:
		var filled []any
		for _, item := range value {
			filled = append(filled, withNulls(item, schema.Items.Value))
		}
		return filled
	default:
		return value
	}
}

func TestANullFieldIsAnAbsentOne(t *testing.T) {
	m := startMarket(t, apitest.Memory())
	p := m.Register("")
	document := expect.Value(apitest.Description())(t)
	filled := func(schema string, body object) any {
		return withNulls(body, document.Components.Schemas[schema].Value)
	}

	renamed := p.Do(http.MethodPatch, "/me/profile", filled("ProfileChange", object{"nickname": "renamed"}))
	wantFields(t, renamed, `{"nickname":"renamed","is_collection_public":true}`)
	hidden := p.Do(http.MethodPatch, "/me/profile", filled("ProfileChange", object{"is_collection_public": false}))
	wantFields(t, hidden, `{"nickname":"renamed","is_collection_public":false}`)

	seed := apitest.As[object](p.Get("/me/fairness"))["client_seed"]
	expect.Equal(t, apitest.As[object](p.Post("/me/fairness/rotate", filled("Rotation", object{})))["client_seed"], seed)

	// A replay shows that the server read both bodies as the same request.
	for _, request := range []struct {
		sender       *apitest.Client
		path, schema string
		body         object
	}{
		{p.Client, "/me/cards/cat/craft", "PurchaseRequest", object{}},
		{p.Client, "/me/cards/cat/sell", "SaleRequest", object{}},
		{p.Client, "/offers/pouch/buy", "PurchaseRequest", object{}},
		{p.Client, "/chests/base/open", "OpenRequest", object{}},
		{p.Client, "/chests/base/opens", "OpensRequest", object{"count": 2}},
		{p.Client, "/api/v1/market/buy", "SmugglingOrder", object{"itemId": "salt", "quantity": 1}},
		{m.Admin, adminPath(p, "/gold"), "Grant", object{"amount": 5}},
		{m.Admin, adminPath(p, "/grants"), "BundleGrant", object{"cards": object{"ant": 1}}},
	} {
		keyed := request.sender.WithKey(request.path)
		first := keyed.Post(request.path, filled(request.schema, request.body)).Want(http.StatusOK)
		wantReplay(t, keyed.Post(request.path, request.body), first)
	}
	m.Admin.Post("/admin/fairness/retire-seeds", filled("Note", object{})).Want(http.StatusNoContent)

	catalog := apitest.As[object](m.Admin.Get("/admin/catalog"))
	putBack := apitest.As[object](m.Admin.Do(http.MethodPut, "/admin/catalog", filled("CatalogInput", catalog)))
	expect.Equal(t, putBack["version"], putBack["previous_version"])
}

func TestANullBodyIsNone(t *testing.T) {
	p := startMarket(t, apitest.Memory()).Register("")
	order := p.WithKey("no body")
	first := order.Post("/chests/base/open", "null")
	expect.Equal(t, first.Status, http.StatusOK)
	expect.Equal(t, string(order.Post("/chests/base/open", nil).Body), string(first.Body))
	expect.Equal(t, p.Post("/auth/login", "null").Status, p.Post("/auth/login", "{}").Status)
}
