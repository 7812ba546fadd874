package main

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestAThousandOpensOfTwoBannersVerify(t *testing.T) {
	r := newRig(t, apitest.Memory())
	spec := expect.Must(catalogfile.Load("../../examples/catalogs/banner")).Spec()
	spec.Currencies[0].Initial = 1_000_000
	r.server.Admin.Do(http.MethodPut, "/admin/catalog", spec).Want(http.StatusOK)
	r.register("ada").run(0, "open banner")
	player := r.server.WithToken(decode[client.Memory](t, readFile(t, r.loginFile)).Login.AccessToken)
	for i := range 37 {
		switch i {
		case 12:
			r.want(0, "verify", "Verified 325 opens")
		case 24:
			// The next season: another card is featured, and the ramp starts sooner.
			spec.Chests[0].Featured[0].Cards = domain.ListOf("monsoon-admiral")
			for c := range spec.Chests {
				spec.Chests[c].Guarantees[0].Ramp = domain.RampOf(domain.RampStep{From: 20, Step: 2 * domain.WeightUnit})
			}
			r.server.Admin.Do(http.MethodPut, "/admin/catalog", spec).Want(http.StatusOK)
		}
		order := map[string]any{"count": 27, "expected_cost": map[string]int{"gems": 160}}
		player.WithKey(fmt.Sprint(i)).Post("/chests/"+spec.Chests[i%2].ID+"/opens", order).Want(http.StatusOK)
	}
	verdict := decode[client.Verdict](t, r.run(0, "--json verify"))
	expect.Equal(t, []any{verdict.OK, verdict.Verified, verdict.Secret}, []any{true, 1000, 0})
}
