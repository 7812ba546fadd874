package porttest

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

type brokenPurchases struct {
	sound ports.PurchaseStore
	flaw  flaw
}

func (s brokenPurchases) Purchase(ctx context.Context, id string) (ports.StoredPurchase, error) {
	return through(s.flaw, "Purchase", s.sound.Purchase)(ctx, id)
}

func (s brokenPurchases) SavePurchase(ctx context.Context, purchase ports.StoredPurchase) error {
	return through(s.flaw, "SavePurchase", s.sound.SavePurchase)(ctx, purchase)
}

func (s brokenPurchases) Purchases(ctx context.Context, filter ports.PurchaseFilter, page ports.Page) ([]ports.StoredPurchase, error) {
	return through(s.flaw, "Purchases", s.sound.Purchases)(ctx, filter, page)
}

func (s brokenPurchases) PurchasesToConsume(ctx context.Context, now time.Time, limit int) ([]ports.StoredPurchase, error) {
	return through(s.flaw, "PurchasesToConsume", s.sound.PurchasesToConsume)(ctx, now, limit)
}

func (s brokenPurchases) PaidBalances(ctx context.Context, at time.Time) ([]ports.PaidBalance, error) {
	return through(s.flaw, "PaidBalances", s.sound.PaidBalances)(ctx, at)
}

func brokenPurchaseStores() brokenStores {
	type purchase = ports.StoredPurchase
	type filter = ports.PurchaseFilter
	return brokenStores{
		"a purchase comes back as saved": {
			"finds any id":         fails("Purchase", ports.ErrPurchaseNotFound, nil),
			"loses the cards":      takes("SavePurchase", func(p *purchase) { p.Given.Cards = domain.Amounts{} }),
			"drops microseconds":   takes("SavePurchase", func(p *purchase) { p.HeardAt = p.HeardAt.Truncate(time.Millisecond) }),
			"raises no version":    gives("Purchase", func(p *purchase) { p.Version-- }),
			"gives no numbers":     gives("Purchase", func(p *purchase) { p.Number = 0 }),
			"numbers at each save": gives("Purchase", func(p *purchase) { p.Number += p.Version }),
			"never clears a refund": takes("SavePurchase", func(p *purchase) {
				if p.Version > 1 {
					p.RefundedAt = epoch
				}
			}),
		},
		"one version of a purchase is saved once": {
			"hides a lost race":           fails("SavePurchase", ports.ErrStale, nil),
			"calls a lost race an outage": fails("SavePurchase", ports.ErrStale, ports.ErrUnavailable),
			"takes a version to come":     takes("SavePurchase", func(p *purchase) { p.Version -= p.Version / 3 }),
			"creates at any version": on("SavePurchase", func(c *call) {
				c.run()
				if errors.Is(*result[error](c), ports.ErrStale) {
					arg[purchase](c).Version = 0
					c.run()
				}
			}),
		},
		"purchases come filtered and in pages": withPaging[purchase]("Purchases", map[string]flaw{
			"ignores the player":    takes("Purchases", func(f *filter) { f.UserID = 0 }),
			"ignores the state":     takes("Purchases", func(f *filter) { f.State = "" }),
			"ignores the reference": takes("Purchases", func(f *filter) { f.Reference = "" }),
			"omits the unowned":     omits("Purchases", func(p purchase) bool { return p.UserID == 0 }),
			"finds no order id": on("Purchases", func(c *call) {
				reference := arg[filter](c).Reference
				omits("Purchases", func(p purchase) bool { return reference != "" && p.TransactionID != reference })(c)
			}),
		}),
		"purchases to consume come when they are due": {
			"ignores the limit":      always("PurchasesToConsume", 99),
			"lists them too early":   shifts("PurchasesToConsume", time.Microsecond),
			"lists them too late":    shifts("PurchasesToConsume", -time.Microsecond),
			"lists the latest first": reverses[purchase]("PurchasesToConsume"),
		},
		"a failed unit keeps no purchase and no payment": outliveRollback("SavePurchase", "Commit", "ErasePlayer"),
	}
}

func brokenStandings() brokenStores {
	type standing = domain.Standing
	type balance = ports.PaidBalance
	storesStanding := func(change func(*standing)) flaw {
		return stores("Commit", func(o *ports.Operation) { change(&o.Player.Standing) })
	}
	audits := brokenAudits("Discrepancies", ports.PaidMismatch, ports.DebtMismatch, ports.PurchaseMismatch)
	delete(audits, "names no subject")
	audits["names no currency"] = lists("Discrepancies", func(d *ports.Discrepancy) { d.Currency = "" })
	audits["misses gold"] = omits("Discrepancies", func(d ports.Discrepancy) bool { return d.Currency == "" })
	audits["misses what has gone"] = omits("Discrepancies", func(d ports.Discrepancy) bool { return d.Found == 0 })
	audits["misses what has no record"] = omits("Discrepancies", func(d ports.Discrepancy) bool { return d.Expected == 0 })
	return brokenStores{
		"a standing comes back as committed": {
			"loses the region":         storesStanding(func(s *standing) { s.Region = domain.Region{} }),
			"forgets a tester":         storesStanding(func(s *standing) { s.Tester = false }),
			"forgets a customer":       storesStanding(func(s *standing) { s.Customer = false }),
			"loses the month":          storesStanding(func(s *standing) { s.Month = time.Time{} }),
			"keeps one refund":         storesStanding(func(s *standing) { s.Refunds = s.Refunds[:min(1, len(s.Refunds))] }),
			"keeps no ledger of paid":  storesSteps(func(step *ports.Step) { step.Paid = domain.Amounts{} }),
			"keeps no ledger of debts": storesSteps(func(step *ports.Step) { step.Debts = domain.Amounts{} }),
		},
		"an erasure takes only the region from a standing": {
			"keeps the region":     ignores("ErasePlayer"),
			"erases others too":    on("ErasePlayer", alsoForNextUser),
			"erases the purchases": emptiesAfter("ErasePlayer", "Purchases"),
			"erases the debts": loads("LoadPlayer", func(r *ports.PlayerRecord) {
				if r.Erased {
					r.Player.Standing.Refunds = nil
				}
			}),
		},
		"paid balances add up to a moment": {
			"ignores the moment":       shifts("PaidBalances", 24*time.Hour),
			"leaves out the moment":    shifts("PaidBalances", -time.Microsecond),
			"lists in another order":   reverses[balance]("PaidBalances"),
			"counts one player":        lists("PaidBalances", func(b *balance) { b.Players = 1 }),
			"keeps amounts in 16 bits": lists("PaidBalances", func(b *balance) { b.Paid = int64(int16(b.Paid)) }),
			"leaves out gold":          omits("PaidBalances", func(b balance) bool { return b.Currency == domain.Gold }),
			"lists what nobody has": gives("PaidBalances", func(list *[]balance) {
				if len(*list) == 2 {
					*list = append(*list, balance{Currency: tickets})
				}
			}),
		},
		"a repayment is no part of an open": {
			"counts it as a charge": storesSteps(func(step *ports.Step) {
				step.Postings = slices.Clone(step.Postings)
				for i, posting := range step.Postings {
					if posting.Reason == domain.DebtRepayment {
						step.Postings[i].Reason = domain.ChestOpen
					}
				}
			}),
		},
		"the audit finds wrong paid parts, debts and purchases": audits,
	}
}

// shifts moves the last time among the arguments, unless it is zero.
func shifts(methods string, by time.Duration) flaw {
	return takes(methods, func(at *time.Time) {
		if !at.IsZero() {
			*at = at.Add(by)
		}
	})
}
