//go:build !unix

package pgcluster

import (
	"os"
	"os/exec"
)

var immediateStop = os.Kill

func asUnprivileged(*exec.Cmd, string) error { return nil }
