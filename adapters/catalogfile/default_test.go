package catalogfile_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
)

func TestDefaultStartsWithTheBaseChest(t *testing.T) {
	spec := catalogfile.Default().Spec()
	want := domain.ChestSpec{ID: "base", Name: "Base chest", CostGold: 100, CardsPerOpen: 3,
		Weights: map[string]domain.Weight{"COMMON": 70_000_000, "RARE": 25_000_000, "LEGENDARY": 5_000_000}}
	if !reflect.DeepEqual(spec.Chests[0], want) {
		t.Errorf("first chest = %+v", spec.Chests[0])
	}
	rarities := []domain.Rarity{{ID: "COMMON", ConversionGold: 20}, {ID: "RARE", ConversionGold: 20}, {ID: "LEGENDARY", ConversionGold: 20}}
	if spec.GoldInitial != 1000 || spec.DailyGold != 100 || len(spec.Cards) != 60 || !reflect.DeepEqual(spec.Rarities, rarities) {
		t.Errorf("gold %d, daily %d, %d cards, rarities %v", spec.GoldInitial, spec.DailyGold, len(spec.Cards), spec.Rarities)
	}
}

func TestDefaultReadsBackFromJSON(t *testing.T) {
	data, _ := json.Marshal(catalogfile.Default().Spec())
	again, err := catalogfile.Parse("catalog.json", data)
	if err != nil || again.Version() != catalogfile.Default().Version() {
		t.Fatal(again, err)
	}
}
