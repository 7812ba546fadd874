package domain_test

import (
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// largestSpec has the most rarities and chests. No two chests have the same weights, and each
// costs 100 gold, which every slot pays back in part. guarantee gives that of a rarity.
func largestSpec(conversion int64, guarantee func(r int) domain.Guarantee) (s spec) {
	for r := range domain.MaxRarities {
		id := fmt.Sprint("R", r)
		s.Rarities = append(s.Rarities, domain.Rarity{ID: id, ConversionGold: conversion})
		s.Cards = append(s.Cards, domain.Card{ID: id, Name: id, Rarity: id})
	}
	for i := range domain.MaxChests {
		chest := domain.ChestSpec{ID: fmt.Sprint("c", i), Name: "c", CostGold: 100, CardsPerOpen: 1, Weights: map[string]domain.Weight{}}
		chest.Weights["R0"] = domain.Weight(100_000+i) * unit
		for r := 1; r < domain.MaxRarities; r++ {
			g := guarantee(r)
			g.Rarity = s.Rarities[r].ID
			chest.Weights[g.Rarity] = unit
			if g.Within > 0 {
				chest.Guarantees = append(chest.Guarantees, g)
			}
		}
		s.Chests = append(s.Chests, chest)
	}
	return s
}

func longGuarantee(r int) domain.Guarantee { return domain.Guarantee{Within: 32 * r} }

func TestOnlyACatalogWithNewKeysIsRefusedAsTooLarge(t *testing.T) {
	large := largestSpec(99, longGuarantee)
	expect.NoError(t, expect.ErrorOf(domain.NewCatalog(large)))

	large.Offers = []domain.Offer{{ID: "o", Name: "o", Cost: domain.AmountsOf(map[string]int64{"gold": 1}),
		Gives: domain.Bundle{Cards: domain.AmountsOf(map[string]int64{"R0": 1})}}}
	large.Rarities[0].SellFor = domain.AmountsOf(map[string]int64{"gold": 2})
	expect.Contains(t, fmt.Sprint(expect.ErrorOf(domain.NewCatalog(large))), "too large to solve exactly")
}

// BenchmarkCheckOfTheLargest has "no guarantees" as its baseline.
func BenchmarkCheckOfTheLargest(b *testing.B) {
	for name, large := range map[string]spec{
		"no guarantees":  largestSpec(99, func(int) domain.Guarantee { return domain.Guarantee{} }),
		"31 guarantees":  largestSpec(99, longGuarantee),
		"printing money": largestSpec(101, longGuarantee),
		"too large": largestSpec(99, func(r int) domain.Guarantee {
			return domain.Guarantee{Within: 32 * r, Reset: domain.ResetByRarer(false)}
		}),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = domain.NewCatalog(large)
			}
		})
	}
}
