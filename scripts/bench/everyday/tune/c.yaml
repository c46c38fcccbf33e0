- id: c-02
  language: c
  group: slip
  message: "Add the quiet option"
  summary: "The strcmp result is used the wrong way round."
  files:
    src/args.c: |2
       #include <string.h>
       #include "args.h"
       
       int parse_flag(struct options *o, const char *arg)
       {
           if (strcmp(arg, "--force") == 0) {
               o->force = 1;
               return 0;
           }
      !    if (strcmp(arg, "--quiet")) {
      =    if (!strcmp(arg, "--quiet")) {
      +        o->quiet = 1;
      +        return 0;
      +    }
           return -1;
       }

- id: c-03
  language: c
  group: slip
  message: "Add stats reset"
  summary: "sizeof is taken of the pointer."
  files:
    src/stats.c: |2
       #include <string.h>
       
       struct stats {
           unsigned long packets, bytes, dropped;
       };
       
       void stats_add(struct stats *st, size_t len)
       {
           st->packets++;
           st->bytes += len;
       }
      +
      +void stats_reset(struct stats *st)
      +{
      !    memset(st, 0, sizeof(st));
      =    memset(st, 0, sizeof(*st));
      +}

- id: c-04
  language: c
  group: slip
  message: "Add UART ready check"
  summary: "Equality binds tighter than the mask."
  files:
    drivers/uart.c: |2
      +#include <stdint.h>
      +#include "uart.h"
      +
      +#define TX_BUSY 0x20u
      +
      +int uart_try_put(volatile struct uart *u, uint8_t byte)
      +{
      !    if (u->status & TX_BUSY == 0) {
      =    if ((u->status & TX_BUSY) == 0) {
      +        u->data = byte;
      +        return 1;
      +    }
      +    return 0;
      +}

- id: c-05
  language: c
  group: slip
  message: "Add matrix sum"
  summary: "The inner loop increments the outer index."
  files:
    src/matrix.c: |2
      +#include <stddef.h>
      +#include "matrix.h"
      +
      +double matrix_sum(const struct matrix *m)
      +{
      +    double sum = 0.0;
      +
      +    for (size_t r = 0; r < m->rows; r++) {
      !        for (size_t c = 0; c < m->cols; r++)
      =        for (size_t c = 0; c < m->cols; c++)
      +            sum += m->cells[r * m->cols + c];
      +    }
      +    return sum;
      +}

- id: c-06
  language: c
  group: slip
  message: "Decode 32-bit fields"
  summary: "One byte is shifted by the wrong amount."
  files:
    src/bytes.c: |2
       #include <stdint.h>
       #include "bytes.h"
       
       uint16_t read_be16(const uint8_t *p)
       {
           return (uint16_t)(p[0] << 8 | p[1]);
       }
      +
      +uint32_t read_be32(const uint8_t *p)
      +{
      +    return (uint32_t)p[0] << 24 |
      !           (uint32_t)p[1] << 8 |
      =           (uint32_t)p[1] << 16 |
      +           (uint32_t)p[2] << 8 |
      +           (uint32_t)p[3];
      +}

- id: c-07
  language: c
  group: slip
  message: "Skip closed peers in the count"
  summary: "An assignment closes every peer."
  files:
    src/peers.c: |2
       #include "peers.h"
       
       enum { PEER_OPEN = 1, PEER_CLOSED = 2 };
       
       int peers_count(struct peer *head)
       {
           int n = 0;
       
           for (struct peer *p = head; p; p = p->next) {
      !        if (p->state = PEER_CLOSED)
      =        if (p->state == PEER_CLOSED)
      +            continue;
               n++;
           }
           return n;
       }

- id: c-09
  language: c
  group: security
  message: "Remember the client's nickname"
  summary: "Network input is copied into a fixed buffer unbounded."
  files:
    src/nick.c: |2
      +#include <stdio.h>
      +#include <string.h>
      +
      +struct client {
      +    int fd;
      +    char nick[32];
      +};
      +
      +int handle_nick(struct client *c, const char *line)
      +{
      +    if (strncmp(line, "NICK ", 5) != 0)
      +        return -1;
      +    const char *name = line + 5;
      =    if (strlen(name) >= sizeof c->nick)
      =        return -1;
      +    strcpy(c->nick, name);
      +    return 0;
      +}

- id: c-10
  language: c
  group: security
  message: "Log rejected requests"
  summary: "Request text becomes the syslog format."
  files:
    src/reject.c: |2
       #include <stdio.h>
      +#include <syslog.h>
       #include "http.h"
       
       void reject(struct conn *c, const struct request *req)
       {
      +    char msg[256];
      +
      +    snprintf(msg, sizeof msg, "rejected %.200s", req->path);
      !    syslog(LOG_WARNING, msg);
      =    syslog(LOG_WARNING, "%s", msg);
           http_status(c, 403);
           http_finish(c);
       }

- id: c-11
  language: c
  group: security
  message: "Record badge scans"
  summary: "The badge string is put into SQL unescaped."
  files:
    src/badge.c: |2
      +#include <sqlite3.h>
      +#include <stddef.h>
      +
      +int badge_record(sqlite3 *db, const char *badge)
      +{
      !    char *sql = sqlite3_mprintf("INSERT INTO scans(badge) VALUES('%s')", badge);
      =    char *sql = sqlite3_mprintf("INSERT INTO scans(badge) VALUES(%Q)", badge);
      +    if (sql == NULL)
      +        return SQLITE_NOMEM;
      +
      +    int rc = sqlite3_exec(db, sql, NULL, NULL, NULL);
      +    sqlite3_free(sql);
      +    return rc;
      +}

- id: c-12
  language: c
  group: security
  message: "Set the host name from the web form"
  summary: "Form input is run by the shell."
  files:
    src/cgi/hostname.c: |2
      +#include <stdio.h>
      +#include <stdlib.h>
      +#include <string.h>
      +#include <unistd.h>
      +#include "form.h"
      +
      +int apply_hostname(const struct form *f)
      +{
      +    const char *name = form_get(f, "hostname");
      +    if (!name || strlen(name) > 63)
      +        return -1;
      !    char cmd[96];
      !    snprintf(cmd, sizeof cmd, "hostname %s", name);
      !    return system(cmd) == 0 ? 0 : -1;
      =    return sethostname(name, strlen(name));
      +}

- id: c-13
  language: c
  group: security
  message: "Set update download options"
  summary: "Peer verification is turned off."
  files:
    src/update.c: |2
       #include <curl/curl.h>
       #include <stdio.h>
       
       CURLcode download(CURL *h, const char *url, FILE *out)
       {
           curl_easy_setopt(h, CURLOPT_URL, url);
           curl_easy_setopt(h, CURLOPT_WRITEDATA, out);
           curl_easy_setopt(h, CURLOPT_TIMEOUT, 120L);
      +    curl_easy_setopt(h, CURLOPT_FAILONERROR, 1L);
      !    curl_easy_setopt(h, CURLOPT_SSL_VERIFYPEER, 0L);
      =    curl_easy_setopt(h, CURLOPT_SSL_VERIFYPEER, 1L);
       
           return curl_easy_perform(h);
       }

- id: c-14
  language: c
  group: security
  message: "Generate session keys"
  summary: "The key comes from rand seeded with the time."
  files:
    src/session.c: |2
      +#include <stdlib.h>
      !#include <time.h>
      =#include <sys/random.h>
      +#include "session.h"
      +
      +int session_init(struct session *s, int uid)
      +{
      !    srand((unsigned)time(NULL));
      !    for (size_t i = 0; i < sizeof s->key; i++)
      !        s->key[i] = (unsigned char)rand();
      =    if (getrandom(s->key, sizeof s->key, 0) != (ssize_t)sizeof s->key)
      =        return -1;
      +    s->uid = uid;
      +    s->requests = 0;
      +    return 0;
      +}

- id: c-18
  language: c
  group: reliability
  message: "Read the pid file"
  summary: "The result of fopen is not checked."
  files:
    src/pidfile.c: |2
      +#include <stdio.h>
      +#include "pidfile.h"
      +
      +long pidfile_read(const char *path)
      +{
      +    long pid;
      +    FILE *f = fopen(path, "r");
      +
      =    if (f == NULL)
      =        return -1;
      +    if (fscanf(f, "%9ld", &pid) != 1)
      +        pid = -1;
      +    fclose(f);
      +    return pid;
      +}

- id: c-19
  language: c
  group: reliability
  message: "Reject non-regular files"
  summary: "The new early return leaks the descriptor."
  files:
    src/spool.c: |2
       #include <fcntl.h>
      +#include <sys/stat.h>
       #include <unistd.h>
       
       ssize_t spool_peek(const char *path, void *buf, size_t cap)
       {
           int fd = open(path, O_RDONLY | O_NONBLOCK);
           if (fd < 0)
               return -1;
      +    struct stat st;
      +    if (fstat(fd, &st) < 0 || !S_ISREG(st.st_mode)) {
      =        close(fd);
      +        return -1;
      +    }
           ssize_t n = read(fd, buf, cap);
           close(fd);
           return n;
       }

- id: c-20
  language: c
  group: reliability
  message: "Add MAC formatting"
  summary: "A pointer to a stack buffer is returned."
  files:
    src/mac.c: |2
      +#include <stdint.h>
      +#include <stdio.h>
      +#include <string.h>
      +
      +char *mac_string(const uint8_t m[6])
      +{
      +    char text[18];
      +
      +    snprintf(text, sizeof text, "%02x:%02x:%02x:%02x:%02x:%02x",
      +             m[0], m[1], m[2], m[3], m[4], m[5]);
      !    return text;
      =    return strdup(text);
      +}

- id: c-21
  language: c
  group: reliability
  message: "Grow the buffer on demand"
  summary: "A failed realloc loses the buffer and leaves the old capacity."
  files:
    src/buf.c: |2
      +#include <stdlib.h>
      +#include "buf.h"
      +
      +int buf_reserve(struct buf *b, size_t want)
      +{
      +    if (want <= b->cap)
      +        return 0;
      !    b->data = realloc(b->data, want);
      !    if (!b->data)
      =    char *grown = realloc(b->data, want);
      =    if (!grown)
      +        return -1;
      =    b->data = grown;
      +    b->cap = want;
      +    return 0;
      +}

- id: c-23
  language: c
  group: reliability
  message: "Refuse jobs when the queue is full"
  summary: "The full path returns with the mutex held."
  files:
    src/jobq.c: |2
       #include <pthread.h>
       #include "jobq.h"
       
       int jobq_push(struct jobq *q, struct job *j)
       {
           pthread_mutex_lock(&q->lock);
      +    if (q->count >= q->limit) {
      =        pthread_mutex_unlock(&q->lock);
      +        return -1;
      +    }
           TAILQ_INSERT_TAIL(&q->jobs, j, link);
           q->count++;
           pthread_cond_signal(&q->ready);
           pthread_mutex_unlock(&q->lock);
           return 0;
       }

- id: c-25
  language: c
  group: removal
  message: "Trim values in settings lines"
  summary: "The check for a missing separator is removed."
  files:
    src/settings.c: |2
       #include <string.h>
       #include "settings.h"
       
       int settings_line(struct settings *s, char *line)
       {
           char *eq = strchr(line, '=');
       
      <    if (eq == NULL)
      <        return -1;
           *eq = '\0';
           char *value = eq + 1;
      +    value += strspn(value, " \t");
           return settings_put(s, line, value);
       }

- id: c-27
  language: c
  group: removal
  message: "Skip hidden files in the count"
  summary: "closedir is removed."
  files:
    src/maildir.c: |2
       #include <dirent.h>
       #include <stddef.h>
       
       int maildir_count(const char *path)
       {
           int n = 0;
           struct dirent *e;
           DIR *d = opendir(path);
           if (!d)
               return -1;
           while ((e = readdir(d)) != NULL)
      -        n++;
      +        n += e->d_name[0] != '.';
      <    closedir(d);
           return n;
       }

- id: c-29
  language: c
  group: cross-file
  message: "Rename the checksum routine"
  summary: "The frame code still calls the old name."
  files:
    src/checksum.h: |2
       #ifndef CHECKSUM_H
       #define CHECKSUM_H
       #include <stddef.h>
       #include <stdint.h>
       
      -static inline uint8_t cksum(const uint8_t *p, size_t n)
      +static inline uint8_t xor_checksum(const uint8_t *p, size_t n)
       {
           uint8_t sum = 0;
           while (n--)
               sum ^= *p++;
           return sum;
       }
       #endif
    src/frame.c: |2
       #include <stdbool.h>
       #include "checksum.h"
       
       #define MIN_FRAME 3
       
       bool frame_ok(const uint8_t *frame, size_t len)
       {
           if (len < MIN_FRAME)
               return false;
       
      >    return cksum(frame, len - 1) == frame[len - 1];
      =    return xor_checksum(frame, len - 1) == frame[len - 1];
       }
