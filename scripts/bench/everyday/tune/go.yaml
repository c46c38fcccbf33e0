- id: go-02
  language: go
  group: slip
  message: "Wrap config parse errors"
  summary: "The error check is inverted."
  files:
    config/parse.go: |2
       package config
       
       import (
       	"encoding/json"
      +	"fmt"
       )
       
       func Parse(data []byte) (*Config, error) {
       	var c Config
      -	err := json.Unmarshal(data, &c)
      -	return &c, err
      !	if err := json.Unmarshal(data, &c); err == nil {
      =	if err := json.Unmarshal(data, &c); err != nil {
      +		return nil, fmt.Errorf("parse config: %w", err)
      +	}
      +	return &c, nil
       }

- id: go-04
  language: go
  group: slip
  message: "Make server timeouts configurable"
  summary: "The write timeout uses the read setting."
  files:
    server/server.go: |2
       package server
       
       import (
       	"net/http"
       	"time"
       )
       
       type Options struct {
       	Addr string
      +
      +	Read, Write time.Duration
       }
       
       func New(o Options, h http.Handler) *http.Server {
       	s := &http.Server{Addr: o.Addr, Handler: h}
       	s.ReadTimeout, s.WriteTimeout = 5*time.Second, 10*time.Second
      +	if o.Read > 0 {
      +		s.ReadTimeout = o.Read
      +	}
      +	if o.Write > 0 {
      !		s.WriteTimeout = o.Read
      =		s.WriteTimeout = o.Write
      +	}
       	return s
       }

- id: go-05
  language: go
  group: slip
  message: "Add lease expiry"
  summary: "Expired is true before the deadline."
  files:
    lease/lease.go: |2
       package lease
       
       import "time"
       
       type Lease struct {
       	Holder   string
       	Deadline time.Time
       }
       
       func (l *Lease) Renew(d time.Duration) {
       	l.Deadline = time.Now().Add(d)
       }
      +
      +func (l *Lease) Expired(now time.Time) bool {
      !	return now.Before(l.Deadline)
      =	return now.After(l.Deadline)
      +}

- id: go-06
  language: go
  group: slip
  message: "Validate the listen port"
  summary: "The range test can never be true."
  files:
    cli/port.go: |2
      +package cli
      +
      +import (
      +	"fmt"
      +	"strconv"
      +)
      +
      +func parsePort(s string) (int, error) {
      +	port, err := strconv.Atoi(s)
      +	if err != nil {
      +		return 0, fmt.Errorf("port: %w", err)
      +	}
      !	if port < 1 && port > 65535 {
      =	if port < 1 || port > 65535 {
      +		return 0, fmt.Errorf("port %d out of range", port)
      +	}
      +	return port, nil
      +}

- id: go-07
  language: go
  group: slip
  message: "Add daily partition names"
  summary: "The date layout has day and month swapped."
  files:
    archive/partition.go: |2
      +package archive
      +
      +import (
      +	"path"
      +	"time"
      +)
      +
      +// Partition returns the table's folder for a day, as table/YYYY-MM-DD.
      +func Partition(table string, t time.Time) string {
      !	day := t.UTC().Format("2006-02-01")
      =	day := t.UTC().Format("2006-01-02")
      +	return path.Join(table, day)
      +}

- id: go-10
  language: go
  group: security
  message: "Unpack theme archives"
  summary: "Archive entry names can escape the destination."
  files:
    themes/unpack.go: |2
      +package themes
      +
      +import (
      +	"fmt"
      +	"os"
      +	"path/filepath"
      +)
      +
      +func writeEntry(dest string, e UploadedEntry) error {
      =	if !filepath.IsLocal(e.Name) {
      =		return fmt.Errorf("invalid entry %q", e.Name)
      =	}
      +	target := filepath.Join(dest, e.Name)
      +	if err := os.MkdirAll(filepath.Dir(target), 0o750); err != nil {
      +		return fmt.Errorf("unpack %q: %w", e.Name, err)
      +	}
      +	return os.WriteFile(target, e.Data, 0o600)
      +}

- id: go-12
  language: go
  group: security
  message: "Name the missing page"
  summary: "The request path is reflected into HTML unescaped."
  files:
    web/notfound.go: |2
       package web
       
       import (
       	"fmt"
      =	"html"
       	"net/http"
       )
       
       func notFound(w http.ResponseWriter, r *http.Request) {
       	w.Header().Set("Content-Type", "text/html; charset=utf-8")
       	w.WriteHeader(http.StatusNotFound)
      -	fmt.Fprint(w, "<h1>Not found</h1>")
      !	page := r.URL.Path
      =	page := html.EscapeString(r.URL.Path)
      +	fmt.Fprintf(w, "<h1>Not found</h1><p>No page at %s</p>", page)
       }

- id: go-13
  language: go
  group: security
  message: "Log the database target at start"
  summary: "The logged URL includes the password."
  files:
    store/open.go: |2
       package store
       
       import (
       	"database/sql"
      +	"log"
       	"net/url"
       )
       
       func Open(host, user, password string) (*sql.DB, error) {
       	u := url.URL{Scheme: "postgres", Host: host, Path: "app"}
       	u.User = url.UserPassword(user, password)
      !	log.Printf("connecting to %s", u.String())
      =	log.Printf("connecting to %s", u.Redacted())
       	return sql.Open("pgx", u.String())
       }

- id: go-14
  language: go
  group: security
  message: "Generate session ids"
  summary: "Session ids come from math/rand."
  files:
    session/id.go: |2
      +package session
      +
      +import (
      =	"crypto/rand"
      +	"encoding/hex"
      !	"math/rand"
      +)
      +
      +func NewID() (string, error) {
      +	buf := make([]byte, 24)
      +	if _, err := rand.Read(buf); err != nil {
      +		return "", err
      +	}
      +	return hex.EncodeToString(buf), nil
      +}

- id: go-17
  language: go
  group: reliability
  message: "Add upstream probe"
  summary: "The response body is never closed."
  files:
    probe/probe.go: |2
      +package probe
      +
      +import (
      +	"fmt"
      +	"net/http"
      +	"time"
      +)
      +
      +var client = &http.Client{Timeout: 3 * time.Second}
      +
      +func Check(t Target) error {
      +	resp, err := client.Get(t.HealthURL)
      +	if err != nil {
      +		return err
      +	}
      =	defer resp.Body.Close()
      +	if resp.StatusCode != http.StatusOK {
      +		return fmt.Errorf("%s: status %d", t.Name, resp.StatusCode)
      +	}
      +	return nil
      +}

- id: go-18
  language: go
  group: reliability
  message: "Measure shards in parallel"
  summary: "Goroutines write a map without a lock."
  files:
    shard/sizes.go: |2
       package shard
       
      +import "sync"
      +
       func Sizes(shards []Shard) map[string]int64 {
       	out := make(map[string]int64, len(shards))
      +	var wg sync.WaitGroup
      =	var mu sync.Mutex
       	for _, s := range shards {
      -		out[s.Name] = s.DiskUsage()
      +		wg.Add(1)
      +		go func(s Shard) {
      +			defer wg.Done()
      +			n := s.DiskUsage()
      =			mu.Lock()
      =			defer mu.Unlock()
      +			out[s.Name] = n
      +		}(s)
       	}
      +	wg.Wait()
       	return out
       }

- id: go-19
  language: go
  group: reliability
  message: "Add stock adjustment form"
  summary: "A parse error is discarded and stock is set to zero."
  files:
    api/stock.go: |2
      +package api
      +
      +import (
      +	"net/http"
      +	"strconv"
      +)
      +
      +func (s *Server) setStock(w http.ResponseWriter, r *http.Request) {
      !	count, _ := strconv.ParseUint(r.FormValue("count"), 10, 32)
      =	count, err := strconv.ParseUint(r.FormValue("count"), 10, 32)
      =	if err != nil {
      =		http.Error(w, "invalid count", http.StatusBadRequest)
      =		return
      =	}
      +	if err := s.stock.Set(r.Context(), r.PathValue("sku"), count); err != nil {
      +		s.internalError(w, err)
      +		return
      +	}
      +	w.WriteHeader(http.StatusNoContent)
      +}

- id: go-21
  language: go
  group: reliability
  message: "Add delivery retries"
  summary: "The shadowed error makes exhausted retries return nil."
  files:
    delivery/retry.go: |2
      +package delivery
      +
      +import "time"
      +
      +func withRetry(send func() error) error {
      +	var err error
      +	for attempt := 0; attempt < 3; attempt++ {
      +		time.Sleep(time.Duration(attempt) * time.Second)
      !		err := send()
      =		err = send()
      +		if err == nil {
      +			return nil
      +		}
      +	}
      +	return err
      +}

- id: go-22
  language: go
  group: reliability
  message: "Reject duplicate members"
  summary: "The early return leaves the mutex locked."
  files:
    room/room.go: |2
       package room
       
       import "sync"
       
       type Room struct {
       	mu      sync.Mutex
       	members map[string]*Client
       }
       
       func (r *Room) Join(c *Client) bool {
       	r.mu.Lock()
      =	defer r.mu.Unlock()
      +	if _, ok := r.members[c.ID]; ok {
      +		return false
      +	}
       	r.members[c.ID] = c
      >	r.mu.Unlock()
       	return true
       }

- id: go-24
  language: go
  group: reliability
  message: "Bound the lookup time"
  summary: "The goroutine leaks on an unbuffered channel after a timeout."
  files:
    resolve/lookup.go: |2
       package resolve
       
       import "context"
       
       type Index interface {
       	Find(key string) []string
       }
       
       func Lookup(ctx context.Context, idx Index, key string) ([]string, error) {
      -	return idx.Find(key), ctx.Err()
      !	done := make(chan []string)
      =	done := make(chan []string, 1)
      +	go func() { done <- idx.Find(key) }()
      +	select {
      +	case found := <-done:
      +		return found, nil
      +	case <-ctx.Done():
      +		return nil, ctx.Err()
      +	}
       }

- id: go-25
  language: go
  group: removal
  message: "Report whether a flag exists"
  summary: "The read lock is removed."
  files:
    flags/set.go: |2
       package flags
       
       import "sync"
       
       type Set struct {
       	mu     sync.RWMutex
       	values map[string]string
       }
       
       func (s *Set) Put(name, value string) {
       	s.mu.Lock()
       	defer s.mu.Unlock()
       	s.values[name] = value
       }
       
       func (s *Set) Get(name string) string {
      <	s.mu.RLock()
      <	defer s.mu.RUnlock()
       	return s.values[name]
       }
      +
      +func (s *Set) Has(name string) bool {
      +	return s.Get(name) != ""
      +}

- id: go-26
  language: go
  group: removal
  message: "Pass context to account closing"
  summary: "The deferred rollback is removed."
  files:
    store/close.go: |2
       package store
       
       import "context"
       
       func (s *Store) CloseAccount(ctx context.Context, id int64) error {
      -	tx, err := s.db.Begin()
      +	tx, err := s.db.BeginTx(ctx, nil)
       	if err != nil {
       		return err
       	}
      <	defer tx.Rollback()
       	if _, err := tx.Exec("DELETE FROM sessions WHERE account_id = $1", id); err != nil {
       		return err
       	}
       	if _, err := tx.Exec("UPDATE accounts SET closed = true WHERE id = $1", id); err != nil {
       		return err
       	}
       	return tx.Commit()
       }

- id: go-27
  language: go
  group: removal
  message: "Version the admin routes"
  summary: "The admin middleware is dropped."
  files:
    api/routes.go: |2
       package api
       
       import "github.com/go-chi/chi/v5"
       
       func (s *Server) routes() chi.Router {
       	r := chi.NewRouter()
       	r.Get("/healthz", s.health)
      -	r.Route("/admin", func(r chi.Router) {
      -		r.Use(s.requireAdmin)
      -		r.Get("/users", s.listUsers)
      -		r.Delete("/users/{id}", s.deleteUser)
      -	})
      +	admin := chi.NewRouter()
      =	admin.Use(s.requireAdmin)
      +	admin.Get("/users", s.listUsers)
      +	admin.Delete("/users/{id}", s.deleteUser)
      +	r.Mount("/v1/admin", admin)
       	return r
       }

- id: go-29
  language: go
  group: cross-file
  message: "Update modules"
  summary: "x/crypto is downgraded."
  files:
    go.mod: |2
       module example.com/bastion
       
       go 1.22
       
       require (
       	github.com/go-chi/chi/v5 v5.1.0
      -	github.com/google/uuid v1.5.0
      +	github.com/google/uuid v1.6.0
       	github.com/spf13/cobra v1.8.1
      -	golang.org/x/crypto v0.31.0
      !	golang.org/x/crypto v0.13.0
      =	golang.org/x/crypto v0.33.0
       	gopkg.in/yaml.v3 v3.0.1
       )
       
       require github.com/spf13/pflag v1.0.5 // indirect

- id: go-30
  language: go
  group: leftover
  message: "Raise the worker count"
  summary: "Conflict markers are committed."
  files:
    worker/defaults.go: |2
       package worker
       
       import "time"
       
       func Defaults() Options {
       	var o Options
      -	o.Workers = 4
      !<<<<<<< HEAD
      !	o.Workers = 6
      !=======
      +	o.Workers = 8
      !>>>>>>> tune-pool
       	o.Poll = time.Second
       	o.Drain = 30 * time.Second
       	o.Queue = "default"
       	return o
       }
