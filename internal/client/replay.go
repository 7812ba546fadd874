package client

import (
	"fmt"
	"slices"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// replay is a player rebuilt from nothing, one open at a time, by the server's own rules.
type replay struct {
	version string
	catalog *domain.Catalog
	player  domain.Player
	// owned also has the cards that the present catalog lacks, as they may return.
	owned []string
}

func (r *replay) useCatalog(version string, spec domain.CatalogSpec) error {
	// A set can be empty in public: its cards never drop here, and wait for another chest.
	stocked := map[string]bool{}
	for _, card := range spec.Cards {
		stocked[card.Set] = true
	}
	for i := range spec.Chests {
		spec.Chests[i].Sets = slices.DeleteFunc(spec.Chests[i].Sets, func(set string) bool { return !stocked[set] })
	}
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return mismatchf("its catalog %q is not valid: %.300v", version, err.Error())
	}
	r.version, r.catalog, r.player.Collection = version, catalog, catalog.NewCollection(r.owned...)
	return nil
}

func (r *replay) check(open app.Open, source domain.Source) (err error) {
	chest, found := r.catalog.Chest(open.ChestID)
	if !found {
		return mismatchf("its catalog has no chest %q", open.ChestID)
	}
	// Gold comes from outside the rolls too, so each open gets just its cost.
	if r.player.Wallet, err = domain.NewWallet(chest.Cost()); err != nil {
		return err
	}
	opening, err := chest.Open(&r.player, source)
	if err != nil {
		return err
	}
	if len(open.Items) != len(opening.Slots) {
		return mismatchf("it has %d slots, but the chest has %d", len(open.Items), len(opening.Slots))
	}
	for i, slot := range opening.Slots {
		want := app.OpenItem{OutcomeType: "CONVERTED", Rarity: slot.Rarity, ConvertedGold: &slot.ConvertedGold}
		if slot.Card != nil {
			want = app.OpenItem{OutcomeType: "NEW", Rarity: slot.Rarity, CardID: &slot.Card.ID}
			r.owned = append(r.owned, slot.Card.ID)
		}
		if answered, rolled := describeItem(open.Items[i]), describeItem(want); answered != rolled {
			return mismatchf("slot %d is %s, but the seeds give %s", i+1, answered, rolled)
		}
	}
	if open.SpentGold != opening.SpentGold || open.ConvertedGold != opening.ConvertedGold {
		return mismatchf("it cost %d and gave back %d, but the catalog says %d and %d",
			open.SpentGold, open.ConvertedGold, opening.SpentGold, opening.ConvertedGold)
	}
	r.player.Apply(opening)
	return nil
}

func describeItem(item app.OpenItem) string {
	text := fmt.Sprintf("%s %q", item.OutcomeType, item.Rarity)
	if item.CardID != nil {
		text += fmt.Sprintf(" card %q", *item.CardID)
	}
	if item.ConvertedGold != nil {
		text += fmt.Sprintf(" for %d gold", *item.ConvertedGold)
	}
	return text
}
