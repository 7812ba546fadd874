package postgres

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

const (
	arrayHeaderBytes = 5 * 4
	// anyRowType stands for the OID of a composite type. PostgreSQL checks only those of built-in types.
	anyRowType = 1 << 31
	nullLength = 1<<32 - 1
	// The binary format counts time from the start of 2000.
	epochSeconds = 946_684_800
	daySeconds   = 24 * 60 * 60
)

// date is a midnight in UTC, sent as PostgreSQL's date.
type date time.Time

// xid is PostgreSQL's id of a transaction.
type xid uint32

// xidOf reads the binary format, and gives 0 for null.
func xidOf(encoded []byte) xid {
	if encoded == nil {
		return 0
	}
	return xid(binary.BigEndian.Uint32(encoded))
}

// rowArray is an array of a composite type in PostgreSQL's binary format. Row has the
// type's fields in order. A zero time, UUID or xid is sent as null.
//
// pgx can encode these too, but only after it has looked up the types' OIDs on each
// connection. Behind PgBouncer a connection outlives a restore, which changes them.
type rowArray[Row any] struct {
	encoded []byte
	count   int
	// current keeps the row that is being encoded from being allocated each time.
	current Row
}

func (a *rowArray[Row]) add(row Row) {
	if a.count == 0 {
		a.encoded = append(a.encoded[:0], make([]byte, arrayHeaderBytes)...)
	}
	a.count++
	a.current = row
	fields := reflect.ValueOf(&a.current).Elem()

	start := len(a.encoded)
	a.encoded = appendUint32s(a.encoded, 0, uint32(fields.NumField()))
	for i := range fields.NumField() {
		a.encoded = appendField(a.encoded, fields.Field(i).Addr().Interface())
	}
	binary.BigEndian.PutUint32(a.encoded[start:], uint32(len(a.encoded)-start-4))
}

// emptied has no rows, and the same buffer.
func (a *rowArray[Row]) emptied() rowArray[Row] { return rowArray[Row]{encoded: a.encoded} }

func (a *rowArray[Row]) bytes() []byte {
	const dimensions, hasNulls, firstIndex = 1, 0, 1
	// This writes over the room that add left for it.
	header := appendUint32s(a.encoded[:0], dimensions, hasNulls, anyRowType, uint32(a.count), firstIndex)
	if a.count == 0 {
		return header
	}
	return a.encoded
}

// appendField adds a field's type, length and value.
func appendField(to []byte, field any) []byte {
	switch value := field.(type) {
	case *bool:
		return append(appendUint32s(to, pgtype.BoolOID, 1), boolByte(*value))
	case *int64:
		return binary.BigEndian.AppendUint64(appendUint32s(to, pgtype.Int8OID, 8), uint64(*value))
	case *string:
		return append(appendUint32s(to, pgtype.TextOID, uint32(len(*value))), *value...)
	case *[]byte:
		return append(appendUint32s(to, pgtype.ByteaOID, uint32(len(*value))), *value...)
	case *xid:
		if *value == 0 {
			return appendUint32s(to, pgtype.XIDOID, nullLength)
		}
		return appendUint32s(to, pgtype.XIDOID, 4, uint32(*value))
	case *date:
		days := (time.Time(*value).Unix() - epochSeconds) / daySeconds
		return appendUint32s(to, pgtype.DateOID, 4, uint32(days))
	case *time.Time:
		if value.IsZero() {
			return appendUint32s(to, pgtype.TimestamptzOID, nullLength)
		}
		microseconds := value.UnixMicro() - epochSeconds*1_000_000
		return binary.BigEndian.AppendUint64(appendUint32s(to, pgtype.TimestamptzOID, 8), uint64(microseconds))
	case *uuid.UUID:
		if *value == uuid.Nil {
			return appendUint32s(to, pgtype.UUIDOID, nullLength)
		}
		return append(appendUint32s(to, pgtype.UUIDOID, 16), value[:]...)
	default:
		panic(fmt.Sprintf("postgres: a row has a field of the type %T", field))
	}
}

func appendUint32s(to []byte, values ...uint32) []byte {
	for _, value := range values {
		to = binary.BigEndian.AppendUint32(to, value)
	}
	return to
}

func boolByte(value bool) byte {
	if value {
		return 1
	}
	return 0
}
