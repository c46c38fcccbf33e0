- id: python-01
  language: python
  group: slip
  message: "Add batching helper"
  summary: "Each batch loses its last item."
  files:
    sync/batches.py: |2
      +BATCH_SIZE = 500
      +
      +
      +def batches(items, size=BATCH_SIZE):
      +    for start in range(0, len(items), size):
      !        yield items[start:start + size - 1]
      =        yield items[start:start + size]
      +
      +
      +def upload_all(client, records):
      +    for batch in batches(records):
      +        client.bulk_index(batch)
      +    return len(records)

- id: python-02
  language: python
  group: slip
  message: "Purge old sessions"
  summary: "The comparison deletes recent sessions instead of old ones."
  files:
    accounts/management/commands/purge_sessions.py: |2
      +from datetime import timedelta
      +
      +from django.core.management.base import BaseCommand
      +from django.utils import timezone
      +
      +from accounts.models import DeviceSession
      +
      +
      +class Command(BaseCommand):
      +    help = "Delete sessions idle for more than 30 days"
      +
      +    def handle(self, *args, **options):
      +        cutoff = timezone.now() - timedelta(days=30)
      !        count, _ = DeviceSession.objects.filter(last_seen__gt=cutoff).delete()
      =        count, _ = DeviceSession.objects.filter(last_seen__lt=cutoff).delete()
      +        self.stdout.write(f"Deleted {count} sessions")

- id: python-03
  language: python
  group: slip
  message: "Back up the config before saving"
  summary: "Source and destination of the copy are swapped."
  files:
    tool/config.py: |2
       import json
      +import shutil
       from pathlib import Path
       
       
       def load(path: Path) -> dict:
           return json.loads(path.read_text(encoding="utf-8"))
       
       
       def save(path: Path, settings: dict) -> None:
      +    backup = path.with_suffix(".bak")
      +    if path.exists():
      !        shutil.copyfile(backup, path)
      =        shutil.copyfile(path, backup)
           path.write_text(json.dumps(settings, indent=2), encoding="utf-8")

- id: python-05
  language: python
  group: slip
  message: "Add classifier scores"
  summary: "Recall is computed with false positives."
  files:
    evaluation/scores.py: |2
      +from dataclasses import dataclass
      +
      +
      +@dataclass
      +class Counts:
      +    true_pos: int
      +    false_pos: int
      +    false_neg: int
      +
      +    def precision(self) -> float:
      +        total = self.true_pos + self.false_pos
      +        return self.true_pos / total if total else 0.0
      +
      +    def recall(self) -> float:
      !        total = self.true_pos + self.false_pos
      =        total = self.true_pos + self.false_neg
      +        return self.true_pos / total if total else 0.0

- id: python-06
  language: python
  group: slip
  message: "Add a dry run to cleanup"
  summary: "Files are deleted only in a dry run."
  files:
    tool/clean.py: |2
       import logging
       
       log = logging.getLogger(__name__)
       
       
      -def clean(build_dir):
      +def clean(build_dir, dry_run=False):
           freed = 0
           for path in build_dir.rglob("*.o"):
               freed += path.stat().st_size
               log.info("removing %s", path)
      -        path.unlink()
      !        if dry_run:
      =        if not dry_run:
      +            path.unlink()
           return freed

- id: python-07
  language: python
  group: slip
  message: "Total hours per project"
  summary: "Hours are overwritten rather than accumulated."
  files:
    timesheets/report.py: |2
      +from collections import defaultdict
      +
      +
      +def hours_by_project(entries):
      +    totals = defaultdict(float)
      +    for entry in entries:
      +        if entry.billable:
      !            totals[entry.project] = entry.minutes / 60
      =            totals[entry.project] += entry.minutes / 60
      +    return dict(totals)
      +
      +
      +def render(entries):
      +    totals = hours_by_project(entries)
      +    return "\n".join(f"{name}: {hours:.1f}" for name, hours in sorted(totals.items()))

- id: python-08
  language: python
  group: slip
  message: "Check every line for stock"
  summary: "The return inside the loop checks only the first line."
  files:
    shop/availability.py: |2
      +from shop.models import Basket
      +
      +
      +def in_stock(basket: Basket, levels: dict[str, int]) -> bool:
      +    for line in basket.lines:
      +        if levels.get(line.sku, 0) < line.quantity:
      +            return False
      !        return True
      =    return True
      +
      +
      +def label(basket: Basket, levels: dict[str, int]) -> str:
      +    return "Ready to ship" if in_stock(basket, levels) else "Back-ordered"

- id: python-11
  language: python
  group: security
  message: "Set the title on converted videos"
  summary: "The user's title is placed in a shell command."
  files:
    videos/convert.py: |2
       import subprocess
       
       from videos.models import Upload
       
       
       def convert(upload: Upload) -> str:
           source = f"/data/in/{upload.pk}.mov"
           target = f"/data/out/{upload.pk}.mp4"
      -    subprocess.run(["ffmpeg", "-i", source, target], check=True, timeout=600)
      !    cmd = f'ffmpeg -i {source} -metadata title="{upload.title}" {target}'
      !    subprocess.run(cmd, shell=True, check=True, timeout=600)
      =    cmd = ["ffmpeg", "-i", source, "-metadata", f"title={upload.title}", target]
      =    subprocess.run(cmd, check=True, timeout=600)
           upload.converted = True
           upload.save(update_fields=["converted"])
           return target

- id: python-13
  language: python
  group: security
  message: "Move payroll client to the new gateway"
  summary: "TLS verification is disabled on the session."
  files:
    payroll/client.py: |2
       import requests
       from django.conf import settings
       
       
       class PayrollClient:
           def __init__(self):
      -        self.base = settings.PAYROLL_URL
      +        self.base = settings.PAYROLL_GATEWAY_URL
               self.session = requests.Session()
      !        self.session.verify = False
      =        self.session.verify = settings.INTERNAL_CA_BUNDLE
       
           def submit(self, run):
               response = self.session.post(f"{self.base}/runs", json=run, timeout=15)
               response.raise_for_status()
               return response.json()

- id: python-14
  language: python
  group: security
  message: "Add password reset tokens"
  summary: "The token comes from the non-cryptographic generator."
  files:
    accounts/reset.py: |2
      !import random
      =import secrets
      +import string
      +
      +ALPHABET = string.ascii_letters + string.digits
      +
      +
      +def _generate(length=32):
      !    return "".join(random.choice(ALPHABET) for _ in range(length))
      =    return "".join(secrets.choice(ALPHABET) for _ in range(length))
      +
      +
      +def start_reset(cache, user):
      +    token = _generate()
      +    cache.set(f"reset:{token}", user.id, timeout=900)
      +    return token

- id: python-15
  language: python
  group: security
  message: "Add warehouse connection"
  summary: "The production password is in the source."
  files:
    etl/warehouse.py: |2
      +import os
      +
      +import psycopg
      +
      +
      +def connect():
      +    return psycopg.connect(
      +        host=os.environ["WAREHOUSE_HOST"],
      +        dbname="analytics",
      +        user="etl_writer",
      !        password="copperKettle_7731",
      =        password=os.environ["WAREHOUSE_PASSWORD"],
      +        connect_timeout=10,
      +    )

- id: python-16
  language: python
  group: reliability
  message: "Add breadcrumb builder"
  summary: "A mutable default list is shared between calls."
  files:
    catalog/breadcrumbs.py: |2
      +SEPARATOR = " / "
      +
      +
      !def ancestors(category, trail=[]):
      =def ancestors(category, trail=None):
      =    trail = [] if trail is None else trail
      +    trail.append(category.name)
      +    if category.parent is not None:
      +        ancestors(category.parent, trail)
      +    return trail
      +
      +
      +def breadcrumb(category):
      +    return SEPARATOR.join(reversed(ancestors(category)))

- id: python-17
  language: python
  group: reliability
  message: "Add address geocoding"
  summary: "The request has no timeout."
  files:
    geo/lookup.py: |2
      +import requests
      +
      +from geo.settings import GEOCODER_URL
      +
      +
      +def geocode(address):
      +    params = {"q": address, "limit": 1}
      !    response = requests.get(GEOCODER_URL, params=params)
      =    response = requests.get(GEOCODER_URL, params=params, timeout=(3, 10))
      +    response.raise_for_status()
      +    hits = response.json()
      +    if not hits:
      +        return None
      +    return float(hits[0]["lat"]), float(hits[0]["lon"])

- id: python-20
  language: python
  group: reliability
  message: "Keep the worker running on errors"
  summary: "Failures are swallowed and the message is acknowledged."
  files:
    worker/consume.py: |2
       import logging
       
       log = logging.getLogger(__name__)
       
       
       def consume(queue, handler):
           log.info("consuming %s", queue.name)
           for message in queue:
      -        handler(message.body)
      +        try:
      +            handler(message.body)
      +        except Exception:
      !            pass
      =            log.exception("message %s failed", message.id)
      =            message.reject()
      =            continue
               message.ack()

- id: python-22
  language: python
  group: reliability
  message: "Evict expired entries"
  summary: "The dict is changed while being iterated."
  files:
    cache/memory.py: |2
       import time
       
       
       class MemoryCache:
           def __init__(self):
               self._entries = {}
       
           def put(self, key, value, ttl):
               self._entries[key] = (value, time.monotonic() + ttl)
      +
      +    def evict(self):
      +        now = time.monotonic()
      !        for key, (_, deadline) in self._entries.items():
      =        for key, (_, deadline) in list(self._entries.items()):
      +            if deadline <= now:
      +                del self._entries[key]

- id: python-23
  language: python
  group: reliability
  message: "Poll until the export is ready"
  summary: "A blocking sleep stalls the event loop."
  files:
    exports/poll.py: |2
      !import time
      =import asyncio
      +
      +ATTEMPTS = 30
      +
      +
      +async def wait_until_ready(client, export_id):
      +    for _ in range(ATTEMPTS):
      +        export = await client.get_export(export_id)
      +        if export.ready:
      +            return export
      !        time.sleep(2)
      =        await asyncio.sleep(2)
      +    raise TimeoutError(f"export {export_id} is not ready")

- id: python-25
  language: python
  group: removal
  message: "Restrict refunds to POST"
  summary: "The permission decorator is dropped."
  files:
    billing/views.py: |2
      <from django.contrib.auth.decorators import permission_required
       from django.shortcuts import get_object_or_404, redirect
      +from django.views.decorators.http import require_POST
       
       from billing.models import Payment
       
       
      <@permission_required("billing.refund_payment")
      +@require_POST
       def refund(request, pk):
           payment = get_object_or_404(Payment, pk=pk)
           payment.refund()
           return redirect("billing:detail", pk=pk)
       
       
       def index(request):
           return redirect("billing:list")

- id: python-26
  language: python
  group: removal
  message: "Allow taking several tokens"
  summary: "The lock around check and decrement is removed."
  files:
    limits/bucket.py: |2
       import threading
       
       
       class Bucket:
           def __init__(self, tokens):
               self._tokens = tokens
               self._lock = threading.Lock()
       
           def refill(self, count):
               with self._lock:
                   self._tokens += count
       
      -    def take(self):
      +    def take(self, count=1):
      <        with self._lock:
      -            if self._tokens < 1:
      =            if self._tokens < count:
      <                return False
      -            self._tokens -= 1
      =            self._tokens -= count
      <            return True
      !        if self._tokens < count:
      !            return False
      !        self._tokens -= count
      !        return True

- id: python-29
  language: python
  group: cross-file
  message: "Rename the thumbnail queue"
  summary: "The worker keeps reading the old queue name."
  files:
    web/enqueue.py: |2
       import json
       
      -THUMBNAIL_QUEUE = "thumbs"
      +THUMBNAIL_QUEUE = "media:thumbnails"
       
       
       def request_thumbnail(redis, image_id, width):
           job = {"image": image_id, "width": width}
           redis.lpush(THUMBNAIL_QUEUE, json.dumps(job))
       
       
       def backlog(redis):
           return redis.llen(THUMBNAIL_QUEUE)
    worker/thumbnails.py: |2
       import json
       
       from worker.images import resize
       
      >THUMBNAIL_QUEUE = "thumbs"
      =THUMBNAIL_QUEUE = "media:thumbnails"
       
       
       def run(redis):
           while True:
               _, raw = redis.brpop(THUMBNAIL_QUEUE)
               job = json.loads(raw)
               resize(job["image"], job["width"])

- id: python-30
  language: python
  group: leftover
  message: "Skip comments in env files"
  summary: "A breakpoint is left in the parser."
  files:
    tool/envfile.py: |2
       def parse(lines):
           values = {}
           for line in lines:
               line = line.strip()
      -        if not line:
      +        if not line or line.startswith("#"):
                   continue
      !        breakpoint()
               key, _, value = line.partition("=")
               values[key.strip()] = value.strip()
           return values
       
       
       def dump(values):
           return "".join(f"{key}={value}\n" for key, value in values.items())
