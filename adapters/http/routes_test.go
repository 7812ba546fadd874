package httpapi_test

import (
	"slices"
	"testing"

	httpapi "github.com/baule-game/baule/adapters/http"
	"github.com/baule-game/baule/adapters/http/accountapi"
	"github.com/baule-game/baule/adapters/http/chestapi"
	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/adapters/http/misfortuneapi"
	"github.com/baule-game/baule/adapters/http/smugglingapi"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

func TestTheOpenAPIFileHasExactlyTheRoutes(t *testing.T) {
	handler := httpapi.New(httpapi.Options{AdminToken: "token"}, chestapi.New(nil, nil), accountapi.New(nil),
		misfortuneapi.New(misfortuneapi.Options{}), smugglingapi.New(smugglingapi.Options{}))
	document, err := apitest.Description()
	if err != nil {
		t.Fatal(err)
	}
	routes := handler.(*rest.Router).Routes()
	for path, item := range document.Paths.Map() {
		for method := range item.Operations() {
			if i := slices.Index(routes, method+" "+path); i >= 0 {
				routes = slices.Delete(routes, i, i+1)
			} else {
				t.Errorf("%s %s is described but not served", method, path)
			}
		}
	}
	if len(routes) > 0 {
		t.Errorf("served but not described: %v", routes)
	}
}
