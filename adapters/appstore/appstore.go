// Package appstore reads what Apple's App Store has signed. It makes no request.
package appstore

import (
	"crypto/x509"

	"github.com/baule-game/baule/ports"
)

// The environments in which Apple itself signs.
const (
	production = "Production"
	sandbox    = "Sandbox"
)

// Options name one app.
type Options struct {
	BundleID string
	// AppID is the app's Apple ID. If it is set, notifications from production must name it.
	AppID int64
	// Roots replace Apple Root CA - G3, unless they are nil.
	Roots *x509.CertPool
	Clock ports.Clock
}

type store struct {
	options Options
	// rootFingerprint is what is trusted without [Options.Roots].
	rootFingerprint string
}

// New returns a reader for one app, in production and in the sandbox.
func New(options Options) ports.AppStore {
	return &store{options: options, rootFingerprint: appleRootFingerprint}
}

func (s *store) checkApp(bundleID, environment string) error {
	if bundleID == "" || bundleID != s.options.BundleID {
		return ports.ErrBadTransaction.Saying("the signed data is for another bundle, %.100q", bundleID)
	}
	if environment != production && environment != sandbox {
		return ports.ErrBadTransaction.Saying("the environment is %.100q, not Production or Sandbox", environment)
	}
	return nil
}
