- id: c-61
  language: c
  group: logic
  message: "Handle several frames in one read"
  summary: "The unread tail is not moved to the front of the buffer, so a frame split across reads is parsed from stale bytes."
  files:
    src/gateway/conn.c: |2
       #include <string.h>
       
       #include "conn.h"
       #include "frame.h"
       
       void conn_reset(struct conn *c)
       {
           memset(c->rx, 0, sizeof c->rx);
           c->rx_len = 0;
       }
      +
      +int conn_process(struct conn *c)
      +{
      +    size_t pos = 0;
      +
      +    while (c->rx_len - pos >= 2) {
      +        size_t body = (size_t)c->rx[pos] << 8 | c->rx[pos + 1];
      +
      +        if (body > sizeof c->rx - 2)
      +            return -1;
      +        if (c->rx_len - pos - 2 < body)
      +            break;
      +        if (frame_dispatch(c, c->rx + pos + 2, body) < 0)
      +            return -1;
      +        pos += 2 + body;
      +    }
      =    memmove(c->rx, c->rx + pos, c->rx_len - pos);
      +    c->rx_len -= pos;
      +    return 0;
      +}

- id: c-62
  language: c
  group: logic
  message: "Pad sections to the flash page size"
  summary: "A section that already ends on a page boundary gets a whole extra page, shifting everything after it."
  files:
    tools/mkimage/pad.c: |2
      +#include <stdint.h>
      +#include <stdio.h>
      +
      +#include "image.h"
      +
      +#define FLASH_PAGE 2048u
      +#define ERASED_BYTE 0xFF
      +
      +/* Writes the section, rounded up to a whole number of pages. */
      +int write_section(FILE *out, const struct section *s, uint64_t *offset)
      +{
      !    size_t pad = FLASH_PAGE - s->size % FLASH_PAGE;
      =    size_t pad = (FLASH_PAGE - s->size % FLASH_PAGE) % FLASH_PAGE;
      +
      +    if (fwrite(s->data, 1, s->size, out) != s->size)
      +        return -1;
      +    for (size_t i = 0; i < pad; i++) {
      +        if (fputc(ERASED_BYTE, out) == EOF)
      +            return -1;
      +    }
      +    *offset += (uint64_t)s->size + pad;
      +    return 0;
      +}

- id: c-63
  language: c
  group: slip
  message: "Support multichannel clips in fade-in"
  summary: "The sample index ignores the channel count, so the wrong samples are scaled in any clip with more than one channel."
  files:
    lib/fade.c: |2
       #include <stddef.h>
       
       #include "clip.h"
       
       int clip_fade_in(struct clip *clip, size_t frames)
       {
      -    if (clip->channels != 1)
      +    if (clip->channels == 0)
               return CLIP_EFORMAT;
           if (frames > clip->frames)
               frames = clip->frames;
       
           for (size_t i = 0; i < frames; i++) {
               float gain = (float)i / (float)frames;
       
      -        clip->samples[i] *= gain;
      +        for (size_t ch = 0; ch < clip->channels; ch++)
      !            clip->samples[i + ch] *= gain;
      =            clip->samples[i * clip->channels + ch] *= gain;
           }
           return CLIP_OK;
       }

- id: c-64
  language: c
  group: reliability
  message: "Refuse peers beyond the connection limit"
  summary: "A refused connection's socket is never closed, so descriptors run out while the gateway is full."
  files:
    src/gateway/listen.c: |2
       #include <sys/socket.h>
       #include <syslog.h>
       #include <unistd.h>
       
       #include "gateway.h"
       
       void on_listener_ready(struct gateway *gw)
       {
           int fd = accept(gw->listen_fd, NULL, NULL);
       
           if (fd < 0) {
               syslog(LOG_WARNING, "accept: %m");
               return;
           }
      +    if (gw->max_peers > 0 && gw->peer_count >= gw->max_peers) {
      +        gw->stats.refused++;
      +        syslog(LOG_NOTICE, "connection limit of %u reached", gw->max_peers);
      =        close(fd);
      +        return;
      +    }
           if (peer_attach(gw, fd) < 0) {
               close(fd);
               return;
           }
           gw->peer_count++;
       }

- id: c-65
  language: c
  group: logic
  message: "Verify several images in one invocation"
  summary: "Each result overwrites the previous one, so the exit status reflects only the last image."
  files:
    tools/imgverify/main.c: |2
       #include <stdio.h>
       #include <stdlib.h>
       
       #include "verify.h"
       
       int main(int argc, char **argv)
       {
      -    if (argc != 2) {
      -        fputs("usage: imgverify IMAGE\n", stderr);
      +    int status = EXIT_SUCCESS;
      +
      +    if (argc < 2) {
      +        fputs("usage: imgverify IMAGE...\n", stderr);
               return 2;
           }
      -    return verify_image(argv[1]) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
      +    for (int i = 1; i < argc; i++) {
      +        int rc = verify_image(argv[i]);
      +
      +        printf("%s: %s\n", argv[i], rc == 0 ? "OK" : "FAILED");
      !        status = rc == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
      =        if (rc != 0)
      =            status = EXIT_FAILURE;
      +    }
      +    return status;
       }

- id: c-66
  language: c
  group: logic
  message: "Add peak normalisation"
  summary: "The peak search ignores negative samples, so a clip whose loudest excursion is negative is amplified past full scale."
  files:
    lib/normalize.c: |2
      +#include <math.h>
      +#include <stddef.h>
      +
      +#include "clip.h"
      +
      +int clip_normalize(struct clip *clip, float target_db)
      +{
      +    size_t count = clip->frames * clip->channels;
      +    float peak = 0.0f;
      +
      +    if (!isfinite(target_db) || target_db > 0.0f)
      +        return CLIP_ERANGE;
      +    for (size_t i = 0; i < count; i++)
      !        peak = fmaxf(peak, clip->samples[i]);
      =        peak = fmaxf(peak, fabsf(clip->samples[i]));
      +    if (peak < 1e-6f)
      +        return CLIP_OK;
      +
      +    float gain = powf(10.0f, target_db / 20.0f) / peak;
      +
      +    for (size_t i = 0; i < count; i++)
      +        clip->samples[i] *= gain;
      +    return CLIP_OK;
      +}

- id: c-67
  language: c
  group: security
  message: "Let sensors announce a label"
  summary: "The label length is checked against the frame but not the destination, so a long label from the network overflows the sensor record."
  files:
    src/gateway/announce.c: |2
      +#include <stdint.h>
      +#include <string.h>
      +
      +#include "announce.h"
      +
      +/* Payload: model (1 byte), label length (1 byte), label. */
      +int handle_announce(struct sensor *s, const uint8_t *payload, size_t len)
      +{
      +    if (len < 2)
      +        return -1;
      +
      +    size_t label_len = payload[1];
      +
      !    if (label_len > len - 2)
      =    if (label_len > len - 2 || label_len >= sizeof s->label)
      +        return -1;
      +    s->model = payload[0];
      +    memcpy(s->label, payload + 2, label_len);
      +    s->label[label_len] = '\0';
      +    return 0;
      +}
    src/gateway/announce.h: |2
      +#ifndef ANNOUNCE_H
      +#define ANNOUNCE_H
      +
      +#include <stddef.h>
      +#include <stdint.h>
      +
      +struct sensor {
      +    uint8_t model;
      +    char label[32];
      +};
      +
      +int handle_announce(struct sensor *s, const uint8_t *payload, size_t len);
      +
      +#endif

- id: c-68
  language: c
  group: logic
  message: "Stamp the build number into the image header"
  summary: "The build number is written after the checksum that covers it, so the stored checksum does not match the header."
  files:
    tools/mkimage/header.c: |2
       #include <stdint.h>
       #include <string.h>
       
       #include "bytes.h"
       #include "crc32.h"
       #include "image.h"
       
       void header_encode(uint8_t out[32], const struct image *img)
       {
           memset(out, 0, 32);
           put_le32(out, IMAGE_MAGIC);
           put_le32(out + 4, img->load_addr);
           put_le32(out + 8, img->body_size);
           put_le32(out + 12, crc32_of(img->body, img->body_size));
      =    put_le32(out + 16, img->build_number);
           put_le32(out + 28, crc32_of(out, 28));
      !    put_le32(out + 16, img->build_number);
       }

- id: c-69
  language: c
  group: reliability
  message: "Store a title on clips"
  summary: "The copy shares the original's title pointer, so freeing both clips frees the title twice."
  files:
    lib/clip.c: |2
       #include <stdlib.h>
       #include <string.h>
       
       #include "clip.h"
       
       void clip_free(struct clip *clip)
       {
           if (!clip)
               return;
      +    free(clip->title);
           free(clip->samples);
           free(clip);
       }
       
       struct clip *clip_copy(const struct clip *src)
       {
           struct clip *dst = clip_new(src->frames, src->channels, src->rate);
       
           if (!dst)
               return NULL;
           memcpy(dst->samples, src->samples, src->frames * src->channels * sizeof *dst->samples);
      !    dst->title = src->title;
      =    if (src->title && clip_set_title(dst, src->title) != CLIP_OK) {
      =        clip_free(dst);
      =        return NULL;
      =    }
           return dst;
       }
      +
      +int clip_set_title(struct clip *clip, const char *title)
      +{
      +    char *copy = strdup(title);
      +
      +    if (!copy)
      +        return CLIP_ENOMEM;
      +    free(clip->title);
      +    clip->title = copy;
      +    return CLIP_OK;
      +}

- id: c-70
  language: c
  group: logic
  message: "Back off when the uplink is unreachable"
  summary: "The delay is never reset after a successful connection, so every later outage starts at the longest wait reached so far."
  files:
    src/gateway/uplink.c: |2
       #include <stdint.h>
       
       #include "uplink.h"
       
      -#define RETRY_MS 1000
      +#define RETRY_MIN_MS 1000
      +#define RETRY_MAX_MS 300000
       
       void uplink_tick(struct uplink *up, uint64_t now_ms)
       {
           if (up->connected || now_ms < up->next_try_ms)
               return;
       
           if (uplink_connect(up) == 0) {
               up->connected = 1;
      =        up->retry_ms = 0;
               return;
           }
      -    up->next_try_ms = now_ms + RETRY_MS;
      +    up->retry_ms = up->retry_ms ? up->retry_ms * 2 : RETRY_MIN_MS;
      +    if (up->retry_ms > RETRY_MAX_MS)
      +        up->retry_ms = RETRY_MAX_MS;
      +    up->next_try_ms = now_ms + up->retry_ms;
       }

- id: c-71
  language: c
  group: slip
  message: "Add a command to extract a partition"
  summary: "The final chunk is not limited to what remains, so bytes of the next partition are copied or the read fails at the end of the image."
  files:
    tools/imgextract/extract.c: |2
      +#include <stdint.h>
      +#include <stdio.h>
      +#include <sys/types.h>
      +
      +#include "image.h"
      +
      +int extract_partition(FILE *image, const struct partition *part, FILE *out)
      +{
      +    uint8_t buf[8192];
      +    uint64_t done = 0;
      +
      +    if (fseeko(image, (off_t)part->offset, SEEK_SET) != 0)
      +        return -1;
      +    while (done < part->size) {
      !        size_t want = part->size < sizeof buf ? (size_t)part->size : sizeof buf;
      =        size_t want = part->size - done < sizeof buf ? (size_t)(part->size - done) : sizeof buf;
      +
      +        if (fread(buf, 1, want, image) != want)
      +            return -1;
      +        if (fwrite(buf, 1, want, out) != want)
      +            return -1;
      +        done += want;
      +    }
      +    return fflush(out) == 0 ? 0 : -1;
      +}

- id: c-72
  language: c
  group: cross-file
  message: "Return the frame count from decoder reads"
  summary: "Reads now return a positive count on success but the loader still treats any non-zero value as an error, so loading stops at the first block."
  files:
    lib/decoder.c: |2
       #include "decoder.h"
       
      -int decoder_read(struct decoder *d, struct block *out)
      +long decoder_read(struct decoder *d, struct block *out)
       {
           if (d->ops->fill(d, out) < 0)
               return CLIP_EIO;
           d->position += out->frames;
      -    return 0;
      +    return (long)out->frames;
       }
    lib/decoder.h: |2
       #pragma once
       
       #include "codec.h"
       
      -int decoder_read(struct decoder *d, struct block *out);
      +long decoder_read(struct decoder *d, struct block *out);
    lib/load.c: |2
       #include "clip.h"
       #include "decoder.h"
       
       int clip_load(struct clip *clip, struct decoder *d)
       {
           struct block block;
       
           for (;;) {
      -        int rc = decoder_read(d, &block);
      +        long rc = decoder_read(d, &block);
       
      >        if (rc != 0)
      =        if (rc < 0)
      -            return rc;
      +            return (int)rc;
               if (block.frames == 0)
                   return CLIP_OK;
               if (clip_append(clip, &block) != CLIP_OK)
                   return CLIP_ENOMEM;
           }
       }

- id: c-73
  language: c
  group: removal
  message: "Tidy the reading queue"
  summary: "The tail pointer is no longer cleared when the queue empties, so the next push writes through a freed node and its reading is lost."
  files:
    src/gateway/queue.c: |2
       #include <stdlib.h>
       
       #include "queue.h"
       
      +static struct node *node_new(const struct reading *r)
      +{
      +    struct node *n = calloc(1, sizeof *n);
      +
      +    if (n)
      +        n->reading = *r;
      +    return n;
      +}
      +
       int queue_push(struct queue *q, const struct reading *r)
       {
      -    struct node *n = calloc(1, sizeof *n);
      +    struct node *n = node_new(r);
       
           if (!n)
               return -1;
      -    n->reading = *r;
           *(q->tail ? &q->tail->next : &q->head) = n;
           q->tail = n;
           return 0;
       }
       
       int queue_pop(struct queue *q, struct reading *out)
       {
           struct node *n = q->head;
       
           if (!n)
               return -1;
           *out = n->reading;
           q->head = n->next;
      <    if (!q->head)
      <        q->tail = NULL;
           free(n);
           return 0;
       }

- id: c-74
  language: c
  group: logic
  message: "Refuse to flash an older firmware"
  summary: "Minor and patch numbers are compared even when a higher field is already newer, so 2.0.0 counts as older than 1.4.0."
  files:
    tools/imgflash/version.c: |2
      +#include <stdbool.h>
      +#include <stdio.h>
      +
      +#include "version.h"
      +
      +static bool is_older(const struct version *a, const struct version *b)
      +{
      !    if (a->major < b->major)
      !        return true;
      !    if (a->minor < b->minor)
      !        return true;
      =    if (a->major != b->major)
      =        return a->major < b->major;
      =    if (a->minor != b->minor)
      =        return a->minor < b->minor;
      +    return a->patch < b->patch;
      +}
      +
      +int check_upgrade(const struct version *image, const struct version *device, bool force)
      +{
      +    if (force || !is_older(image, device))
      +        return 0;
      +    fprintf(stderr, "image %u.%u.%u is older than installed %u.%u.%u; use --force\n",
      +            image->major, image->minor, image->patch,
      +            device->major, device->minor, device->patch);
      +    return -1;
      +}
