package apitest

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/gorillamux"

	"github.com/baule-game/baule"
)

// Description is the OpenAPI file that a server serves, checked.
var Description = sync.OnceValues(func() (*openapi3.T, error) {
	config := Memory()
	config.Logger = slog.New(slog.DiscardHandler)
	server, err := baule.New(context.Background(), config)
	if err != nil {
		return nil, err
	}
	defer server.Close()
	recorder := httptest.NewRecorder()
	server.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/openapi.json", nil))
	document, err := openapi3.NewLoader().LoadFromData(recorder.Body.Bytes())
	if err != nil {
		return nil, err
	}
	return document, document.Validate(context.Background())
})

var describedRoutes = sync.OnceValues(func() (routers.Router, error) {
	document, err := Description()
	if err != nil {
		return nil, err
	}
	return gorillamux.NewRouter(document)
})

// conform passes an answer to an undescribed address: another test compares the
// router's routes with the file's.
func conform(request *http.Request, answer *Answer) error {
	router, err := describedRoutes()
	if err != nil {
		return err
	}
	route, params, _ := router.FindRoute(request)
	if route == nil {
		return nil
	}
	return openapi3filter.ValidateResponse(context.Background(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, PathParams: params, Route: route},
		Status:                 answer.Status, Header: answer.Header, Body: io.NopCloser(bytes.NewReader(answer.Body)),
		Options: &openapi3filter.Options{IncludeResponseStatus: true},
	})
}
