// Package content holds the data files that are built into the server: what each
// game plays with until a setting names another file.
package content

import _ "embed"

// Catalog is the default chest catalog, as YAML.
//
//go:embed catalog.yaml
var Catalog []byte
