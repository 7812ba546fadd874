// Package instance runs the server as a child process, for tests and the load
// tool, which need to kill it.
package instance

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// Instance is a running server.
type Instance struct {
	URL string
	// LogPath is a file with all that it has printed.
	LogPath string
	cmd     *exec.Cmd
	exited  chan struct{}
	exitErr error
}

// Launch starts command in dir, on a free loopback port unless settings has a
// PORT. Each setting is "NAME=value"; none is inherited.
func Launch(dir string, command []string, settings ...string) (*Instance, error) {
	log, err := os.CreateTemp(dir, "server-*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	i := &Instance{LogPath: log.Name(), cmd: exec.Command(command[0], command[1:]...), exited: make(chan struct{})}
	i.cmd.Dir, i.cmd.Stdout, i.cmd.Stderr = dir, log, log
	i.cmd.Env = append([]string{"HOST=127.0.0.1", "PORT=0"}, settings...)
	if err := i.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		i.exitErr = i.cmd.Wait()
		close(i.exited)
	}()
	return i, nil
}

// Start is [Launch] and [Instance.Await].
func Start(dir string, command []string, settings ...string) (*Instance, error) {
	i, err := Launch(dir, command, settings...)
	if err != nil {
		return nil, err
	}
	return i, i.Await()
}

// Await returns once the server listens, or with its output if it never does.
func (i *Instance) Await() error {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); {
		if address := i.Logged("listening", "address"); address != "" {
			i.URL = "http://" + address
			return nil
		}
		select {
		case <-i.exited:
			return fmt.Errorf("the server ended with %w: %s", cmp.Or(i.exitErr, errors.New("no error")), i.Output())
		case <-time.After(10 * time.Millisecond):
		}
	}
	i.Kill()
	return fmt.Errorf("the server did not start: %s", i.Output())
}

// Logged returns a text field of the first log line with this message, or "".
func (i *Instance) Logged(message, field string) string {
	log, err := os.Open(i.LogPath)
	if err != nil {
		return ""
	}
	defer log.Close()
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var line map[string]any
		if json.Unmarshal(lines.Bytes(), &line) == nil && line["msg"] == message {
			value, _ := line[field].(string)
			return value
		}
	}
	return ""
}

// Output is all that the server has printed.
func (i *Instance) Output() string {
	output, _ := os.ReadFile(i.LogPath)
	return string(output)
}

// PID is the process id.
func (i *Instance) PID() int { return i.cmd.Process.Pid }

// Kill is kill -9. It may be called again.
func (i *Instance) Kill() {
	_ = i.cmd.Process.Kill()
	<-i.exited
}

// Stop sends SIGTERM, and returns how the process ended.
func (i *Instance) Stop() error {
	if err := i.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	<-i.exited
	return i.exitErr
}
