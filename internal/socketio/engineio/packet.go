package engineio

import (
	"bytes"
	"errors"
	"unicode/utf8"
)

// The packet types. A packet is its type followed by text.
const (
	typeOpen    = '0'
	typeClose   = '1'
	typePing    = '2'
	typePong    = '3'
	typeMessage = '4'
	typeUpgrade = '5'
	typeNoop    = '6'
)

// separator stands between the packets of one polling body. JSON escapes it.
const separator = "\x1e"

var errBadPacket = errors.New("not an Engine.IO text packet")

// A Packet is ready for the wire, and can be sent to any number of sessions.
type Packet []byte

// Message returns the packet that carries text.
func Message(text []byte) Packet {
	return append(append(make(Packet, 0, 1+len(text)), typeMessage), text...)
}

func parsePacket(raw []byte) (Packet, error) {
	if len(raw) == 0 || raw[0] < typeOpen || raw[0] > typeNoop || !utf8.Valid(raw) {
		return nil, errBadPacket
	}
	return raw, nil
}

func parsePayload(body []byte) ([]Packet, error) {
	var packets []Packet
	for raw := range bytes.SplitSeq(body, []byte(separator)) {
		packet, err := parsePacket(raw)
		if err != nil {
			return nil, err
		}
		packets = append(packets, packet)
	}
	return packets, nil
}

func joinPayload(packets []Packet) []byte {
	var body []byte
	for i, packet := range packets {
		if i > 0 {
			body = append(body, separator...)
		}
		body = append(body, packet...)
	}
	return body
}
