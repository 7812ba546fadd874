package chestapi

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/spreadsheet"
)

func (a api) paidBalances(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	// The + of a zone arrives as a space unless it was escaped.
	at, err := rest.ParseTime("at", strings.ReplaceAll(query.Get("at"), " ", "+"))
	if err != nil {
		return err
	}
	format := query.Get("format")
	if format != "" && format != "json" && format != "csv" {
		return fault.InvalidField("format", "must be json or csv")
	}
	rest.AllowTime(w)
	report, err := a.chests.PaidBalances(r.Context(), at)
	wantsCSV := format == "csv" || format == "" && strings.HasPrefix(r.Header.Get("Accept"), "text/csv")
	if err != nil || !wantsCSV {
		return rest.Reply(w, report, err)
	}
	return writePaidCSV(w, report)
}

func writePaidCSV(w http.ResponseWriter, report app.PaidReport) error {
	rows := [][]string{{"at", "currency", "paid", "players"}}
	for _, balance := range report.Currencies {
		rows = append(rows, []string{
			report.At.Format(time.RFC3339Nano), spreadsheet.Text(balance.Currency),
			strconv.FormatInt(balance.Paid, 10), strconv.FormatInt(balance.Players, 10),
		})
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="paid-balances.csv"`)
	return spreadsheet.WriteCSV(w, rows)
}
