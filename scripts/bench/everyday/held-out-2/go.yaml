- id: go-61
  language: go
  group: slip
  message: "Return the bin code with stock levels"
  summary: "The new column is selected but not scanned, so every call fails."
  files:
    internal/stock/levels.go: |2
       package stock
       
       import (
       	"context"
       	"database/sql"
       	"fmt"
       )
       
       type Level struct {
       	SKU      string
       	OnHand   int
       	Reserved int
      +	Bin      string
       }
       
       func LevelOf(ctx context.Context, db *sql.DB, sku string) (Level, error) {
      -	const query = `SELECT sku, on_hand, reserved FROM stock WHERE sku = $1`
      +	const query = `SELECT sku, on_hand, reserved, COALESCE(bin, '') FROM stock WHERE sku = $1`
       	var l Level
       	row := db.QueryRowContext(ctx, query, sku)
      >	if err := row.Scan(&l.SKU, &l.OnHand, &l.Reserved); err != nil {
      =	if err := row.Scan(&l.SKU, &l.OnHand, &l.Reserved, &l.Bin); err != nil {
       		return Level{}, fmt.Errorf("stock level of %s: %w", sku, err)
       	}
       	return l, nil
       }

- id: go-62
  language: go
  group: logic
  message: "Add a keep-last retention policy"
  summary: "Snapshots are sorted oldest first, so the newest are expired and the oldest kept."
  files:
    internal/retention/keep.go: |2
      +package retention
      +
      +import (
      +	"slices"
      +	"time"
      +)
      +
      +type Snapshot struct {
      +	ID      string
      +	TakenAt time.Time
      +	Pinned  bool
      +}
      +
      +// Expired returns the snapshots to delete under a keep-last policy.
      +func Expired(all []Snapshot, keep int) []Snapshot {
      +	sorted := slices.Clone(all)
      +	slices.SortFunc(sorted, func(a, b Snapshot) int {
      !		return a.TakenAt.Compare(b.TakenAt)
      =		return b.TakenAt.Compare(a.TakenAt)
      +	})
      +	var expired []Snapshot
      +	for i, s := range sorted {
      +		if i >= keep && !s.Pinned {
      +			expired = append(expired, s)
      +		}
      +	}
      +	return expired
      +}

- id: go-63
  language: go
  group: reliability
  message: "Add Resize to the cache"
  summary: "Resize holds the mutex and calls Len, which takes it again, so it deadlocks."
  files:
    lru/cache.go: |2
       package lru
       
       import (
       	"container/list"
       	"sync"
       )
       
       type Cache struct {
       	mu       sync.Mutex
       	capacity int
       	order    *list.List
       	items    map[string]*list.Element
       }
       
       func (c *Cache) Len() int {
       	c.mu.Lock()
       	defer c.mu.Unlock()
       	return c.order.Len()
       }
      +
      +// Resize sets the capacity, at least one, and evicts what no longer fits.
      +func (c *Cache) Resize(capacity int) {
      +	c.mu.Lock()
      +	defer c.mu.Unlock()
      +	c.capacity = max(capacity, 1)
      !	for c.Len() > c.capacity {
      =	for c.order.Len() > c.capacity {
      +		oldest := c.order.Remove(c.order.Back()).(*entry)
      +		delete(c.items, oldest.key)
      +	}
      +}

- id: go-64
  language: go
  group: logic
  message: "Allocate picks across bins"
  summary: "The outstanding quantity is reduced by a bin's whole stock, reserved units included, so orders are under-picked without an error."
  files:
    internal/picking/allocate.go: |2
      +package picking
      +
      +import "errors"
      +
      +var ErrShort = errors.New("not enough stock")
      +
      +type Bin struct {
      +	Code             string
      +	OnHand, Reserved int
      +}
      +
      +type Pick struct {
      +	Bin      string
      +	Quantity int
      +}
      +
      +func Allocate(bins []Bin, quantity int) ([]Pick, error) {
      +	var picks []Pick
      +	for _, bin := range bins {
      +		take := min(quantity, bin.OnHand-bin.Reserved)
      +		if take <= 0 {
      +			continue
      +		}
      +		picks = append(picks, Pick{Bin: bin.Code, Quantity: take})
      !		quantity -= bin.OnHand
      =		quantity -= take
      +	}
      +	if quantity > 0 {
      +		return nil, ErrShort
      +	}
      +	return picks, nil
      +}

- id: go-65
  language: go
  group: logic
  message: "Support exclude patterns"
  summary: "SkipDir is returned for excluded files too, which silently drops the rest of their directory from the backup."
  files:
    internal/scan/walk.go: |2
       package scan
       
       import "io/fs"
       
      -func Files(root fs.FS) ([]string, error) {
      +func Files(root fs.FS, excluded func(path string) bool) ([]string, error) {
       	var files []string
       	err := fs.WalkDir(root, ".", func(path string, d fs.DirEntry, err error) error {
       		if err != nil {
       			return err
       		}
      +		if path != "." && excluded(path) {
      =			if !d.IsDir() {
      =				return nil
      =			}
      +			return fs.SkipDir
      +		}
       		if d.Type().IsRegular() {
       			files = append(files, path)
       		}
       		return nil
       	})
       	return files, err
       }

- id: go-66
  language: go
  group: logic
  message: "Add a byte-limited store"
  summary: "Replacing a key does not subtract the old value's size, so usage creeps up until every write is refused."
  files:
    sized/store.go: |2
      +package sized
      +
      +import "sync"
      +
      +// Store holds strings up to a total size in bytes.
      +type Store struct {
      +	mu     sync.Mutex
      +	limit  int
      +	used   int
      +	values map[string]string
      +}
      +
      +func New(limit int) *Store {
      +	return &Store{limit: limit, values: make(map[string]string)}
      +}
      +
      +// Set stores the value and reports whether it fitted.
      +func (s *Store) Set(key, value string) bool {
      +	s.mu.Lock()
      +	defer s.mu.Unlock()
      !	used := s.used + len(value)
      =	used := s.used - len(s.values[key]) + len(value)
      +	if used > s.limit {
      +		return false
      +	}
      +	s.values[key] = value
      +	s.used = used
      +	return true
      +}
      +
      +func (s *Store) Delete(key string) {
      +	s.mu.Lock()
      +	defer s.mu.Unlock()
      +	s.used -= len(s.values[key])
      +	delete(s.values, key)
      +}

- id: go-67
  language: go
  group: security
  message: "Restrict write-offs to supervisors"
  summary: "The handler goes on after sending 403, so anyone can still write stock off."
  files:
    internal/api/writeoff.go: |2
       package api
       
       import "net/http"
       
       func (s *Server) writeOff(w http.ResponseWriter, r *http.Request) {
       	user := userFrom(r.Context())
       	lot := r.PathValue("lot")
      +	if !user.HasRole(RoleSupervisor) {
      +		s.log.Warn("write-off refused", "user", user.ID, "lot", lot)
      +		http.Error(w, "supervisor role required", http.StatusForbidden)
      =		return
      +	}
       	if err := s.stock.WriteOff(r.Context(), lot, user.ID); err != nil {
       		s.fail(w, err)
       		return
       	}
       	w.WriteHeader(http.StatusNoContent)
       }

- id: go-68
  language: go
  group: reliability
  message: "Retry failed chunk uploads"
  summary: "The reader is not rewound between attempts, so a retry uploads a truncated or empty chunk."
  files:
    internal/remote/upload.go: |2
      +package remote
      +
      +import (
      +	"bytes"
      +	"context"
      +	"fmt"
      +	"time"
      +)
      +
      +const attempts = 4
      +
      +func Upload(ctx context.Context, bucket Bucket, id string, chunk []byte) error {
      !	body := bytes.NewReader(chunk)
      +	for attempt := 1; ; attempt++ {
      =		body := bytes.NewReader(chunk)
      +		err := bucket.Put(ctx, "chunks/"+id, body)
      +		if err == nil {
      +			return nil
      +		}
      +		if attempt == attempts || !isTransient(err) {
      +			return fmt.Errorf("upload chunk %s: %w", id, err)
      +		}
      +		select {
      +		case <-ctx.Done():
      +			return ctx.Err()
      +		case <-time.After(time.Second << attempt):
      +		}
      +	}
      +}

- id: go-69
  language: go
  group: cross-file
  message: "Name the supplier in lookup errors"
  summary: "The lookup now wraps ErrNotFound but the handler compares with ==, so unknown suppliers give 500 instead of 404."
  files:
    internal/api/directory.go: |2
       package api
       
      -import "errors"
      +import (
      +	"errors"
      +	"fmt"
      +)
       
       var ErrNotFound = errors.New("not found")
       
       func (d *Directory) Supplier(code string) (Supplier, error) {
       	supplier, ok := d.byCode[code]
       	if !ok {
      -		return Supplier{}, ErrNotFound
      +		return Supplier{}, fmt.Errorf("supplier %q: %w", code, ErrNotFound)
       	}
       	return supplier, nil
       }
    internal/api/suppliers.go: |2
       package api
       
      >import "net/http"
      =import (
      =	"errors"
      =	"net/http"
      =)
       
       func (s *Server) getSupplier(w http.ResponseWriter, r *http.Request) {
       	supplier, err := s.directory.Supplier(r.PathValue("code"))
       	switch {
      >	case err == ErrNotFound:
      =	case errors.Is(err, ErrNotFound):
      -		http.Error(w, "not found", http.StatusNotFound)
      +		http.Error(w, err.Error(), http.StatusNotFound)
       	case err != nil:
       		http.Error(w, "internal error", http.StatusInternalServerError)
       	default:
       		s.writeJSON(w, supplier)
       	}
       }

- id: go-70
  language: go
  group: slip
  message: "Aggregate statistics over shards"
  summary: "Evictions are summed from the shards' expirations."
  files:
    lru/stats.go: |2
      +package lru
      +
      +type Stats struct {
      +	Hits        uint64
      +	Misses      uint64
      +	Evictions   uint64
      +	Expirations uint64
      +}
      +
      +// Stats returns the counters of all shards added together.
      +func (s *Sharded) Stats() Stats {
      +	var total Stats
      +	for _, shard := range s.shards {
      +		part := shard.Stats()
      +		total.Hits += part.Hits
      +		total.Misses += part.Misses
      !		total.Evictions += part.Expirations
      =		total.Evictions += part.Evictions
      +		total.Expirations += part.Expirations
      +	}
      +	return total
      +}

- id: go-71
  language: go
  group: reliability
  message: "Restore files with their original mode"
  summary: "The file is no longer truncated, so restoring over a longer file leaves its old tail behind."
  files:
    internal/restore/file.go: |2
       package restore
       
       import (
       	"errors"
       	"io"
       	"os"
       )
       
      -func writeFile(path string, content io.Reader) (err error) {
      -	f, err := os.Create(path)
      +func writeFile(path string, mode os.FileMode, content io.Reader) (err error) {
      !	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, mode.Perm())
      =	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode.Perm())
       	if err != nil {
       		return err
       	}
       	defer func() { err = errors.Join(err, f.Close()) }()
      +	if err := f.Chmod(mode.Perm()); err != nil {
      +		return err
      +	}
       	if _, err := io.Copy(f, content); err != nil {
       		return err
       	}
       	return f.Sync()
       }

- id: go-72
  language: go
  group: logic
  message: "Allow cancelling transfers"
  summary: "The OR is not parenthesised, so cancelling one transfer cancels every approved transfer."
  files:
    internal/transfers/cancel.go: |2
      +package transfers
      +
      +import (
      +	"context"
      +	"errors"
      +	"fmt"
      +)
      +
      +var ErrNotCancellable = errors.New("transfer cannot be cancelled")
      +
      +func (s *Store) Cancel(ctx context.Context, id int64, reason string) error {
      +	result, err := s.db.ExecContext(ctx, `
      +		UPDATE transfers
      +		SET status = 'cancelled', cancel_reason = $2, updated_at = now()
      !		WHERE id = $1 AND status = 'draft' OR status = 'approved'`,
      =		WHERE id = $1 AND (status = 'draft' OR status = 'approved')`,
      +		id, reason)
      +	if err != nil {
      +		return fmt.Errorf("cancel transfer %d: %w", id, err)
      +	}
      +	changed, err := result.RowsAffected()
      +	if err != nil {
      +		return fmt.Errorf("cancel transfer %d: %w", id, err)
      +	}
      +	if changed == 0 {
      +		return ErrNotCancellable
      +	}
      +	return nil
      +}

- id: go-73
  language: go
  group: removal
  message: "Count cache hits with atomics"
  summary: "The recency update went with the old counter, so reads no longer protect an entry from eviction."
  files:
    lru/get.go: |2
       package lru
       
       // Get returns the value stored under key.
       func (c *Cache) Get(key string) ([]byte, bool) {
       	c.mu.Lock()
       	defer c.mu.Unlock()
       	element, ok := c.items[key]
       	if !ok {
      -		c.stats.Misses++
      +		c.misses.Add(1)
       		return nil, false
       	}
      -	c.stats.Hits++
      <	c.order.MoveToFront(element)
      +	c.hits.Add(1)
       	return element.Value.(*entry).value, true
       }

- id: go-74
  language: go
  group: reliability
  message: "Split files into fixed-size chunks"
  summary: "The short final read is treated as the end of input, so the tail of nearly every file is dropped."
  files:
    internal/chunk/split.go: |2
      +package chunk
      +
      +import (
      +	"errors"
      +	"fmt"
      +	"io"
      +)
      +
      +const Size = 4 << 20
      +
      +// Split passes the content of r to emit in pieces of at most Size bytes.
      +// A piece is valid only until emit returns.
      +func Split(r io.Reader, emit func([]byte) error) error {
      +	buf := make([]byte, Size)
      +	for {
      +		n, err := io.ReadFull(r, buf)
      +		switch {
      !		case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
      =		case errors.Is(err, io.ErrUnexpectedEOF):
      =			return emit(buf[:n])
      =		case errors.Is(err, io.EOF):
      +			return nil
      +		case err != nil:
      +			return fmt.Errorf("read chunk: %w", err)
      +		}
      +		if err := emit(buf[:n]); err != nil {
      +			return err
      +		}
      +	}
      +}
