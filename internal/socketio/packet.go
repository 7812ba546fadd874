package socketio

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/baule-game/baule/internal/socketio/engineio"
)

// The packet types, without the two that carry binary attachments.
const (
	typeConnect      = '0'
	typeDisconnect   = '1'
	typeEvent        = '2'
	typeAck          = '3'
	typeConnectError = '4'
)

const (
	mainNamespace = "/"
	maxAckDigits  = 15 // what a JavaScript number holds exactly
)

var errBadPacket = errors.New("not a Socket.IO packet that a client may send")

// packet is <type>[<namespace>,][<ack id>][<JSON>] on the wire.
type packet struct {
	kind      byte
	namespace string
	ackID     string
	data      json.RawMessage
}

func parsePacket(text []byte) (packet, error) {
	if len(text) == 0 {
		return packet{}, errBadPacket
	}
	p, rest := packet{kind: text[0], namespace: mainNamespace}, text[1:]
	if bytes.HasPrefix(rest, []byte("/")) {
		var namespace []byte
		namespace, rest, _ = bytes.Cut(rest, []byte(","))
		p.namespace = string(namespace)
	}
	p.data = bytes.TrimLeft(rest, "0123456789")
	p.ackID = string(rest[:len(rest)-len(p.data)])
	// A refusal repeats the namespace, where a control character could pass for
	// the separator of a polling body.
	hasControl := bytes.ContainsFunc([]byte(p.namespace), func(r rune) bool { return r < ' ' })
	if hasControl || len(p.ackID) > maxAckDigits || !p.wellFormed() {
		return packet{}, errBadPacket
	}
	return p, nil
}

func (p packet) wellFormed() bool {
	opensWith := func(bracket byte) bool { return len(p.data) > 0 && p.data[0] == bracket && json.Valid(p.data) }
	switch p.kind {
	case typeConnect:
		return p.ackID == "" && (len(p.data) == 0 || opensWith('{'))
	case typeDisconnect:
		return p.ackID == "" && len(p.data) == 0
	case typeEvent:
		return opensWith('[')
	case typeAck:
		return p.ackID != "" && opensWith('[')
	}
	return false
}

// token returns auth.token of a connect packet, or "" if that is not a string.
func (p packet) token() string {
	var auth struct {
		Token string `json:"token"`
	}
	_ = json.Unmarshal(p.data, &auth)
	return auth.Token
}

// eventName returns the name of an event packet, or "" if that is not a string.
func (p packet) eventName() string {
	var first [1]string
	_ = json.Unmarshal(p.data, &first)
	return first[0]
}

func (p packet) encode() engineio.Packet {
	text := []byte{p.kind}
	if p.namespace != "" && p.namespace != mainNamespace {
		text = append(append(text, p.namespace...), ',')
	}
	return engineio.Message(append(append(text, p.ackID...), p.data...))
}

func encodeEvent(name string, payload any) (engineio.Packet, error) {
	data, err := json.Marshal([]any{name, payload})
	if err != nil {
		return nil, err
	}
	if len(data) > maxEventBytes {
		return nil, fmt.Errorf("it has %d bytes, and the limit is %d", len(data), maxEventBytes)
	}
	return packet{kind: typeEvent, data: data}.encode(), nil
}

func encodeRefusal(namespace, code, message string) engineio.Packet {
	data, _ := json.Marshal(map[string]any{"message": message, "data": map[string]string{"code": code}})
	return packet{kind: typeConnectError, namespace: namespace, data: data}.encode()
}
