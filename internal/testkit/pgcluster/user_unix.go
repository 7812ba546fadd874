//go:build unix

package pgcluster

import (
	"os"
	"os/exec"
	"syscall"
)

// immediateStop is PostgreSQL's "immediate shutdown".
const immediateStop = syscall.SIGQUIT

const nobody = 65534

// asUnprivileged hands dir and cmd to another user if this one is root, as whom
// PostgreSQL refuses to run.
func asUnprivileged(cmd *exec.Cmd, dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	// A Citus node looks for certificates in its home when it connects to another.
	cmd.Env = append(os.Environ(), "HOME="+dir)
	return os.Chown(dir, nobody, nobody)
}
