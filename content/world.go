package content

import _ "embed" // for go:embed

// World is the default balance file of Contrabbandieri.
//
//go:embed world.yaml
var World []byte
