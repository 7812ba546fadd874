package webhook

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/baule-game/baule/ports"
)

const (
	maxPostBytes = 512 << 10
	// bytesAroundData is a generous guess at an event's size without its data.
	bytesAroundData = 192

	opening = `{"events":[`
	closing = `]}`
)

// encodePost encodes as many of the first events as fit in a post, and at least one.
// The body is never pooled: net/http may still be reading it when an early answer has come.
func encodePost(events []ports.Event) (body []byte, count int, err error) {
	buffer := bytes.NewBuffer(make([]byte, 0, guessSize(events)))
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	buffer.WriteString(opening)
	for ; count < len(events); count++ {
		lengthBefore := buffer.Len()
		if count > 0 {
			buffer.WriteByte(',')
		}
		err = encoder.Encode(&events[count])
		if err != nil {
			return nil, 0, fmt.Errorf("encoding event %s: %w", events[count].ID, err)
		}
		buffer.Truncate(buffer.Len() - len("\n"))
		if count > 0 && buffer.Len()+len(closing) > maxPostBytes {
			buffer.Truncate(lengthBefore)
			break
		}
	}
	buffer.WriteString(closing)
	return buffer.Bytes(), count, nil
}

// guessSize includes the event that no longer fits, since that is encoded before it is cut off.
func guessSize(events []ports.Event) int {
	size := len(opening) + len(closing)
	for i := 0; i < len(events) && size <= maxPostBytes; i++ {
		size += bytesAroundData + len(events[i].Data)
	}
	return size
}

// postID depends only on which events a post holds, so that a receiver can tell a repeat by it.
func postID(events []ports.Event) string {
	ids := make([]string, len(events))
	for i := range events {
		ids[i] = events[i].ID
	}
	slices.Sort(ids)
	sum := sha256.Sum256([]byte(strings.Join(ids, "\n")))
	return "msg_" + hex.EncodeToString(sum[:16])
}
