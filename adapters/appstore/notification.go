package appstore

import (
	"cmp"
	"context"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

var noticeKinds = map[string]domain.NoticeKind{
	"ONE_TIME_CHARGE": domain.Charged,
	"REFUND":          domain.Refunded,
	"REFUND_REVERSED": domain.Reversed,
}

type notification struct {
	envelope
	Type string `json:"notificationType"`
	// Apple sets one of these, depending on the type.
	Data                  *details `json:"data"`
	Summary               *details `json:"summary"`
	ExternalPurchaseToken *details `json:"externalPurchaseToken"`
	AppData               *details `json:"appData"`
}

type details struct {
	AppID              int64  `json:"appAppleId"`
	BundleID           string `json:"bundleId"`
	Environment        string `json:"environment"`
	SignedTransaction  string `json:"signedTransactionInfo"`
	ExternalPurchaseID string `json:"externalPurchaseId"`
}

func (s *store) Notification(_ context.Context, signedPayload string) (*domain.Notice, error) {
	var received notification
	err := s.verify(signedPayload, &received)
	if err != nil {
		return nil, err
	}
	about := received.details()
	err = s.checkApp(about.BundleID, about.Environment)
	if err != nil {
		return nil, err
	}
	// Apple leaves the app's id out in the sandbox.
	if s.options.AppID != 0 && about.Environment == production && about.AppID != s.options.AppID {
		return nil, ports.ErrBadTransaction.Saying("the notification is for another app id, %d", about.AppID)
	}
	kind, movesMoney := noticeKinds[received.Type]
	if !movesMoney {
		return nil, nil
	}

	bought, err := s.readTransaction(about.SignedTransaction)
	if err != nil {
		return nil, err
	}
	if bought.Environment != about.Environment {
		return nil, ports.ErrBadTransaction.Saying("the notification and its transaction are from different environments")
	}
	if !bought.isOneTime() || bought.isShared() {
		return nil, nil
	}
	notice, err := bought.notice(kind, received.signedAt(s.options.Clock))
	if err != nil {
		return nil, err
	}
	return &notice, nil
}

func (n notification) details() details {
	found := cmp.Or(n.Data, n.Summary, n.ExternalPurchaseToken, n.AppData, &details{})
	about := *found
	if found == n.ExternalPurchaseToken {
		// This kind has no field for its environment.
		about.Environment = production
		if strings.HasPrefix(about.ExternalPurchaseID, "SANDBOX") {
			about.Environment = sandbox
		}
	}
	return about
}
