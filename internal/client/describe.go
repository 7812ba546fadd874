package client

import (
	"fmt"
	"strings"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// page is text for people, with tabs between the cells of a row.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(harmless(fmt.Sprintf(format, args...)) + "\n")
}

// row leaves out the empty cells at its end.
func (p *page) row(cells ...string) {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	for _, cell := range cells {
		p.WriteString("\t" + harmless(cell))
	}
	p.WriteString("\n")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func moment(at time.Time) string { return at.Local().Format("2006-01-02 15:04 MST") }

// labelled is empty for no amounts.
func labelled(label string, amounts domain.Amounts) string {
	if amounts.IsZero() {
		return ""
	}
	return label + " " + amounts.String()
}

func (p *page) describe(result any) {
	switch r := result.(type) {
	case Player:
		p.line("Logged in as %s.", r.Nickname)
	case LoggedOut:
		p.line("Logged out.")
	case app.Balances:
		p.wallet(r)
	case []app.StatementLine:
		p.ledger(r)
	case Daily:
		p.line("Claimed %d gold: you have %d. More at %s.", r.Gold, r.Balance, moment(r.NextAt))
	case Privacy:
		p.line("Your collection is %s.", map[bool]string{true: "public", false: "private"}[r.Public])
	case []Chest:
		p.chests(r)
	case []app.PlayerOffer:
		p.offers(r)
	case []Card:
		p.cards(r)
	case []ports.HeldCard:
		p.collection(r)
	case app.Open:
		p.open(r)
	case Trade:
		p.trade(r)
	case []Entry:
		p.timeline(r)
	case Verdict:
		p.verdict(r)
	case Demo:
		p.demo(r)
	default:
		panic(fmt.Sprintf("client: cannot print a %T", result))
	}
}

func (p *page) wallet(wallet app.Balances) {
	show := func(currency string, balance int64) {
		text := fmt.Sprintf("%d %s", balance, currency)
		if wallet.Paid.Get(currency) > 0 {
			text += fmt.Sprintf(", of which %d paid", wallet.Paid.Get(currency))
		}
		p.line("%s", text)
	}
	show(domain.Gold, wallet.Balance)
	for currency, balance := range wallet.Balances.All() {
		if currency != domain.Gold {
			show(currency, balance)
		}
	}
	if !wallet.Debts.IsZero() {
		p.line("A refund has left a debt of %s. Nothing can be spent or sold until income has paid it off.", wallet.Debts)
	}
}

func (p *page) ledger(lines []app.StatementLine) {
	p.line("%s, newest first", count(len(lines), "movement"))
	for _, line := range lines {
		amount := line.Amount
		if line.Type == "DEBIT" {
			amount = -amount
		}
		left := ""
		if line.BalanceAfter != nil {
			left = fmt.Sprint("leaves ", *line.BalanceAfter)
		}
		p.row(moment(line.CreatedAt), string(line.Reason), fmt.Sprintf("%+d %s", amount, line.Currency), left)
	}
}

func (p *page) chests(chests []Chest) {
	p.line("%s on sale", count(len(chests), "chest"))
	for _, chest := range chests {
		var terms []string
		if !chest.Bonus.IsZero() {
			terms = append(terms, labelled("bonus", chest.Bonus))
		}
		if chest.Limit.Count > 0 {
			terms = append(terms, chest.Limit.String())
		}
		p.row(chest.ID, chest.Name, priceText(chest.Price()), count(chest.CardsPerOpen, "card"), strings.Join(terms, ", "))
	}
}

// priceText counts a free chest in gold, as the first release did.
func priceText(price domain.Amounts) string {
	if price.IsZero() {
		return "0 gold"
	}
	return price.String()
}

func (p *page) offers(offers []app.PlayerOffer) {
	p.line("%s on sale", count(len(offers), "offer"))
	for _, offer := range offers {
		price := "free"
		if !offer.Cost.IsZero() {
			price = offer.Cost.String()
		}
		if offer.IsForMoney() {
			price = "real money, in a store"
		}
		var gives []string
		for currency, amount := range offer.Gives.Currencies.All() {
			gives = append(gives, fmt.Sprint(amount, " ", currency))
		}
		for cardID, copies := range offer.Gives.Cards.All() {
			gives = append(gives, fmt.Sprintf("%s x%d", cardID, copies))
		}
		p.row(offer.ID, offer.Name, price, "gives "+strings.Join(gives, ", "), leftText(offer.Limit))
	}
}

func leftText(status *domain.LimitStatus) string {
	if status == nil {
		return ""
	}
	text := fmt.Sprintf("%d left of %s", status.Left, status.Limit)
	if status.RenewsAt != nil {
		text += ", renews " + moment(*status.RenewsAt)
	}
	return text
}

func (p *page) cards(cards []Card) {
	p.line("%s in the catalog", count(len(cards), "card"))
	for _, card := range cards {
		held := fmt.Sprintf("%d of %d", card.Copies, card.MaxCopies)
		p.row(card.ID, card.Rarity, card.Name, held, labelled("craft for", card.CraftCost), labelled("sell for", card.SellFor))
	}
}

func (p *page) collection(cards []ports.HeldCard) {
	p.line("%s", count(len(cards), "card"))
	for _, card := range cards {
		copies := ""
		if card.Copies > 1 {
			copies = fmt.Sprint("x", card.Copies)
		}
		p.row(card.Rarity, card.Name, card.ObtainedAt.Local().Format(time.DateOnly), copies)
	}
}

func (p *page) open(open app.Open) {
	paidIn := domain.Gold
	for currency := range open.Spent.All() {
		paidIn = currency
	}
	p.line("Opened %s for %s: %d left.", open.ChestID, priceText(open.Spent), open.Balances.Get(paidIn))
	if open.Variant != "" {
		p.line("It is a special one: %s.", open.Variant)
	}
	for _, item := range open.Items {
		text := itemText(item)
		if item.Featured {
			text += " (featured)"
		}
		p.row(item.Rarity, text)
	}
	if open.Received != domain.Amount(domain.Gold, open.ConvertedGold) {
		p.line("Received %s.", open.Received)
	}
	if !open.Dropped.IsZero() {
		p.line("Lost to a cap: %s.", open.Dropped)
	}
}

func itemText(item app.OpenItem) string {
	if item.Name != nil && item.OutcomeType == "COPY" {
		return *item.Name + " (copy)"
	}
	if item.Name != nil {
		return *item.Name
	}
	paid := item.Converted
	if item.ConvertedGold != nil {
		paid = paid.Plus(domain.Amount(domain.Gold, *item.ConvertedGold))
	}
	if item.DrawnCardID != "" {
		return fmt.Sprintf("no room for %s: +%s", item.DrawnCardID, priceText(paid))
	}
	return "none left to find: +" + priceText(paid)
}

func (p *page) trade(trade Trade) {
	switch trade.Action {
	case Craft:
		p.line("Crafted %s x%d for %s.", trade.ID, trade.Count, trade.Spent)
	case Sell:
		p.line("Sold %s x%d for %s.", trade.ID, trade.Count, trade.Received)
	default:
		p.line("Bought %s x%d for %s.", trade.ID, trade.Count, trade.Spent)
	}
	for currency, balance := range trade.Balances.All() {
		change := trade.Received.Get(currency) - trade.Spent.Get(currency)
		if change != 0 {
			p.row(fmt.Sprintf("%+d %s", change, currency), fmt.Sprint("you have ", balance))
		}
	}
	for _, move := range trade.Moves {
		p.row(fmt.Sprintf("%+d %s", move.Delta, move.CardID), fmt.Sprint("you have ", trade.Cards.Get(move.CardID)))
	}
}
