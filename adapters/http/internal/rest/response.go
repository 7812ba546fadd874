package rest

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/baule-game/baule/ports"
)

// Write answers with value as JSON.
func Write(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return WriteRaw(w, status, body)
}

// WriteRaw answers with JSON that is already encoded.
func WriteRaw(w http.ResponseWriter, status int, body []byte) error {
	w.Header()["Content-Type"] = []string{"application/json"}
	w.WriteHeader(status)
	w.Write(body)
	return nil
}

// Reply answers 200 with value, unless err is set.
func Reply(w http.ResponseWriter, value any, err error) error {
	if err != nil {
		return err
	}
	return Write(w, http.StatusOK, value)
}

// NoContent answers 204, unless err is set.
func NoContent(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// WriteAnswer answers an idempotent request, and marks a replay.
func WriteAnswer(w http.ResponseWriter, status int, answer ports.Answer) error {
	if answer.Replayed {
		w.Header().Set("Idempotent-Replayed", "true")
	}
	return WriteRaw(w, status, answer.Body)
}

// ReplyPage answers with the page that the query asks for, as {items,next_cursor}.
func ReplyPage[T any](w http.ResponseWriter, r *http.Request, read func(ports.Page) (ports.Paged[T], error)) error {
	page, err := PageOf(r)
	if err != nil {
		return err
	}
	list, err := read(page)
	body := struct {
		Items      []T     `json:"items"`
		NextCursor *string `json:"next_cursor"`
	}{Items: append([]T{}, list.Items...)}
	if list.Next != 0 {
		body.NextCursor = new(strconv.FormatInt(list.Next, 10))
	}
	return Reply(w, body, err)
}
