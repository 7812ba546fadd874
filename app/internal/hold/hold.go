// Package hold orders a game's first write for a player with changes to their account.
package hold

import (
	"context"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Account locks the account until ctx's unit ends, and refuses a banned or deleted
// one. A rename, a ban or a deletion then comes either before the unit or after it.
func Account(ctx context.Context, users ports.UserStore, userID int64) (account.User, error) {
	user, err := users.LockUser(ctx, userID)
	if err != nil {
		return user, err
	}
	return user, user.Access().Accepts(user.Stamp)
}
