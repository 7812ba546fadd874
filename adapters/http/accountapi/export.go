package accountapi

import (
	"net/http"
	"time"
)

func (a api) export(w http.ResponseWriter, r *http.Request, userID int64) error {
	return a.accounts.Export(r.Context(), userID, download{w})
}

// downloadTime bounds how long a slow reader can hold up the next export.
const downloadTime = time.Minute

// download answers with the JSON that is written to it.
type download struct{ w http.ResponseWriter }

func (d download) Write(body []byte) (int, error) {
	d.w.Header().Set("Content-Type", "application/json")
	_ = http.NewResponseController(d.w).SetWriteDeadline(time.Now().Add(downloadTime)) // a writer may have no deadlines
	return d.w.Write(body)
}
