package appstore

import (
	"crypto"
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	// appleRootFingerprint is the SHA-256 of Apple Root CA - G3, which is valid until 30 April 2039.
	appleRootFingerprint = "63343abfb89a6a03ebb57e9b3f5fa7be7c4f5c756f3017b3a8c488c3653e9179"

	chainLength = 3
	// dateTolerance is how far outside a certificate's validity Apple's own libraries accept a date.
	dateTolerance = time.Minute
)

// Apple's root also vouches for keys that any developer can hold. Only these extensions tell the App Store's apart.
var (
	leafMark         = asn1.ObjectIdentifier{1, 2, 840, 113635, 100, 6, 11, 1}
	intermediateMark = asn1.ObjectIdentifier{1, 2, 840, 113635, 100, 6, 2, 1}
)

// trustedKey returns the key of the leaf in an x5c header, if it was the App Store's at that time.
func (s *store) trustedKey(x5c any, at time.Time) (crypto.PublicKey, error) {
	chain, err := parseChain(x5c)
	if err != nil {
		return nil, err
	}
	leaf, intermediate, root := chain[0], chain[1], chain[2]
	roots, err := s.trustedRoots(root)
	if err != nil {
		return nil, err
	}
	err = checkPath(leaf, intermediate, roots, at)
	if err != nil {
		return nil, err
	}
	if !hasMark(leaf, leafMark) || !hasMark(intermediate, intermediateMark) {
		return nil, ports.ErrBadTransaction.Saying("a certificate lacks the App Store's mark")
	}
	return leaf.PublicKey, nil
}

func parseChain(x5c any) ([]*x509.Certificate, error) {
	entries, _ := x5c.([]any)
	if len(entries) != chainLength {
		return nil, ports.ErrBadTransaction.Saying("the signature does not come with a chain of %d certificates", chainLength)
	}
	var chain []*x509.Certificate
	for _, entry := range entries {
		text, _ := entry.(string)
		der, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return nil, ports.ErrBadTransaction.Saying("a certificate is not base64")
		}
		certificate, err := x509.ParseCertificate(der)
		if err != nil {
			return nil, ports.ErrBadTransaction.Saying("a certificate cannot be read").Because(err)
		}
		chain = append(chain, certificate)
	}
	return chain, nil
}

func (s *store) trustedRoots(offered *x509.Certificate) (*x509.CertPool, error) {
	if s.options.Roots != nil {
		return s.options.Roots, nil
	}
	fingerprint := sha256.Sum256(offered.Raw)
	if hex.EncodeToString(fingerprint[:]) != s.rootFingerprint {
		return nil, ports.ErrBadTransaction.Saying("the chain's root is not Apple Root CA - G3")
	}
	roots := x509.NewCertPool()
	roots.AddCert(offered)
	return roots, nil
}

func checkPath(leaf, intermediate *x509.Certificate, roots *x509.CertPool, at time.Time) error {
	options := x509.VerifyOptions{
		Roots:         roots,
		Intermediates: x509.NewCertPool(),
		KeyUsages:     []x509.ExtKeyUsage{x509.ExtKeyUsageAny},
	}
	options.Intermediates.AddCert(intermediate)
	// A shorter path would leave out the intermediate, whose mark would then prove nothing.
	usesIntermediate := func(path []*x509.Certificate) bool { return len(path) == chainLength }

	var failure error
	for _, shift := range []time.Duration{0, -dateTolerance, dateTolerance} {
		options.CurrentTime = at.Add(shift)
		paths, err := leaf.Verify(options)
		if slices.ContainsFunc(paths, usesIntermediate) {
			return nil
		}
		if shift == 0 {
			failure = err
		}
	}
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](failure)
	if isInvalid && invalid.Reason == x509.Expired {
		return ports.ErrBadTransaction.Saying("a certificate was not valid at the signed date")
	}
	return ports.ErrBadTransaction.Saying("the chain does not lead to a trusted root").Because(failure)
}

func hasMark(certificate *x509.Certificate, mark asn1.ObjectIdentifier) bool {
	return slices.ContainsFunc(certificate.Extensions, func(extension pkix.Extension) bool { return extension.Id.Equal(mark) })
}
