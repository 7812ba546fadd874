package playstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/baule-game/baule/domain"
)

const (
	// maxAnswerBytes is several times a full page of voided purchases.
	maxAnswerBytes   = 4 << 20
	maxPathPartBytes = 1024
)

// apiError is an answer of Google's that is not a success.
type apiError struct {
	status int
	// reason is Google's code, such as "purchaseTokenNotFound". It is empty if the answer was not in Google's shape.
	reason string
}

func (e *apiError) Error() string {
	return fmt.Sprintf("the Play Developer API answered %d %.60q", e.status, e.reason)
}

// blamesPurchase tells a verdict on the purchase from an outage, a proxy's error page, or a wrong package name.
func (e *apiError) blamesPurchase() bool {
	isVerdict := e.status == http.StatusBadRequest || e.status == http.StatusNotFound || e.status == http.StatusGone
	return isVerdict && e.reason != "" && e.reason != "applicationNotFound"
}

// call sends a request, and decodes the answer unless into is nil.
func (s *store) call(ctx context.Context, method, path string, into any) error {
	body, err := s.send(ctx, method, path)
	refusal, refused := errors.AsType[*apiError](err)
	if refused && refusal.status == http.StatusUnauthorized {
		// Google may end an access token early. send has dropped it, so this signs in again.
		body, err = s.send(ctx, method, path)
	}
	if err != nil || into == nil {
		return err
	}
	err = json.Unmarshal(body, into)
	if err != nil {
		return fmt.Errorf("reading Google's answer: %w", err)
	}
	return nil
}

func (s *store) send(ctx context.Context, method, path string) ([]byte, error) {
	token, err := s.account.accessToken(ctx)
	if err != nil {
		return nil, fmt.Errorf("signing in to Google: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, method, s.purchasesURL+path, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	token.SetAuthHeader(request)
	response, err := s.client.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusUnauthorized {
		s.account.forget(token)
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxAnswerBytes))
	if err != nil {
		return nil, fmt.Errorf("reading Google's answer: %w", err)
	}
	if response.StatusCode/100 != 2 {
		return nil, &apiError{status: response.StatusCode, reason: reasonIn(body)}
	}
	return body, nil
}

// reasonIn leaves out Google's message, which may quote the request.
func reasonIn(body []byte) string {
	var answer struct {
		Error struct {
			Status string `json:"status"`
			Errors []struct {
				Reason string `json:"reason"`
			} `json:"errors"`
		} `json:"error"`
	}
	_ = json.Unmarshal(body, &answer)
	if len(answer.Error.Errors) > 0 {
		return answer.Error.Errors[0].Reason
	}
	return answer.Error.Status
}

// withoutURL keeps the purchase token, which is in the URL, out of logs.
func withoutURL(err error) error {
	failure, hasURL := errors.AsType[*url.Error](err)
	if hasURL {
		return failure.Err
	}
	return err
}

// isPathPart accepts visible ASCII, but not dots alone, which escaping leaves as steps in the path.
func isPathPart(text string) bool {
	return len(text) <= maxPathPartBytes && strings.Trim(text, ".") != "" && domain.IsShopID(text)
}

// escape is for a text that has passed [isPathPart]. [url.PathEscape] would keep a colon, after which Google reads a verb.
func escape(part string) string {
	return url.QueryEscape(part)
}
