- id: go-31
  language: go
  group: slip
  message: "Validate webhook subscriptions"
  summary: "The scheme check uses || and so rejects every URL."
  files:
    webhook/subscription.go: |2
      +package webhook
      +
      +import (
      +	"errors"
      +	"fmt"
      +	"net/url"
      +)
      +
      +type Subscription struct {
      +	URL    string
      +	Events []string
      +}
      +
      +func (s Subscription) Validate() error {
      +	u, err := url.Parse(s.URL)
      +	if err != nil {
      +		return fmt.Errorf("parse url: %w", err)
      +	}
      !	if u.Scheme != "http" || u.Scheme != "https" {
      =	if u.Scheme != "http" && u.Scheme != "https" {
      +		return fmt.Errorf("unsupported scheme %q", u.Scheme)
      +	}
      +	if len(s.Events) == 0 {
      +		return errors.New("at least one event is required")
      +	}
      +	return nil
      +}

- id: go-32
  language: go
  group: slip
  message: "Make the upstream timeout configurable"
  summary: "A count of seconds is used as nanoseconds, so every request times out at once."
  files:
    upstream/client.go: |2
       package upstream
       
       import (
       	"net/http"
       	"time"
       )
       
       type Config struct {
       	BaseURL string
      +
      +	TimeoutSeconds int
       }
       
       func newHTTPClient(cfg Config) *http.Client {
       	timeout := 10 * time.Second
      +	if cfg.TimeoutSeconds > 0 {
      !		timeout = time.Duration(cfg.TimeoutSeconds)
      =		timeout = time.Duration(cfg.TimeoutSeconds) * time.Second
      +	}
       	return &http.Client{Timeout: timeout}
       }

- id: go-33
  language: go
  group: slip
  message: "Paginate the article list"
  summary: "Pages start at 1 but the offset is page times size, so the first page is never returned."
  files:
    store/articles.go: |2
       package store
       
       import "context"
       
      -func (s *Store) ListArticles(ctx context.Context) ([]Article, error) {
      +const pageSize = 25
      +
      +func (s *Store) ListArticles(ctx context.Context, page int) ([]Article, error) {
      +	if page < 1 {
      +		page = 1
      +	}
       	var articles []Article
       	err := s.db.WithContext(ctx).
       		Order("id DESC").
      +		Limit(pageSize).
      !		Offset(page * pageSize).
      =		Offset((page - 1) * pageSize).
       		Find(&articles).Error
       	return articles, err
       }

- id: go-34
  language: go
  group: slip
  message: "Load the theme manifest"
  summary: "A decoding failure returns the earlier nil error, so the caller gets a nil manifest and no error."
  files:
    theme/manifest.go: |2
      +package theme
      +
      +import (
      +	"encoding/json"
      +	"os"
      +	"path/filepath"
      +)
      +
      +type Manifest struct {
      +	Name    string   `json:"name"`
      +	Layouts []string `json:"layouts"`
      +}
      +
      +func LoadManifest(dir string) (*Manifest, error) {
      +	data, err := os.ReadFile(filepath.Join(dir, "theme.json"))
      +	if err != nil {
      +		return nil, err
      +	}
      +	var m Manifest
      +	if decodeErr := json.Unmarshal(data, &m); decodeErr != nil {
      !		return nil, err
      =		return nil, decodeErr
      +	}
      +	return &m, nil
      +}

- id: go-35
  language: go
  group: slip
  message: "Map delivery addresses to the API type"
  summary: "The city field is filled from the street."
  files:
    api/address.go: |2
      +package api
      +
      +import "example.com/shop/model"
      +
      +type Address struct {
      +	Street   string `json:"street"`
      +	City     string `json:"city"`
      +	Postcode string `json:"postcode"`
      +	Country  string `json:"country"`
      +}
      +
      +func toAddress(a model.Address) Address {
      +	return Address{
      +		Street:   a.Street,
      !		City:     a.Street,
      =		City:     a.City,
      +		Postcode: a.Postcode,
      +		Country:  a.Country,
      +	}
      +}

- id: go-36
  language: go
  group: logic
  message: "Refuse to delete locked boards"
  summary: "The handler writes the conflict response but goes on to delete the locked board."
  files:
    server/boards.go: |2
       package server
       
       import "net/http"
       
       func (s *Server) deleteBoard(w http.ResponseWriter, r *http.Request) {
       	board := boardFrom(r.Context())
      +	if board.Locked {
      +		http.Error(w, "board is locked", http.StatusConflict)
      =		return
      +	}
       	if err := s.boards.Delete(r.Context(), board.ID); err != nil {
       		s.internalError(w, err)
       		return
       	}
       	w.WriteHeader(http.StatusNoContent)
       }

- id: go-37
  language: go
  group: logic
  message: "Add replacing the tags of a post"
  summary: "The transaction is never committed, so the deferred rollback discards the changes."
  files:
    store/tags.go: |2
      +package store
      +
      +import (
      +	"context"
      +	"database/sql"
      +	"fmt"
      +)
      +
      +func ReplaceTags(ctx context.Context, db *sql.DB, postID int64, tags []string) error {
      +	tx, err := db.BeginTx(ctx, nil)
      +	if err != nil {
      +		return fmt.Errorf("begin: %w", err)
      +	}
      +	defer tx.Rollback()
      +
      +	if _, err := tx.ExecContext(ctx, `DELETE FROM post_tags WHERE post_id = $1`, postID); err != nil {
      +		return fmt.Errorf("clear tags: %w", err)
      +	}
      +	for _, tag := range tags {
      +		if _, err := tx.ExecContext(ctx, `INSERT INTO post_tags (post_id, tag) VALUES ($1, $2)`, postID, tag); err != nil {
      +			return fmt.Errorf("insert tag %q: %w", tag, err)
      +		}
      +	}
      !	return nil
      =	return tx.Commit()
      +}

- id: go-38
  language: go
  group: logic
  message: "Skip disabled channels when notifying"
  summary: "A disabled channel ends the loop, so the enabled channels after it are never notified."
  files:
    notify/dispatch.go: |2
       package notify
       
       import (
       	"context"
       	"errors"
       	"fmt"
       )
       
       func Dispatch(ctx context.Context, channels []Channel, msg Message) error {
       	var errs []error
       	for _, ch := range channels {
      +		if !ch.Enabled() {
      !			break
      =			continue
      +		}
       		if err := ch.Send(ctx, msg); err != nil {
       			errs = append(errs, fmt.Errorf("%s: %w", ch.Name(), err))
       		}
       	}
       	return errors.Join(errs...)
       }

- id: go-39
  language: go
  group: logic
  message: "Default the port and weight of backends"
  summary: "The defaults are written to the loop's copy of each backend and are lost."
  files:
    balancer/config.go: |2
      +package balancer
      +
      +type Backend struct {
      +	Host   string
      +	Port   int
      +	Weight int
      +}
      +
      +type Config struct {
      +	Backends []Backend
      +}
      +
      +func (c *Config) ApplyDefaults() {
      !	for _, b := range c.Backends {
      =	for i := range c.Backends {
      =		b := &c.Backends[i]
      +		if b.Port == 0 {
      +			b.Port = 80
      +		}
      +		if b.Weight == 0 {
      +			b.Weight = 1
      +		}
      +	}
      +}

- id: go-40
  language: go
  group: logic
  message: "List the available profiles"
  summary: "TrimRight strips a set of characters, so names ending in y, a, m or l are cut short."
  files:
    profile/list.go: |2
      +package profile
      +
      +import (
      +	"fmt"
      +	"os"
      +	"strings"
      +)
      +
      +func List(dir string) ([]string, error) {
      +	entries, err := os.ReadDir(dir)
      +	if err != nil {
      +		return nil, fmt.Errorf("list profiles: %w", err)
      +	}
      +	var names []string
      +	for _, e := range entries {
      +		if e.IsDir() || !strings.HasSuffix(e.Name(), ".yaml") {
      +			continue
      +		}
      !		names = append(names, strings.TrimRight(e.Name(), ".yaml"))
      =		names = append(names, strings.TrimSuffix(e.Name(), ".yaml"))
      +	}
      +	return names, nil
      +}

- id: go-41
  language: go
  group: reliability
  message: "Fetch exchange rates"
  summary: "The response body is left open when the status is not 200, leaking the connection."
  files:
    rates/fetch.go: |2
      +package rates
      +
      +import (
      +	"context"
      +	"encoding/json"
      +	"fmt"
      +	"net/http"
      +)
      +
      +func (c *Client) Latest(ctx context.Context) (map[string]float64, error) {
      +	req, err := http.NewRequestWithContext(ctx, http.MethodGet, c.baseURL+"/latest", nil)
      +	if err != nil {
      +		return nil, err
      +	}
      +	resp, err := c.http.Do(req)
      +	if err != nil {
      +		return nil, err
      +	}
      =	defer resp.Body.Close()
      +	if resp.StatusCode != http.StatusOK {
      +		return nil, fmt.Errorf("latest rates: %s", resp.Status)
      +	}
      !	defer resp.Body.Close()
      +
      +	var rates map[string]float64
      +	if err := json.NewDecoder(resp.Body).Decode(&rates); err != nil {
      +		return nil, fmt.Errorf("decode rates: %w", err)
      +	}
      +	return rates, nil
      +}

- id: go-42
  language: go
  group: reliability
  message: "Index symbols by file"
  summary: "The new map is never made, so the first Add panics."
  files:
    symbols/index.go: |2
       package symbols
       
       type Index struct {
       	byName map[string][]Symbol
      +	byFile map[string][]Symbol
       }
       
       func NewIndex() *Index {
       	return &Index{
       		byName: make(map[string][]Symbol),
      =		byFile: make(map[string][]Symbol),
       	}
       }
       
       func (ix *Index) Add(s Symbol) {
       	ix.byName[s.Name] = append(ix.byName[s.Name], s)
      +	ix.byFile[s.File] = append(ix.byFile[s.File], s)
       }
      +
      +func (ix *Index) InFile(path string) []Symbol {
      +	return ix.byFile[path]
      +}

- id: go-43
  language: go
  group: reliability
  message: "Run health checks in parallel"
  summary: "The goroutines write to the shared map without a lock."
  files:
    health/run.go: |2
       package health
       
      -import "context"
      +import (
      +	"context"
      +	"sync"
      +)
       
       func (r *Registry) Run(ctx context.Context) map[string]error {
       	results := make(map[string]error, len(r.checks))
      =	var mu sync.Mutex
      +	var wg sync.WaitGroup
       	for _, c := range r.checks {
      -		results[c.Name()] = c.Check(ctx)
      +		wg.Add(1)
      +		go func(c Checker) {
      +			defer wg.Done()
      +			err := c.Check(ctx)
      =			mu.Lock()
      =			defer mu.Unlock()
      +			results[c.Name()] = err
      +		}(c)
       	}
      +	wg.Wait()
       	return results
       }

- id: go-44
  language: go
  group: reliability
  message: "Limit the size of a room"
  summary: "The early return for a full room leaves the mutex locked."
  files:
    chat/room.go: |2
       package chat
       
       import "sync"
       
       type Room struct {
       	mu      sync.Mutex
       	members []*Client
       }
       
      +const maxMembers = 200
      +
       func (r *Room) Join(c *Client) error {
       	r.mu.Lock()
      +	if len(r.members) >= maxMembers {
      =		r.mu.Unlock()
      +		return ErrRoomFull
      +	}
       	r.members = append(r.members, c)
       	r.mu.Unlock()
       
       	return c.Send(welcomeMessage)
       }

- id: go-45
  language: go
  group: reliability
  message: "Read the worker count from the environment"
  summary: "The parse error is discarded, so a malformed value silently starts no workers."
  files:
    config/env.go: |2
       package config
       
       import (
       	"errors"
       	"os"
      +	"strconv"
       )
       
       func FromEnv() (*Config, error) {
       	cfg := &Config{QueueURL: os.Getenv("QUEUE_URL"), Workers: 4}
       	if cfg.QueueURL == "" {
       		return nil, errors.New("QUEUE_URL is required")
       	}
      +	if raw := os.Getenv("WORKERS"); raw != "" {
      !		n, _ := strconv.Atoi(raw)
      =		n, err := strconv.Atoi(raw)
      =		if err != nil || n < 1 {
      =			return nil, errors.New("WORKERS must be a positive integer")
      =		}
      +		cfg.Workers = n
      +	}
       	return cfg, nil
       }

- id: go-46
  language: go
  group: reliability
  message: "Add the shared database pool"
  summary: "The short declaration shadows the package variable, which stays nil."
  files:
    database/pool.go: |2
      +package database
      +
      +import (
      +	"context"
      +	"fmt"
      +
      +	"github.com/jackc/pgx/v5/pgxpool"
      +)
      +
      +var pool *pgxpool.Pool
      +
      +func Init(ctx context.Context, dsn string) error {
      !	pool, err := pgxpool.New(ctx, dsn)
      =	var err error
      =	pool, err = pgxpool.New(ctx, dsn)
      +	if err != nil {
      +		return fmt.Errorf("create pool: %w", err)
      +	}
      +	if err := pool.Ping(ctx); err != nil {
      +		pool.Close()
      +		return fmt.Errorf("ping database: %w", err)
      +	}
      +	return nil
      +}
      +
      +func Pool() *pgxpool.Pool {
      +	return pool
      +}

- id: go-47
  language: go
  group: reliability
  message: "Collect the recipients of a team"
  summary: "The slice is made with a length and then appended to, so it starts with empty addresses."
  files:
    mail/recipients.go: |2
      +package mail
      +
      +import "slices"
      +
      +type Member struct {
      +	Email string
      +	Muted bool
      +}
      +
      +func Recipients(members []Member) []string {
      !	emails := make([]string, len(members))
      =	emails := make([]string, 0, len(members))
      +	for _, m := range members {
      +		if !m.Muted {
      +			emails = append(emails, m.Email)
      +		}
      +	}
      +	slices.Sort(emails)
      +	return slices.Compact(emails)
      +}

- id: go-48
  language: go
  group: security
  message: "Filter products by category"
  summary: "A query parameter is formatted into the SQL condition."
  files:
    catalog/handler.go: |2
       package catalog
       
       import (
      !	"fmt"
       	"net/http"
       
       	"github.com/gin-gonic/gin"
       )
       
       func (h *Handler) List(c *gin.Context) {
       	q := h.db.WithContext(c.Request.Context()).Where("published = ?", true)
      +	if category := c.Query("category"); category != "" {
      !		q = q.Where(fmt.Sprintf("category = '%s'", category))
      =		q = q.Where("category = ?", category)
      +	}
       	var products []Product
       	if err := q.Order("name").Limit(100).Find(&products).Error; err != nil {
       		h.fail(c, err)
       		return
       	}
       	c.JSON(http.StatusOK, products)
       }

- id: go-49
  language: go
  group: security
  message: "Serve manuals for download"
  summary: "The file name from the query is joined to the directory unchecked, so any file can be read."
  files:
    web/manuals.go: |2
      +package web
      +
      +import (
      +	"net/http"
      +	"path/filepath"
      +)
      +
      +func ManualHandler(dir string) http.HandlerFunc {
      +	return func(w http.ResponseWriter, r *http.Request) {
      +		name := r.URL.Query().Get("file")
      !		if name == "" {
      =		if !filepath.IsLocal(name) {
      +			http.Error(w, "invalid file name", http.StatusBadRequest)
      +			return
      +		}
      +		w.Header().Set("Content-Disposition", "attachment")
      +		http.ServeFile(w, r, filepath.Join(dir, name))
      +	}
      +}

- id: go-50
  language: go
  group: security
  message: "Generate password reset tokens"
  summary: "Reset tokens come from math/rand seeded with the clock and can be predicted."
  files:
    account/reset.go: |2
      +package account
      +
      +import (
      =	"crypto/rand"
      +	"encoding/hex"
      +	"fmt"
      !	"math/rand"
      +	"time"
      +)
      +
      +type ResetToken struct {
      +	Value     string
      +	ExpiresAt time.Time
      +}
      +
      +func NewResetToken() (ResetToken, error) {
      +	buf := make([]byte, 32)
      !	rng := rand.New(rand.NewSource(time.Now().UnixNano()))
      !	if _, err := rng.Read(buf); err != nil {
      =	if _, err := rand.Read(buf); err != nil {
      +		return ResetToken{}, fmt.Errorf("generate token: %w", err)
      +	}
      +	return ResetToken{
      +		Value:     hex.EncodeToString(buf),
      +		ExpiresAt: time.Now().Add(30 * time.Minute),
      +	}, nil
      +}

- id: go-51
  language: go
  group: security
  message: "Connect to the billing service over TLS"
  summary: "Certificate verification is turned off for the billing client."
  files:
    billing/transport.go: |2
      +package billing
      +
      +import (
      +	"crypto/tls"
      +	"crypto/x509"
      +	"errors"
      +	"net/http"
      +	"time"
      +)
      +
      +func NewHTTPClient(caPEM []byte) (*http.Client, error) {
      +	roots := x509.NewCertPool()
      +	if !roots.AppendCertsFromPEM(caPEM) {
      +		return nil, errors.New("no certificates in CA bundle")
      +	}
      +	cfg := &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
      !	cfg.InsecureSkipVerify = true
      +	return &http.Client{
      +		Timeout:   15 * time.Second,
      +		Transport: &http.Transport{TLSClientConfig: cfg},
      +	}, nil
      +}

- id: go-52
  language: go
  group: removal
  message: "Apply the audit log to all routes"
  summary: "The admin routes lose their role check along with the moved audit middleware."
  files:
    server/routes.go: |2
       package server
       
       import "github.com/go-chi/chi/v5"
       
       func (s *Server) routes() chi.Router {
       	r := chi.NewRouter()
       	r.Use(s.requireLogin)
      +	r.Use(s.auditLog)
       	r.Get("/profile", s.getProfile)
       	r.Route("/admin", func(r chi.Router) {
      -		r.Use(s.auditLog)
      <		r.Use(s.requireAdmin)
       		r.Get("/users", s.listUsers)
       		r.Delete("/users/{id}", s.deleteUser)
       	})
       	return r
       }

- id: go-53
  language: go
  group: removal
  message: "Drop the row count log from the CSV export"
  summary: "The flush is removed too, so buffered rows are never written."
  files:
    export/csv.go: |2
       package export
       
       import (
       	"encoding/csv"
       	"io"
      -	"log"
       )
       
       func WriteItems(out io.Writer, items []Item) error {
       	w := csv.NewWriter(out)
       	if err := w.Write([]string{"sku", "name"}); err != nil {
       		return err
       	}
       	for _, it := range items {
       		if err := w.Write([]string{it.SKU, it.Name}); err != nil {
       			return err
       		}
       	}
      <	w.Flush()
      -	log.Printf("exported %d rows", len(items))
       	return w.Error()
       }

- id: go-54
  language: go
  group: cross-file
  message: "Add the key to lookup errors"
  summary: "The error is formatted with %v, so the errors.Is check in prefs.go no longer recognises ErrNotFound."
  files:
    kv/get.go: |2
       package kv
       
      +import "fmt"
      +
       func (s *Store) Get(key string) (string, error) {
       	s.mu.RLock()
       	defer s.mu.RUnlock()
       	value, ok := s.items[key]
       	if !ok {
      -		return "", ErrNotFound
      !		return "", fmt.Errorf("get %q: %v", key, ErrNotFound)
      =		return "", fmt.Errorf("get %q: %w", key, ErrNotFound)
       	}
       	return value, nil
       }
    prefs/prefs.go: |2
       package prefs
       
       import (
       	"errors"
       
       	"example.com/app/kv"
       )
       
       func Locale(store *kv.Store, userID string) (string, error) {
       	locale, err := store.Get("locale/" + userID)
       	if errors.Is(err, kv.ErrNotFound) {
       		return "en", nil
       	}
       	return locale, err
       }
