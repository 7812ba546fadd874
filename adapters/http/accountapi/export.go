package accountapi

import (
	"io"
	"net/http"
	"time"

	"github.com/baule-game/baule/adapters/http/internal/rest"
)

func (a api) export(w http.ResponseWriter, r *http.Request, userID int64) error {
	return rest.WriteStream(download{w}, r, func(body io.Writer) error {
		return a.accounts.Export(r.Context(), userID, body)
	})
}

// downloadTime is how long a client may take over each part of an export.
const downloadTime = time.Minute

// download renews its deadline with each write, since a history has no largest size.
type download struct{ http.ResponseWriter }

func (d download) Write(part []byte) (int, error) {
	// A writer without deadlines has none to renew.
	_ = http.NewResponseController(d.ResponseWriter).SetWriteDeadline(time.Now().Add(downloadTime))
	return d.ResponseWriter.Write(part)
}
