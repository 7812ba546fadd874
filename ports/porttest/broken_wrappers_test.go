package porttest

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// Each method of these stores passes its call to the memory store, through the store's flaw.

// wholeChestStore is a chest store with every optional interface.
type wholeChestStore interface {
	ports.ChestStore
	ports.ReceiptStore
	CardTamperer
}

type brokenAccounts struct {
	ports.AccountStore
	flaw flaw
}

func (s brokenAccounts) Do(ctx context.Context, work func(context.Context) error) error {
	return through(s.flaw, "Do", s.AccountStore.Do)(ctx, work)
}

func (s brokenAccounts) AfterCommit(ctx context.Context, then func(context.Context)) {
	through(s.flaw, "AfterCommit", s.AccountStore.AfterCommit)(ctx, then)
}

func (s brokenAccounts) Secret(ctx context.Context, name, candidate string) (string, error) {
	return through(s.flaw, "Secret", s.AccountStore.Secret)(ctx, name, candidate)
}

func (s brokenAccounts) CreateUser(ctx context.Context, user *account.User) error {
	return through(s.flaw, "CreateUser", s.AccountStore.CreateUser)(ctx, user)
}

func (s brokenAccounts) User(ctx context.Context, id int64) (account.User, error) {
	return through(s.flaw, "User", s.AccountStore.User)(ctx, id)
}

func (s brokenAccounts) Access(ctx context.Context, id int64) (account.Access, error) {
	return through(s.flaw, "Access", s.AccountStore.Access)(ctx, id)
}

func (s brokenAccounts) UserByEmail(ctx context.Context, key string) (account.User, error) {
	return through(s.flaw, "UserByEmail", s.AccountStore.UserByEmail)(ctx, key)
}

func (s brokenAccounts) UserByNickname(ctx context.Context, key string) (account.User, error) {
	return through(s.flaw, "UserByNickname", s.AccountStore.UserByNickname)(ctx, key)
}

func (s brokenAccounts) SearchUsers(ctx context.Context, prefix string, limit int) ([]account.User, error) {
	return through(s.flaw, "SearchUsers", s.AccountStore.SearchUsers)(ctx, prefix, limit)
}

func (s brokenAccounts) UpdateUser(ctx context.Context, id int64, change func(*account.User) error) (account.User, error) {
	return through(s.flaw, "UpdateUser", s.AccountStore.UpdateUser)(ctx, id, change)
}

func (s brokenAccounts) LockUser(ctx context.Context, id int64) (account.User, error) {
	return through(s.flaw, "LockUser", s.AccountStore.LockUser)(ctx, id)
}

func (s brokenAccounts) RecentStamps(ctx context.Context) ([]account.Identity, error) {
	return through(s.flaw, "RecentStamps", s.AccountStore.RecentStamps)(ctx)
}

func (s brokenAccounts) CreateLogin(ctx context.Context, login account.Login) error {
	return through(s.flaw, "CreateLogin", s.AccountStore.CreateLogin)(ctx, login)
}

func (s brokenAccounts) Login(ctx context.Context, id []byte) (account.Login, error) {
	return through(s.flaw, "Login", s.AccountStore.Login)(ctx, id)
}

func (s brokenAccounts) Logins(ctx context.Context, userID int64) ([]account.Login, error) {
	return through(s.flaw, "Logins", s.AccountStore.Logins)(ctx, userID)
}

func (s brokenAccounts) UpdateLogin(ctx context.Context, id []byte, change func(*account.Login) error) error {
	return through(s.flaw, "UpdateLogin", s.AccountStore.UpdateLogin)(ctx, id, change)
}

func (s brokenAccounts) DeleteLogin(ctx context.Context, id []byte) error {
	return through(s.flaw, "DeleteLogin", s.AccountStore.DeleteLogin)(ctx, id)
}

func (s brokenAccounts) DeleteLogins(ctx context.Context, userID int64) error {
	return through(s.flaw, "DeleteLogins", s.AccountStore.DeleteLogins)(ctx, userID)
}

func (s brokenAccounts) RecordChange(ctx context.Context, change ports.AdminChange, receipt *ports.Receipt) error {
	return through(s.flaw, "RecordChange", s.AccountStore.RecordChange)(ctx, change, receipt)
}

func (s brokenAccounts) AdminReceipt(ctx context.Context, key string) (*ports.Receipt, error) {
	return through(s.flaw, "AdminReceipt", s.AccountStore.AdminReceipt)(ctx, key)
}

func (s brokenAccounts) AdminChanges(ctx context.Context, userID int64, page ports.Page) ([]ports.AdminChange, error) {
	return through(s.flaw, "AdminChanges", s.AccountStore.AdminChanges)(ctx, userID, page)
}

func (s brokenAccounts) EraseNotes(ctx context.Context, userID int64) error {
	return through(s.flaw, "EraseNotes", s.AccountStore.EraseNotes)(ctx, userID)
}

type brokenChests struct {
	wholeChestStore
	flaw flaw
}

func (s brokenChests) Do(ctx context.Context, work func(context.Context) error) error {
	return through(s.flaw, "Do", s.wholeChestStore.Do)(ctx, work)
}

func (s brokenChests) AfterCommit(ctx context.Context, then func(context.Context)) {
	through(s.flaw, "AfterCommit", s.wholeChestStore.AfterCommit)(ctx, then)
}

func (s brokenChests) CreatePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return through(s.flaw, "CreatePlayer", s.wholeChestStore.CreatePlayer)(ctx, change)
}

func (s brokenChests) LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*ports.PlayerRecord, error) {
	return through(s.flaw, "LoadPlayer", s.wholeChestStore.LoadPlayer)(ctx, userID, catalog, key)
}

func (s brokenChests) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return through(s.flaw, "SavePlayer", s.wholeChestStore.SavePlayer)(ctx, change)
}

func (s brokenChests) SuspendPlayer(ctx context.Context, userID int64, suspended bool) error {
	return through(s.flaw, "SuspendPlayer", s.wholeChestStore.SuspendPlayer)(ctx, userID, suspended)
}

func (s brokenChests) ErasePlayer(ctx context.Context, userID int64) error {
	return through(s.flaw, "ErasePlayer", s.wholeChestStore.ErasePlayer)(ctx, userID)
}

func (s brokenChests) ExposeSeeds(ctx context.Context) error {
	return through(s.flaw, "ExposeSeeds", s.wholeChestStore.ExposeSeeds)(ctx)
}

func (s brokenChests) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	return through(s.flaw, "Collection", s.wholeChestStore.Collection)(ctx, userID)
}

func (s brokenChests) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	return through(s.flaw, "Transactions", s.wholeChestStore.Transactions)(ctx, userID, page)
}

func (s brokenChests) Opens(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredOpen, error) {
	return through(s.flaw, "Opens", s.wholeChestStore.Opens)(ctx, userID, page)
}

func (s brokenChests) RevealedSeeds(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredSeed, error) {
	return through(s.flaw, "RevealedSeeds", s.wholeChestStore.RevealedSeeds)(ctx, userID, page)
}

func (s brokenChests) OpenOwner(ctx context.Context, openID string) (int64, error) {
	return through(s.flaw, "OpenOwner", s.wholeChestStore.OpenOwner)(ctx, openID)
}

func (s brokenChests) Totals(ctx context.Context, from time.Time) (ports.Tallies, error) {
	return through(s.flaw, "Totals", s.wholeChestStore.Totals)(ctx, from)
}

func (s brokenChests) Discrepancies(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error) {
	return through(s.flaw, "Discrepancies", s.wholeChestStore.Discrepancies)(ctx, users, limit)
}

func (s brokenChests) CatalogState(ctx context.Context) (ports.CatalogState, error) {
	return through(s.flaw, "CatalogState", s.wholeChestStore.CatalogState)(ctx)
}

func (s brokenChests) LockCatalogs(ctx context.Context) (ports.CatalogState, error) {
	return through(s.flaw, "LockCatalogs", s.wholeChestStore.LockCatalogs)(ctx)
}

func (s brokenChests) PublishCatalog(ctx context.Context, catalog *domain.Catalog, at time.Time) error {
	return through(s.flaw, "PublishCatalog", s.wholeChestStore.PublishCatalog)(ctx, catalog, at)
}

func (s brokenChests) SetCatalogFile(ctx context.Context, version string) error {
	return through(s.flaw, "SetCatalogFile", s.wholeChestStore.SetCatalogFile)(ctx, version)
}

func (s brokenChests) CatalogSpec(ctx context.Context, version string) (domain.CatalogSpec, error) {
	return through(s.flaw, "CatalogSpec", s.wholeChestStore.CatalogSpec)(ctx, version)
}

func (s brokenChests) CatalogVersion(ctx context.Context, version string) (ports.CatalogVersion, error) {
	return through(s.flaw, "CatalogVersion", s.wholeChestStore.CatalogVersion)(ctx, version)
}

func (s brokenChests) CatalogVersions(ctx context.Context, page ports.Page) ([]ports.CatalogVersion, error) {
	return through(s.flaw, "CatalogVersions", s.wholeChestStore.CatalogVersions)(ctx, page)
}

func (s brokenChests) Receipt(ctx context.Context, userID int64, key string) (*ports.Receipt, error) {
	return through(s.flaw, "Receipt", s.wholeChestStore.Receipt)(ctx, userID, key)
}

func (s brokenChests) SaveReceipt(ctx context.Context, userID int64, receipt ports.Receipt, at time.Time) error {
	return through(s.flaw, "SaveReceipt", s.wholeChestStore.SaveReceipt)(ctx, userID, receipt, at)
}

func (s brokenChests) Receipts(ctx context.Context, userID int64, after string, limit int) ([]ports.Receipt, error) {
	return through(s.flaw, "Receipts", s.wholeChestStore.Receipts)(ctx, userID, after, limit)
}

type brokenSmuggling struct {
	ports.SmugglingStore
	flaw flaw
}

func (s brokenSmuggling) Do(ctx context.Context, work func(context.Context) error) error {
	return through(s.flaw, "Do", s.SmugglingStore.Do)(ctx, work)
}

func (s brokenSmuggling) AfterCommit(ctx context.Context, then func(context.Context)) {
	through(s.flaw, "AfterCommit", s.SmugglingStore.AfterCommit)(ctx, then)
}

func (s brokenSmuggling) CreateSmuggler(ctx context.Context, name string, change *ports.SmugglerChange) error {
	return through(s.flaw, "CreateSmuggler", s.SmugglingStore.CreateSmuggler)(ctx, name, change)
}

func (s brokenSmuggling) Smuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	return through(s.flaw, "Smuggler", s.SmugglingStore.Smuggler)(ctx, userID)
}

func (s brokenSmuggling) LockSmuggler(ctx context.Context, userID int64) (*ports.Smuggler, error) {
	return through(s.flaw, "LockSmuggler", s.SmugglingStore.LockSmuggler)(ctx, userID)
}

func (s brokenSmuggling) SaveSmuggler(ctx context.Context, change *ports.SmugglerChange) error {
	return through(s.flaw, "SaveSmuggler", s.SmugglingStore.SaveSmuggler)(ctx, change)
}

func (s brokenSmuggling) SmugglerReceipt(ctx context.Context, userID int64, key string) (*ports.Receipt, error) {
	return through(s.flaw, "SmugglerReceipt", s.SmugglingStore.SmugglerReceipt)(ctx, userID, key)
}

func (s brokenSmuggling) LabelSmuggler(ctx context.Context, userID int64, name string, suspended bool) error {
	return through(s.flaw, "LabelSmuggler", s.SmugglingStore.LabelSmuggler)(ctx, userID, name, suspended)
}

func (s brokenSmuggling) EraseSmugglerReceipts(ctx context.Context, userID int64) error {
	return through(s.flaw, "EraseSmugglerReceipts", s.SmugglingStore.EraseSmugglerReceipts)(ctx, userID)
}

func (s brokenSmuggling) Stocks(ctx context.Context, cityID string) (map[smuggling.Stall]smuggling.Stock, error) {
	return through(s.flaw, "Stocks", s.SmugglingStore.Stocks)(ctx, cityID)
}

func (s brokenSmuggling) LockStock(ctx context.Context, stall smuggling.Stall) (smuggling.Stock, error) {
	return through(s.flaw, "LockStock", s.SmugglingStore.LockStock)(ctx, stall)
}

func (s brokenSmuggling) SaveStock(ctx context.Context, stall smuggling.Stall, stock smuggling.Stock) error {
	return through(s.flaw, "SaveStock", s.SmugglingStore.SaveStock)(ctx, stall, stock)
}

func (s brokenSmuggling) Missions(ctx context.Context, cityID string) ([]smuggling.Mission, error) {
	return through(s.flaw, "Missions", s.SmugglingStore.Missions)(ctx, cityID)
}

func (s brokenSmuggling) Mission(ctx context.Context, id string) (smuggling.Mission, error) {
	return through(s.flaw, "Mission", s.SmugglingStore.Mission)(ctx, id)
}

func (s brokenSmuggling) ChangeMissions(ctx context.Context, posted, removed []smuggling.Mission) error {
	return through(s.flaw, "ChangeMissions", s.SmugglingStore.ChangeMissions)(ctx, posted, removed)
}

func (s brokenSmuggling) Events(ctx context.Context) ([]smuggling.Event, error) {
	return through(s.flaw, "Events", s.SmugglingStore.Events)(ctx)
}

func (s brokenSmuggling) ChangeEvents(ctx context.Context, started, ended []smuggling.Event) error {
	return through(s.flaw, "ChangeEvents", s.SmugglingStore.ChangeEvents)(ctx, started, ended)
}

func (s brokenSmuggling) SmugglerLedger(ctx context.Context, userID int64, page ports.Page) ([]ports.SmugglerEntry, error) {
	return through(s.flaw, "SmugglerLedger", s.SmugglingStore.SmugglerLedger)(ctx, userID, page)
}

func (s brokenSmuggling) SmugglerRuns(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredRun, error) {
	return through(s.flaw, "SmugglerRuns", s.SmugglingStore.SmugglerRuns)(ctx, userID, page)
}

func (s brokenSmuggling) RunOwner(ctx context.Context, runID string) (int64, error) {
	return through(s.flaw, "RunOwner", s.SmugglingStore.RunOwner)(ctx, runID)
}

func (s brokenSmuggling) RunsCompleting(ctx context.Context, from, until time.Time) ([]ports.StoredRun, error) {
	return through(s.flaw, "RunsCompleting", s.SmugglingStore.RunsCompleting)(ctx, from, until)
}

func (s brokenSmuggling) SmugglingDiscrepancies(ctx context.Context, users ports.UserRange, limit int) ([]ports.Discrepancy, error) {
	return through(s.flaw, "SmugglingDiscrepancies", s.SmugglingStore.SmugglingDiscrepancies)(ctx, users, limit)
}

func (s brokenSmuggling) TopStandings(ctx context.Context, board ports.Board, limit int) ([]ports.Standing, error) {
	return through(s.flaw, "TopStandings", s.SmugglingStore.TopStandings)(ctx, board, limit)
}

func (s brokenSmuggling) StandingsOf(ctx context.Context, playerIDs []int64) ([]ports.Standing, error) {
	return through(s.flaw, "StandingsOf", s.SmugglingStore.StandingsOf)(ctx, playerIDs)
}

func (s brokenSmuggling) StandingsAfter(ctx context.Context, playerID int64, limit int) ([]ports.Standing, error) {
	return through(s.flaw, "StandingsAfter", s.SmugglingStore.StandingsAfter)(ctx, playerID, limit)
}

type brokenMisfortune struct {
	ports.MisfortuneStore
	flaw flaw
}

func (s brokenMisfortune) Do(ctx context.Context, work func(context.Context) error) error {
	return through(s.flaw, "Do", s.MisfortuneStore.Do)(ctx, work)
}

func (s brokenMisfortune) AfterCommit(ctx context.Context, then func(context.Context)) {
	through(s.flaw, "AfterCommit", s.MisfortuneStore.AfterCommit)(ctx, then)
}

func (s brokenMisfortune) KeepMisfortuneDeck(ctx context.Context, deck *misfortune.Deck) ([]misfortune.Card, error) {
	return through(s.flaw, "KeepMisfortuneDeck", s.MisfortuneStore.KeepMisfortuneDeck)(ctx, deck)
}

func (s brokenMisfortune) MisfortunePicture(ctx context.Context, path string) (misfortune.Picture, error) {
	return through(s.flaw, "MisfortunePicture", s.MisfortuneStore.MisfortunePicture)(ctx, path)
}

func (s brokenMisfortune) CreateMisfortuneGame(ctx context.Context, game *misfortune.Game) error {
	return through(s.flaw, "CreateMisfortuneGame", s.MisfortuneStore.CreateMisfortuneGame)(ctx, game)
}

func (s brokenMisfortune) MisfortuneGame(ctx context.Context, userID, id int64) (*misfortune.Game, error) {
	return through(s.flaw, "MisfortuneGame", s.MisfortuneStore.MisfortuneGame)(ctx, userID, id)
}

func (s brokenMisfortune) UpdateMisfortuneGame(ctx context.Context, userID, id int64, play func(*misfortune.Game) error) error {
	return through(s.flaw, "UpdateMisfortuneGame", s.MisfortuneStore.UpdateMisfortuneGame)(ctx, userID, id, play)
}

func (s brokenMisfortune) MisfortuneGames(ctx context.Context, userID int64, filter ports.MisfortuneFilter) ([]*misfortune.Game, error) {
	return through(s.flaw, "MisfortuneGames", s.MisfortuneStore.MisfortuneGames)(ctx, userID, filter)
}

func (s brokenMisfortune) DeleteMisfortuneGames(ctx context.Context, userID int64) error {
	return through(s.flaw, "DeleteMisfortuneGames", s.MisfortuneStore.DeleteMisfortuneGames)(ctx, userID)
}

func (s brokenMisfortune) DeleteMisfortuneDemos(ctx context.Context, startedBefore time.Time) error {
	return through(s.flaw, "DeleteMisfortuneDemos", s.MisfortuneStore.DeleteMisfortuneDemos)(ctx, startedBefore)
}

type brokenJobs struct {
	ports.JobStore
	flaw flaw
}

func (s brokenJobs) Do(ctx context.Context, work func(context.Context) error) error {
	return through(s.flaw, "Do", s.JobStore.Do)(ctx, work)
}

func (s brokenJobs) AfterCommit(ctx context.Context, then func(context.Context)) {
	through(s.flaw, "AfterCommit", s.JobStore.AfterCommit)(ctx, then)
}

func (s brokenJobs) ClaimJob(ctx context.Context, name string, period time.Time) (time.Time, bool, error) {
	return through(s.flaw, "ClaimJob", s.JobStore.ClaimJob)(ctx, name, period)
}
