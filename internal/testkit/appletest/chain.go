package appletest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
)

// Flaw is one thing that is wrong with a chain or its signatures.
type Flaw string

// The flaws.
const (
	OtherRoot            Flaw = "another root"
	UnmarkedLeaf         Flaw = "a leaf without Apple's mark"
	UnmarkedIntermediate Flaw = "an intermediate without Apple's mark"
	IntermediateNotCA    Flaw = "an intermediate that is no authority"
	LeafUnderRoot        Flaw = "a leaf that the root signed itself"
	ExpiredLeaf          Flaw = "a leaf that ended with 2020"
	ShortChain           Flaw = "a chain without its root"
	WrongKey             Flaw = "a signature by another key than the leaf's"
	ES384                Flaw = "a signature with ES384"
)

var (
	leafMark         = asn1.ObjectIdentifier{1, 2, 840, 113635, 100, 6, 11, 1}
	intermediateMark = asn1.ObjectIdentifier{1, 2, 840, 113635, 100, 6, 2, 1}
)

type keyPair struct {
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
}

func newRoot() keyPair {
	root := keyPair{certificate: template("Test root", true, nil), key: newKey(elliptic.P256())}
	return issue(root.certificate, root.key, root)
}

// newChain returns the certificates from the leaf up, and the key that signs.
func newChain(root keyPair, flaw Flaw) ([][]byte, *ecdsa.PrivateKey) {
	intermediateTemplate := template("Test intermediate", true, intermediateMark)
	leafTemplate := template("Test leaf", false, leafMark)
	leafKey := newKey(elliptic.P256())
	switch flaw {
	case OtherRoot:
		root = newRoot()
	case UnmarkedLeaf:
		leafTemplate.ExtraExtensions = nil
	case UnmarkedIntermediate:
		intermediateTemplate.ExtraExtensions = nil
	case IntermediateNotCA:
		intermediateTemplate.IsCA = false
	case ExpiredLeaf:
		leafTemplate.NotAfter = newYear(2021)
	case ES384:
		leafKey = newKey(elliptic.P384())
	}

	intermediate := issue(intermediateTemplate, newKey(elliptic.P256()), root)
	leaf := issue(leafTemplate, leafKey, intermediate)
	chain := [][]byte{leaf.certificate.Raw, intermediate.certificate.Raw, root.certificate.Raw}
	switch flaw {
	case LeafUnderRoot:
		chain[0] = issue(leafTemplate, leafKey, root).certificate.Raw
	case ShortChain:
		chain = chain[:2]
	case WrongKey:
		leafKey = newKey(elliptic.P256())
	}
	return chain, leafKey
}

func template(name string, isCA bool, mark asn1.ObjectIdentifier) *x509.Certificate {
	certificate := &x509.Certificate{
		Subject:               pkix.Name{CommonName: name},
		NotBefore:             newYear(2020),
		NotAfter:              newYear(2040),
		BasicConstraintsValid: true,
		IsCA:                  isCA,
		KeyUsage:              x509.KeyUsageDigitalSignature,
	}
	if isCA {
		certificate.KeyUsage = x509.KeyUsageCertSign
	}
	if mark != nil {
		certificate.ExtraExtensions = []pkix.Extension{{Id: mark, Value: asn1.NullBytes}}
	}
	return certificate
}

func issue(template *x509.Certificate, key *ecdsa.PrivateKey, parent keyPair) keyPair {
	der := expect.Must(x509.CreateCertificate(rand.Reader, template, parent.certificate, &key.PublicKey, parent.key))
	return keyPair{certificate: expect.Must(x509.ParseCertificate(der)), key: key}
}

func newKey(curve elliptic.Curve) *ecdsa.PrivateKey {
	return expect.Must(ecdsa.GenerateKey(curve, rand.Reader))
}

func newYear(year int) time.Time {
	return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
}
