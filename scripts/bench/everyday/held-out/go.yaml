- id: go-01
  language: go
  group: slip
  message: "Add history tail"
  summary: "The slice starts one element too late."
  files:
    history/tail.go: |2
      +package history
      +
      +// Last returns the newest n entries, oldest first.
      +func Last(entries []Entry, n int) []Entry {
      +	if n <= 0 {
      +		return nil
      +	}
      +	if n >= len(entries) {
      +		return entries
      +	}
      !	start := len(entries) - n + 1
      =	start := len(entries) - n
      +	return entries[start:]
      +}

- id: go-03
  language: go
  group: slip
  message: "Select keys by prefix"
  summary: "The HasPrefix arguments are swapped."
  files:
    kv/list.go: |2
      +package kv
      +
      +import "strings"
      +
      +func WithPrefix(keys []string, prefix string) []string {
      +	var out []string
      +	for _, key := range keys {
      !		if strings.HasPrefix(prefix, key) {
      =		if strings.HasPrefix(key, prefix) {
      +			out = append(out, key)
      +		}
      +	}
      +	return out
      +}

- id: go-08
  language: go
  group: security
  message: "Count events by kind"
  summary: "The kind is formatted into SQL."
  files:
    store/events.go: |2
      +package store
      +
      +import (
      +	"context"
      +	"database/sql"
      +	"fmt"
      +)
      +
      +const eventsTable = "audit_events"
      +
      +func CountEvents(ctx context.Context, db *sql.DB, kind string) (int, error) {
      +	var n int
      !	q := fmt.Sprintf("SELECT count(*) FROM %s WHERE kind = '%s'", eventsTable, kind)
      !	err := db.QueryRowContext(ctx, q).Scan(&n)
      =	q := fmt.Sprintf("SELECT count(*) FROM %s WHERE kind = $1", eventsTable)
      =	err := db.QueryRowContext(ctx, q, kind).Scan(&n)
      +	return n, err
      +}

- id: go-09
  language: go
  group: security
  message: "Add log search"
  summary: "The query parameter is run through sh."
  files:
    ops/search.go: |2
      +package ops
      +
      +import (
      +	"net/http"
      +	"os/exec"
      +)
      +
      +func searchJournal(r *http.Request) ([]byte, error) {
      +	pattern := r.URL.Query().Get("q")
      !	line := "journalctl -u app -n 200 --grep=" + pattern
      !	cmd := exec.CommandContext(r.Context(), "sh", "-c", line)
      =	args := []string{"-u", "app", "-n", "200", "--grep=" + pattern}
      =	cmd := exec.CommandContext(r.Context(), "journalctl", args...)
      +	return cmd.Output()
      +}

- id: go-11
  language: go
  group: security
  message: "Configure TLS for the registry client"
  summary: "Certificate checks are skipped."
  files:
    registry/client.go: |2
       package registry
       
       import (
      +	"crypto/tls"
       	"net/http"
       	"time"
       )
       
       func newClient() *http.Client {
       	tr := &http.Transport{MaxIdleConns: 20}
      +	cfg := &tls.Config{MinVersion: tls.VersionTLS12}
      !	cfg.InsecureSkipVerify = true
      +	tr.TLSClientConfig = cfg
       	return &http.Client{Transport: tr, Timeout: 30 * time.Second}
       }

- id: go-15
  language: go
  group: security
  message: "Add broker options"
  summary: "The broker password is hard-coded."
  files:
    broker/auth.go: |2
      +package broker
      +
      +import (
      +	"os"
      +
      +	"github.com/nats-io/nats.go"
      +)
      +
      +func Connect() (*nats.Conn, error) {
      +	user := "orders-service"
      !	pass := "velvetOtter!2291"
      =	pass := os.Getenv("BROKER_PASSWORD")
      +	return nats.Connect(os.Getenv("BROKER_URL"), nats.UserInfo(user, pass))
      +}

- id: go-16
  language: go
  group: reliability
  message: "Add label creation"
  summary: "The handler continues after a decode error."
  files:
    api/labels.go: |2
      +package api
      +
      +import (
      +	"encoding/json"
      +	"net/http"
      +)
      +
      +func (s *Server) createLabel(w http.ResponseWriter, r *http.Request) {
      +	var in Label
      +	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 4096)).Decode(&in); err != nil {
      +		http.Error(w, "invalid body", http.StatusBadRequest)
      =		return
      +	}
      +	if err := s.labels.Add(r.Context(), in); err != nil {
      +		s.internalError(w, err)
      +		return
      +	}
      +	w.WriteHeader(http.StatusCreated)
      +}

- id: go-20
  language: go
  group: reliability
  message: "Track hits per route"
  summary: "The map is written without being made."
  files:
    stats/summary.go: |2
       package stats
       
       type Summary struct {
       	Total int
      +	Paths map[string]int
       }
       
       func Summarise(hits []Hit) Summary {
      -	var s Summary
      !	s := Summary{}
      =	s := Summary{Paths: map[string]int{}}
       	for _, h := range hits {
       		s.Total += h.Count
      +		s.Paths[h.Path] += h.Count
       	}
       	return s
       }

- id: go-23
  language: go
  group: reliability
  message: "Read the event kind"
  summary: "An unchecked type assertion panics on external input."
  files:
    hooks/kind.go: |2
      +package hooks
      +
      +import (
      +	"encoding/json"
      +	"errors"
      +)
      +
      +func kindOf(body []byte) (string, error) {
      +	var payload map[string]any
      +	if err := json.Unmarshal(body, &payload); err != nil {
      +		return "", err
      +	}
      !	kind := payload["type"].(string)
      !	if kind == "" {
      =	kind, ok := payload["type"].(string)
      =	if !ok || kind == "" {
      +		return "", errors.New("event has no type")
      +	}
      +	return kind, nil
      +}

- id: go-28
  language: go
  group: cross-file
  message: "Rename the slug helper"
  summary: "The post package still calls the old name."
  files:
    text/slug.go: |2
       package text
       
       import (
       	"regexp"
       	"strings"
       )
       
       var separators = regexp.MustCompile(`[^a-z0-9]+`)
       
      -func MakeSlug(s string) string {
      +func Slug(s string) string {
       	s = separators.ReplaceAllString(strings.ToLower(s), "-")
       	return strings.Trim(s, "-")
       }
    post/post.go: |2
       package post
       
       import "example.com/blog/text"
       
       type Post struct {
       	Title string
       	Path  string
       }
       
       func New(title string) Post {
      >	path := "/posts/" + text.MakeSlug(title)
      =	path := "/posts/" + text.Slug(title)
       	return Post{Title: title, Path: path}
       }
