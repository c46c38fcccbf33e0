- id: c-01
  language: c
  group: slip
  message: "Add string duplication for tokens"
  summary: "The allocation has no room for the terminator."
  files:
    src/token.c: |2
      +#include <stdlib.h>
      +#include <string.h>
      +#include "token.h"
      +
      +char *token_text(const struct token *t)
      +{
      !    char *s = malloc(t->len);
      =    char *s = malloc(t->len + 1);
      +    if (!s)
      +        return NULL;
      +    memcpy(s, t->start, t->len);
      +    s[t->len] = '\0';
      +    return s;
      +}

- id: c-08
  language: c
  group: slip
  message: "Redirect child output"
  summary: "The dup2 arguments are swapped."
  files:
    src/redirect.c: |2
      +#include <fcntl.h>
      +#include <unistd.h>
      +
      +int redirect_stdout(const char *path)
      +{
      +    int fd = open(path, O_WRONLY | O_CREAT | O_APPEND, 0600);
      +    if (fd < 0)
      +        return -1;
      +    if (fd == STDOUT_FILENO)
      +        return 0;
      !    int rc = dup2(STDOUT_FILENO, fd);
      =    int rc = dup2(fd, STDOUT_FILENO);
      +    close(fd);
      +    return rc < 0 ? -1 : 0;
      +}

- id: c-15
  language: c
  group: security
  message: "Parse echo packets"
  summary: "The claimed length is not checked against the bytes received."
  files:
    src/echo.c: |2
      +#include <stdint.h>
      +#include <string.h>
      +
      +int echo_reply(const uint8_t *pkt, size_t received, uint8_t *out, size_t cap)
      +{
      +    if (received < 2)
      +        return -1;
      +    size_t len = (size_t)pkt[0] << 8 | pkt[1];
      !    if (len > cap)
      =    if (len > cap || len > received - 2)
      +        return -1;
      +    memcpy(out, pkt + 2, len);
      +    return (int)len;
      +}

- id: c-16
  language: c
  group: security
  message: "Connect to the meter database"
  summary: "The password is hard-coded."
  files:
    src/meterdb.c: |2
      +#include <libpq-fe.h>
      +#include <stdlib.h>
      +
      +PGconn *meterdb_open(const char *host)
      +{
      +    const char *keys[] = {"host", "user", "password", "connect_timeout", NULL};
      !    const char *vals[] = {host, "collector", "Granite#fern58", "5", NULL};
      =    const char *vals[] = {host, "collector", getenv("METER_DB_PASSWORD"), "5", NULL};
      +    PGconn *conn = PQconnectdbParams(keys, vals, 0);
      +
      +    if (PQstatus(conn) != CONNECTION_OK) {
      +        PQfinish(conn);
      +        return NULL;
      +    }
      +    return conn;
      +}

- id: c-17
  language: c
  group: reliability
  message: "Add list teardown"
  summary: "The next pointer is read after free."
  files:
    src/list.c: |2
       #include <stdlib.h>
       #include "list.h"
       
       void list_push(struct node **head, struct node *n)
       {
           n->next = *head;
           *head = n;
       }
      +
      +void list_clear(struct node **head)
      +{
      !    for (struct node *n = *head; n; n = n->next)
      !        free(n);
      =    for (struct node *n = *head, *next; n; n = next) {
      =        next = n->next;
      =        free(n);
      =    }
      +    *head = NULL;
      +}

- id: c-22
  language: c
  group: reliability
  message: "Read control commands"
  summary: "The unsigned result hides a read error."
  files:
    src/control.c: |2
      +#include <sys/types.h>
      +#include <unistd.h>
      +#include "control.h"
      +
      +int control_poll(int fd)
      +{
      +    char line[128];
      !    size_t n = read(fd, line, sizeof line - 1);
      =    ssize_t n = read(fd, line, sizeof line - 1);
      +
      +    if (n <= 0)
      +        return -1;
      +    line[n] = '\0';
      +    return control_dispatch(line);
      +}

- id: c-24
  language: c
  group: reliability
  message: "Validate messages before sending"
  summary: "The buffer is freed twice on the invalid path."
  files:
    src/publish.c: |2
       #include <stdlib.h>
       #include "message.h"
       
       int publish(struct link *l, const struct message *m)
       {
           int rc = -1;
           char *wire = message_encode(m);
           if (!wire)
               return -1;
      +    if (!wire_valid(wire)) {
      !        free(wire);
      +        goto out;
      +    }
           rc = link_send(l, wire);
      +out:
           free(wire);
           return rc;
       }

- id: c-26
  language: c
  group: removal
  message: "Track peak connections"
  summary: "The lock around the shared counters is removed."
  files:
    src/conncount.c: |2
       #include <pthread.h>
       
       static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
       static int active;
      +static int peak;
       
       void conn_opened(void)
       {
      <    pthread_mutex_lock(&lock);
           active++;
      +    if (active > peak)
      +        peak = active;
      <    pthread_mutex_unlock(&lock);
       }
       
       void conn_closed(void)
       {
           pthread_mutex_lock(&lock);
           active--;
           pthread_mutex_unlock(&lock);
       }

- id: c-28
  language: c
  group: cross-file
  message: "Take the watchdog timeout in milliseconds"
  summary: "The caller still passes seconds."
  files:
    src/watchdog.h: |2
       #ifndef WATCHDOG_H
       #define WATCHDOG_H
       
       #include "board.h"
       
      -static inline void watchdog_arm(unsigned seconds)
      +static inline void watchdog_arm(unsigned millis)
       {
      -    WDT->reload_ms = seconds * 1000u;
      +    WDT->reload_ms = millis;
           WDT->enable = 1;
       }
       
       #endif
    src/main.c: |2
       #include "board.h"
       #include "sensors.h"
       #include "watchdog.h"
       
       int main(void)
       {
           board_init();
           for (;;) {
      >        watchdog_arm(5);
      =        watchdog_arm(5000);
               sensors_sample();
               board_sleep_ms(1000);
           }
       }

- id: c-30
  language: c
  group: leftover
  message: "Raise the listen backlog"
  summary: "Conflict markers are committed."
  files:
    src/listen.c: |2
       #include <sys/socket.h>
       #include "listen.h"
       
       int start_listening(int fd, const struct sockaddr *addr, socklen_t len)
       {
           int on = 1;
       
           if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) < 0)
               return -1;
           if (bind(fd, addr, len) < 0)
               return -1;
      !<<<<<<< Updated upstream
      >    return listen(fd, 16);
      !=======
      +    return listen(fd, SOMAXCONN);
      !>>>>>>> Stashed changes
       }
