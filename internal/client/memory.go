package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const loginFileFormat = 1

// Memory is what the client keeps between commands. The zero value keeps it only
// while the process lives.
type Memory struct {
	Format int    `json:"baule_login"`
	Login  *Login `json:"login,omitempty"`
	// Players outlives a login, so that logging in again loses no pending order.
	Players map[string]*playerMemory `json:"players,omitempty"`

	path string
	lock *flock.Flock
}

// Login is who is logged in, and where.
type Login struct {
	Server       string `json:"server"`
	UserID       int64  `json:"user_id"`
	Email        string `json:"email"`
	Nickname     string `json:"nickname"`
	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`
}

type playerMemory struct {
	Pending *pendingOrder `json:"pending_order,omitempty"`
	// PendingOpen is Pending as the first release saves it.
	PendingOpen *pendingOpen `json:"pending_open,omitempty"`
	// ClientSeeds has the seeds that this client chose, by commitment.
	ClientSeeds map[string]string `json:"client_seeds,omitempty"`
}

type pendingOpen struct {
	ChestID string `json:"chest_id"`
	Key     string `json:"key"`
}

// DefaultLoginFile is a file in the user's configuration folder.
func DefaultLoginFile() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("%w: give --login-file", err)
	}
	return filepath.Join(dir, "baule", "login.json"), nil
}

// OpenMemory reads the login file and holds it until Close. Commands take turns,
// so that none mistakes another's order for an interrupted one, or spends a
// refresh token twice. It calls waiting if it has to wait.
func OpenMemory(ctx context.Context, path string, waiting func()) (*Memory, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	m := &Memory{path: path, lock: flock.New(path + ".lock")}
	locked, err := m.lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = m.lock.TryLockContext(ctx, 50*time.Millisecond)
	}
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && len(data) == 0) {
		return m, nil
	}
	if err == nil && (json.Unmarshal(data, m) != nil || m.Format != loginFileFormat) {
		err = fmt.Errorf("%s is not a login file of this client: delete it, or give another --login-file", path)
	}
	if err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

// Close lets the next command have the file.
func (m *Memory) Close() error { return m.lock.Unlock() }

// player returns what is kept of the logged-in player. The email is part of the
// key because a server on the memory store gives out the same ids after a restart.
func (m *Memory) player() *playerMemory {
	key := fmt.Sprint(m.Login.Server, " ", m.Login.UserID, " ", m.Login.Email)
	if m.Players == nil {
		m.Players = map[string]*playerMemory{}
	}
	if m.Players[key] == nil {
		m.Players[key] = new(playerMemory)
	}
	player := m.Players[key]
	if player.PendingOpen != nil && player.Pending == nil {
		player.Pending = &pendingOrder{Order{Action: OpenOne, ID: player.PendingOpen.ChestID, Count: 1}, player.PendingOpen.Key}
		player.PendingOpen = nil
	}
	return player
}

// save replaces the file in one step, with one that only its owner can read.
func (m *Memory) save() error {
	if m.path == "" {
		return nil
	}
	m.Format = loginFileFormat
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(m.path), filepath.Base(m.path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(append(data, '\n'))
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), m.path)
}
