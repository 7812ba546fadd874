package api

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestAMappedJSONTableIsPublishedAndCanBePutBack(t *testing.T) {
	const catalog = `gold_initial: 0
currencies: [{id: gems, name: Gems, cap: 900}]
rarities: [{id: COMMON, max_copies: 2, conversion: {gems: 1}}]
cards: {file: t.json, columns: {id: title, name: title}, attributes: [attack], skip_without_rarity: true}
chests: [{id: crate, name: Crate, cost: {gems: 50}, cards_per_open: 1, weights: {COMMON: 1}}]
offers: [{id: gift, name: Gift, gives: {cards: {Eel: 1}}, limit: {count: 1, per: day}}]
`
	const table = `[{"title": "Eel", "rarity": "common", "sets": "sea|lake", "name_de": "Aal", "attack": 7}, {"title": "Bubble"}]`
	want := expect.Value(catalogfile.Parse("c", []byte(catalog), catalogfile.File{Name: "t.json", Data: []byte(table)}))(t)
	var form bytes.Buffer
	writer := multipart.NewWriter(&form)
	for field, file := range map[string][2]string{"catalog": {"c.yaml", catalog}, "cards": {"t.json", table}} {
		part := expect.Value(writer.CreateFormFile(field, file[0]))(t)
		expect.Value(part.Write([]byte(file[1])))(t)
	}
	expect.NoError(t, writer.Close())
	s := apitest.Start(t, apitest.Memory())

	published := s.Admin.With("Content-Type", writer.FormDataContentType()).Do(http.MethodPut, "/admin/catalog", form.String()).Want(http.StatusOK)
	expect.Contains(t, published.String(), `"version":"`+want.Version(), "skipped for having no rarity: 1 of 2 rows")

	exported := s.Admin.Get("/admin/catalog").Want(http.StatusOK).String()
	expect.Contains(t, exported, `"sets":["sea","lake"]`, `"names":{"de":"Aal"}`, `"attributes":{"attack":"7"}`)
	putBack := s.Admin.Do(http.MethodPut, "/admin/catalog", exported).Want(http.StatusOK)
	expect.Contains(t, putBack.String(), `"version":"`+want.Version())
}
