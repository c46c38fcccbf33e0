- id: c-31
  language: c
  group: slip
  message: "Add a reset for connection statistics"
  summary: "memset is given the size of the pointer, so only the first field is cleared."
  files:
    src/stats.c: |2
       #include <stdint.h>
      +#include <string.h>
       
       struct conn_stats {
           uint64_t bytes_in;
           uint64_t bytes_out;
           uint64_t requests;
       };
       
       void stats_record(struct conn_stats *stats, uint64_t in, uint64_t out)
       {
           stats->bytes_in += in;
           stats->bytes_out += out;
           stats->requests++;
       }
      +
      +void stats_reset(struct conn_stats *stats)
      +{
      !    memset(stats, 0, sizeof(stats));
      =    memset(stats, 0, sizeof(*stats));
      +}

- id: c-32
  language: c
  group: slip
  message: "Look up log levels by name"
  summary: "The strcmp result is used as a truth value, so the first name that differs is returned."
  files:
    src/log_level.c: |2
      +#include <string.h>
      +
      +#include "log.h"
      +
      +static const struct {
      +    const char *name;
      +    int level;
      +} levels[] = {
      +    { "debug", LEVEL_DEBUG },
      +    { "info", LEVEL_INFO },
      +    { "error", LEVEL_ERROR },
      +};
      +
      +int log_level_from_name(const char *name)
      +{
      +    for (size_t i = 0; i < sizeof(levels) / sizeof(levels[0]); i++) {
      !        if (strcmp(levels[i].name, name))
      =        if (strcmp(levels[i].name, name) == 0)
      +            return levels[i].level;
      +    }
      +    return -1;
      +}

- id: c-33
  language: c
  group: slip
  message: "Stop the TX interrupt when the queue drains"
  summary: "The mask lacks its complement, so every other control bit is cleared and the interrupt stays on."
  files:
    drivers/uart.c: |2
       #include "ring.h"
       #include "uart.h"
       
       void uart_start_tx(struct uart *uart)
       {
           uart->regs->ctrl |= UART_CTRL_TXIE;
       }
       
       void uart_tx_isr(struct uart *uart)
       {
           uint8_t byte;
       
      -    if (ring_pop(&uart->tx, &byte))
      +    if (ring_pop(&uart->tx, &byte)) {
               uart->regs->data = byte;
      +    } else {
      !        uart->regs->ctrl &= UART_CTRL_TXIE;
      =        uart->regs->ctrl &= ~UART_CTRL_TXIE;
      +    }
       }

- id: c-34
  language: c
  group: slip
  message: "Add a sample history"
  summary: "The loop runs one element past the end of the array."
  files:
    src/history.c: |2
      +#include <stddef.h>
      +#include <stdint.h>
      +
      +#define HISTORY_LEN 16
      +
      +static uint16_t history[HISTORY_LEN];
      +static size_t next;
      +
      +void history_add(uint16_t sample)
      +{
      +    history[next] = sample;
      +    next = (next + 1) % HISTORY_LEN;
      +}
      +
      +uint16_t history_peak(void)
      +{
      +    uint16_t peak = 0;
      +
      !    for (size_t i = 0; i <= HISTORY_LEN; i++) {
      =    for (size_t i = 0; i < HISTORY_LEN; i++) {
      +        if (history[i] > peak)
      +            peak = history[i];
      +    }
      +    return peak;
      +}

- id: c-35
  language: c
  group: slip
  message: "Accept an existing cache directory"
  summary: "errno is assigned rather than compared, so every mkdir failure counts as success."
  files:
    src/cache_dir.c: |2
      +#include <errno.h>
       #include <stdio.h>
       #include <sys/stat.h>
       
       int cache_dir_create(const char *path)
       {
           if (mkdir(path, 0700) == 0)
               return 0;
      !    if (errno = EEXIST)
      =    if (errno == EEXIST)
      +        return 0;
           perror(path);
           return -1;
       }

- id: c-36
  language: c
  group: logic
  message: "Add an output option"
  summary: "The new case falls through, so -o also turns on force."
  files:
    src/options.c: |2
       #include <unistd.h>
       
       #include "options.h"
       
       int options_parse(struct options *opts, int argc, char **argv)
       {
           int c;
       
      -    while ((c = getopt(argc, argv, "fv")) != -1) {
      +    while ((c = getopt(argc, argv, "o:fv")) != -1) {
               switch (c) {
      +        case 'o':
      +            opts->output = optarg;
      =            break;
               case 'f':
                   opts->force = 1;
                   break;
               case 'v':
                   opts->verbose++;
                   break;
               default:
                   return -1;
               }
           }
           return optind;
       }

- id: c-37
  language: c
  group: logic
  message: "Add a FIFO job queue"
  summary: "Popping the last job leaves tail pointing at it, so later pushes are lost."
  files:
    src/queue.c: |2
      +#include <stddef.h>
      +
      +#include "queue.h"
      +
      +void queue_push(struct queue *q, struct job *job)
      +{
      +    job->next = NULL;
      +    if (q->tail)
      +        q->tail->next = job;
      +    else
      +        q->head = job;
      +    q->tail = job;
      +}
      +
      +struct job *queue_pop(struct queue *q)
      +{
      +    struct job *job = q->head;
      +
      +    if (!job)
      +        return NULL;
      +    q->head = job->next;
      =    if (!q->head)
      =        q->tail = NULL;
      +    return job;
      +}

- id: c-38
  language: c
  group: logic
  message: "Log rejected packets"
  summary: "Without braces the return is unconditional, so every packet is rejected."
  files:
    src/packet.c: |2
      +#include <syslog.h>
      +
       #include "crc.h"
       #include "packet.h"
       
       int packet_handle(struct link *link, const struct packet *pkt)
       {
      >    if (crc16(pkt->data, pkt->len) != pkt->crc)
      =    if (crc16(pkt->data, pkt->len) != pkt->crc) {
      +        syslog(LOG_WARNING, "checksum mismatch on %s", link->name);
               return -1;
      =    }
       
           link->received++;
           return link->deliver(link, pkt);
       }

- id: c-39
  language: c
  group: logic
  message: "Add a helper that writes a whole buffer"
  summary: "The pointer is not advanced after a short write, so the start of the buffer is written again."
  files:
    src/io.c: |2
      +#include <errno.h>
      +#include <unistd.h>
      +
      +#include "io.h"
      +
      +int write_all(int fd, const void *buf, size_t len)
      +{
      +    const char *p = buf;
      +
      +    while (len > 0) {
      +        ssize_t n = write(fd, p, len);
      +
      +        if (n < 0) {
      +            if (errno == EINTR)
      +                continue;
      +            return -1;
      +        }
      =        p += n;
      +        len -= (size_t)n;
      +    }
      +    return 0;
      +}

- id: c-40
  language: c
  group: logic
  message: "Free header lists"
  summary: "The next pointer is read after the node has been freed."
  files:
    src/headers.c: |2
      +#include <stdlib.h>
      +
      +#include "headers.h"
      +
      +void headers_clear(struct header_list *list)
      +{
      +    struct header *h = list->first;
      +
      +    while (h) {
      =        struct header *next = h->next;
      =
      +        free(h->name);
      +        free(h->value);
      +        free(h);
      !        h = h->next;
      =        h = next;
      +    }
      +    list->first = NULL;
      +    list->count = 0;
      +}

- id: c-41
  language: c
  group: reliability
  message: "Refuse work once the pool is stopping"
  summary: "The new early return leaves the mutex locked."
  files:
    src/pool.c: |2
       #include <pthread.h>
       
       #include "pool.h"
       
       int pool_submit(struct pool *pool, struct task *task)
       {
           pthread_mutex_lock(&pool->lock);
      +    if (pool->stopping) {
      =        pthread_mutex_unlock(&pool->lock);
      +        return -1;
      +    }
           task->next = pool->pending;
           pool->pending = task;
           pthread_cond_signal(&pool->wake);
           pthread_mutex_unlock(&pool->lock);
           return 0;
       }

- id: c-42
  language: c
  group: reliability
  message: "Check the magic number of index files"
  summary: "The file is left open when the magic number does not match."
  files:
    src/index.c: |2
       #include <stdio.h>
      +#include <string.h>
       
       #include "index.h"
       
       int index_read_header(const char *path, struct index_header *hdr)
       {
           FILE *fp = fopen(path, "rb");
       
           if (!fp)
               return INDEX_ERR_IO;
           if (fread(hdr, sizeof(*hdr), 1, fp) != 1) {
               fclose(fp);
               return INDEX_ERR_IO;
           }
      +    if (memcmp(hdr->magic, INDEX_MAGIC, sizeof(hdr->magic)) != 0) {
      =        fclose(fp);
      +        return INDEX_ERR_FORMAT;
      +    }
           fclose(fp);
           return 0;
       }

- id: c-43
  language: c
  group: reliability
  message: "Add a path join helper"
  summary: "The allocation has no room for the terminating NUL."
  files:
    src/path.c: |2
      +#include <stdlib.h>
      +#include <string.h>
      +
      +#include "path.h"
      +
      +char *path_join(const char *dir, const char *name)
      +{
      +    size_t dir_len = strlen(dir);
      +    size_t name_len = strlen(name);
      !    char *path = malloc(dir_len + name_len + 1);
      =    char *path = malloc(dir_len + name_len + 2);
      +
      +    if (!path)
      +        return NULL;
      +    memcpy(path, dir, dir_len);
      +    path[dir_len] = '/';
      +    memcpy(path + dir_len + 1, name, name_len + 1);
      +    return path;
      +}

- id: c-44
  language: c
  group: reliability
  message: "Grow the point list on demand"
  summary: "A failed realloc overwrites the only pointer, leaking the points and leaving a null array with a non-zero length."
  files:
    src/points.c: |2
      +#include <stdint.h>
      +#include <stdlib.h>
      +
       #include "points.h"
       
       int points_push(struct points *list, struct point pt)
       {
      -    if (list->len == list->cap)
      -        return -1;
      +    if (list->len == list->cap) {
      +        if (list->cap > SIZE_MAX / 2 / sizeof(pt))
      +            return -1;
      +        size_t cap = list->cap ? list->cap * 2 : 16;
      !        list->items = realloc(list->items, cap * sizeof(pt));
      !        if (!list->items)
      =        struct point *items = realloc(list->items, cap * sizeof(pt));
      =        if (!items)
      +            return -1;
      =        list->items = items;
      +        list->cap = cap;
      +    }
           list->items[list->len++] = pt;
           return 0;
       }

- id: c-45
  language: c
  group: reliability
  message: "Format hardware addresses"
  summary: "The function returns a pointer to its own stack buffer."
  files:
    src/mac.c: |2
      +#include <stdint.h>
      +#include <stdio.h>
      +
      +#include "mac.h"
      +
      !const char *mac_format(const uint8_t mac[6])
      =const char *mac_format(const uint8_t mac[6], char text[static 18])
      +{
      !    char text[18];
      !
      +    snprintf(text, 18, "%02x:%02x:%02x:%02x:%02x:%02x",
      +             mac[0], mac[1], mac[2], mac[3], mac[4], mac[5]);
      +    return text;
      +}

- id: c-46
  language: c
  group: reliability
  message: "Read the cache root from the environment"
  summary: "getenv returns NULL when the variable is unset, and the result is dereferenced."
  files:
    src/cache_path.c: |2
       #include <stdio.h>
      +#include <stdlib.h>
       
       #define DEFAULT_CACHE_ROOT "/var/cache/tiles"
       
       int cache_path(char *out, size_t size, unsigned tile)
       {
      -    const char *root = DEFAULT_CACHE_ROOT;
      +    const char *root = getenv("TILE_CACHE_ROOT");
           int n;
       
      !    if (root[0] == '\0')
      =    if (!root || root[0] == '\0')
      +        root = DEFAULT_CACHE_ROOT;
           n = snprintf(out, size, "%s/%u.png", root, tile);
           return n < 0 || (size_t)n >= size ? -1 : 0;
       }

- id: c-47
  language: c
  group: reliability
  message: "Compute the checksum of a descriptor"
  summary: "The result of read is stored unsigned, so an error is missed and used as a huge length."
  files:
    src/checksum.c: |2
      +#include <errno.h>
      +#include <unistd.h>
      +#include <zlib.h>
      +
      +int checksum_fd(int fd, unsigned long *out)
      +{
      +    unsigned char buf[4096];
      +    unsigned long crc = crc32(0L, Z_NULL, 0);
      !    size_t n;
      =    ssize_t n;
      +
      +    while ((n = read(fd, buf, sizeof(buf))) != 0) {
      +        if (n < 0) {
      +            if (errno == EINTR)
      +                continue;
      +            return -1;
      +        }
      +        crc = crc32(crc, buf, (uInt)n);
      +    }
      +    *out = crc;
      +    return 0;
      +}

- id: c-48
  language: c
  group: security
  message: "Log unknown client commands"
  summary: "Text from the client is used as the syslog format string."
  files:
    src/commands.c: |2
      +#include <stdio.h>
      +#include <syslog.h>
      +
       #include "client.h"
       #include "commands.h"
       
       int dispatch(struct client *client, const char *verb)
       {
           const struct command *cmd = command_find(verb);
       
           if (!cmd) {
      +        char msg[128];
      +
      +        snprintf(msg, sizeof(msg), "client %d: unknown command %.32s", client->id, verb);
      !        syslog(LOG_NOTICE, msg);
      =        syslog(LOG_NOTICE, "%s", msg);
               return client_reply(client, 500, "Unknown command");
           }
           return cmd->run(client);
       }

- id: c-49
  language: c
  group: security
  message: "Parse the hello message"
  summary: "The peer's name length is not checked against the destination buffer."
  files:
    src/hello.c: |2
      +#include <stdint.h>
      +#include <string.h>
      +
      +struct hello {
      +    uint8_t version;
      +    char name[32];
      +};
      +
      +int hello_parse(struct hello *out, const uint8_t *packet, size_t len)
      +{
      +    size_t name_len;
      +
      +    if (len < 2)
      +        return -1;
      +    name_len = packet[1];
      !    if (name_len > len - 2)
      =    if (name_len > len - 2 || name_len >= sizeof(out->name))
      +        return -1;
      +    out->version = packet[0];
      +    memcpy(out->name, packet + 2, name_len);
      +    out->name[name_len] = '\0';
      +    return 0;
      +}

- id: c-50
  language: c
  group: security
  message: "Add a ping diagnostic to the web interface"
  summary: "A request parameter goes into a shell command unchecked."
  files:
    src/web/diag.c: |2
      +#include <arpa/inet.h>
      +#include <stdio.h>
      +#include <stdlib.h>
      +
      +#include "http.h"
      +
      +int handle_ping(struct request *req)
      +{
      +    const char *addr = request_param(req, "address");
      =    struct in_addr parsed;
      +    char cmd[128];
      +    int n;
      +
      +    if (!request_is_admin(req))
      +        return respond(req, 403, "forbidden");
      !    if (!addr)
      =    if (!addr || inet_pton(AF_INET, addr, &parsed) != 1)
      +        return respond(req, 400, "invalid address");
      +    n = snprintf(cmd, sizeof(cmd), "/bin/ping -c 1 -W 2 %s >/dev/null", addr);
      +    if (n < 0 || (size_t)n >= sizeof(cmd))
      +        return respond(req, 400, "invalid address");
      +    return respond(req, 200, system(cmd) == 0 ? "reachable" : "unreachable");
      +}

- id: c-51
  language: c
  group: security
  message: "Store the generated private key"
  summary: "The private key file is created readable by everyone."
  files:
    src/keystore.c: |2
      +#include <fcntl.h>
      +#include <unistd.h>
      +
      +#include "io.h"
      +#include "keystore.h"
      +
      +int keystore_save_private_key(const char *path, const unsigned char *key, size_t len)
      +{
      !    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
      =    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
      +    int rc;
      +
      +    if (fd < 0)
      +        return -1;
      +    rc = write_all(fd, key, len) == 0 && fsync(fd) == 0 ? 0 : -1;
      +    if (close(fd) != 0)
      +        rc = -1;
      +    if (rc != 0)
      +        unlink(path);
      +    return rc;
      +}

- id: c-52
  language: c
  group: removal
  message: "Use sizeof when copying device labels"
  summary: "The terminator is dropped, so a long label leaves the buffer unterminated before it is printed."
  files:
    src/device.c: |2
       #include <stdio.h>
       #include <string.h>
       
       #include "device.h"
       
       void device_print(const struct device *dev)
       {
           char label[LABEL_LEN];
       
      -    strncpy(label, dev->description, LABEL_LEN - 1);
      -    label[LABEL_LEN - 1] = '\0';
      +    strncpy(label, dev->description, sizeof(label) - 1);
      =    label[sizeof(label) - 1] = '\0';
           label[strcspn(label, "\n")] = '\0';
           printf("%3d  %s\n", dev->id, label);
       }

- id: c-53
  language: c
  group: removal
  message: "Simplify session allocation"
  summary: "The check of calloc's result is dropped, so a failed allocation is dereferenced."
  files:
    src/session.c: |2
       #include <stdlib.h>
      -#include <string.h>
       #include <time.h>
       
       #include "session.h"
       
       struct session *session_new(int fd)
       {
      -    struct session *s = malloc(sizeof(*s));
      +    struct session *s = calloc(1, sizeof(*s));
       
      <    if (!s)
      <        return NULL;
      -    memset(s, 0, sizeof(*s));
           s->fd = fd;
           s->started = time(NULL);
           return s;
       }

- id: c-54
  language: c
  group: cross-file
  message: "Add a default to setting lookups"
  summary: "settings_get now returns a borrowed string, but its caller still frees the result."
  files:
    src/settings.c: |2
       #include <string.h>
       
       #include "settings.h"
       
       char *settings_get(const struct settings *settings, const char *key)
       {
           const struct setting *entry = settings_find(settings, key);
       
      +    if (!entry && settings->defaults)
      +        entry = settings_find(settings->defaults, key);
      <    return entry ? strdup(entry->value) : NULL;
      !    return entry ? entry->value : NULL;
       }
    src/banner.c: |2
       #include <stdio.h>
       #include <stdlib.h>
       
       #include "settings.h"
       
       void banner_print(const struct settings *settings)
       {
           char *text = settings_get(settings, "banner");
       
           if (text)
               puts(text);
           free(text);
       }
