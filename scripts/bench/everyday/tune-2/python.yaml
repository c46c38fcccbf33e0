- id: python-31
  language: python
  group: slip
  message: "Restrict exports to finished jobs"
  summary: "The second operand of or is a bare string, so every job counts as finished."
  files:
    jobs/export.py: |2
       import csv
       
       COLUMNS = ["id", "status", "duration"]
       
       
       def export_jobs(jobs, stream):
           writer = csv.writer(stream)
           writer.writerow(COLUMNS)
           for job in jobs:
      -        writer.writerow([job.id, job.status, job.duration])
      !        if job.status == "succeeded" or "failed":
      =        if job.status in ("succeeded", "failed"):
      +            writer.writerow([job.id, job.status, job.duration])

- id: python-32
  language: python
  group: slip
  message: "Add dated archive names"
  summary: "The date format uses minutes where the month belongs."
  files:
    backups/naming.py: |2
      +from datetime import datetime, timezone
      +from pathlib import Path
      +
      +ARCHIVE_ROOT = Path("/var/backups/app")
      +
      +
      +def archive_path(database: str) -> Path:
      +    now = datetime.now(timezone.utc)
      !    day = now.strftime("%Y-%M-%d")
      =    day = now.strftime("%Y-%m-%d")
      +    clock = now.strftime("%H%M%S")
      +    return ARCHIVE_ROOT / day / f"{database}-{clock}.dump"

- id: python-33
  language: python
  group: slip
  message: "Support per-tenant cache keys"
  summary: "The key lacks its f prefix, so all tenants share one literal cache key."
  files:
    portal/branding.py: |2
       from django.core.cache import cache
       
       from portal.models import Theme
       
       
      -def current_theme():
      -    key = "theme"
      +def current_theme(tenant_id):
      !    key = "theme:{tenant_id}"
      =    key = f"theme:{tenant_id}"
           theme = cache.get(key)
           if theme is None:
      -        theme = Theme.objects.first()
      +        theme = Theme.objects.filter(tenant_id=tenant_id).first()
               cache.set(key, theme, timeout=300)
           return theme

- id: python-34
  language: python
  group: slip
  message: "Add a train and validation split"
  summary: "The validation features are taken from the training indices while the labels are not."
  files:
    training/split.py: |2
      +import numpy as np
      +
      +
      +def split(features, labels, validation_share=0.2, seed=0):
      +    order = np.random.default_rng(seed).permutation(len(features))
      +    cut = int(len(order) * (1 - validation_share))
      +    train_idx, val_idx = order[:cut], order[cut:]
      +    x_train = features[train_idx]
      +    y_train = labels[train_idx]
      !    x_val = features[train_idx]
      =    x_val = features[val_idx]
      +    y_val = labels[val_idx]
      +    return (x_train, y_train), (x_val, y_val)

- id: python-35
  language: python
  group: slip
  message: "Skip locked documents when publishing"
  summary: "The method is_locked is not called, so every document is skipped."
  files:
    cms/publishing.py: |2
       from dataclasses import dataclass
       
       
       @dataclass
       class Document:
           title: str
           locked_by: str | None = None
           published: bool = False
      +
      +    def is_locked(self) -> bool:
      +        return self.locked_by is not None
       
       
       def publish_all(documents: list[Document]) -> None:
           for document in documents:
      !        if document.is_locked:
      =        if document.is_locked():
      +            continue
               document.published = True

- id: python-36
  language: python
  group: logic
  message: "Collect attachments from messages"
  summary: "The return sits inside the loop, so only the first message is read."
  files:
    mailroom/attachments.py: |2
      +from email.message import EmailMessage
      +
      +
      +def collect_attachments(messages: list[EmailMessage]) -> list[tuple[str, bytes]]:
      +    found = []
      +    for message in messages:
      +        for part in message.iter_attachments():
      +            name = part.get_filename()
      +            payload = part.get_payload(decode=True)
      +            if name and payload:
      +                found.append((name, payload))
      !        return found
      =    return found

- id: python-37
  language: python
  group: logic
  message: "Add an endpoint to archive a project"
  summary: "The asynchronous commit is not awaited, so the change is never saved."
  files:
    api/routes/archive.py: |2
      +from fastapi import APIRouter, Depends, HTTPException
      +from sqlalchemy.ext.asyncio import AsyncSession
      +
      +from api.deps import current_user, get_session
      +from api.models import Project, User
      +
      +router = APIRouter()
      +
      +
      +@router.post("/projects/{project_id}/archive", status_code=204)
      +async def archive_project(
      +    project_id: int,
      +    user: User = Depends(current_user),
      +    session: AsyncSession = Depends(get_session),
      +):
      +    project = await session.get(Project, project_id)
      +    if project is None or project.owner_id != user.id:
      +        raise HTTPException(status_code=404)
      +    project.archived = True
      !    session.commit()
      =    await session.commit()

- id: python-38
  language: python
  group: logic
  message: "Ignore incomplete rows in the revenue report"
  summary: "The result of dropna is discarded, so incomplete rows stay in the report."
  files:
    reports/revenue.py: |2
       import pandas as pd
       
       
       def revenue_by_region(path):
           orders = pd.read_csv(path, parse_dates=["ordered_at"])
      !    orders.dropna(subset=["quantity", "unit_price"])
      =    orders = orders.dropna(subset=["quantity", "unit_price"])
           orders["revenue"] = orders["quantity"] * orders["unit_price"]
           return orders.groupby("region").agg(
               revenue=("revenue", "sum"),
               orders=("order_id", "count"),
           )

- id: python-39
  language: python
  group: logic
  message: "Write events in groups"
  summary: "The last partial group is never written."
  files:
    ingest/loader.py: |2
       import json
      +
      +GROUP_SIZE = 200
       
       
       def load_events(path, store):
      +    pending = []
           with open(path, encoding="utf-8") as lines:
               for line in lines:
      -            store.insert(json.loads(line))
      +            pending.append(json.loads(line))
      +            if len(pending) >= GROUP_SIZE:
      +                store.insert_many(pending)
      +                pending = []
      =    if pending:
      =        store.insert_many(pending)

- id: python-40
  language: python
  group: logic
  message: "Validate withdrawals"
  summary: "The exception for insufficient funds is created but not raised."
  files:
    wallet/account.py: |2
       from decimal import Decimal
       
       
       class Account:
           def __init__(self, balance: Decimal):
               self.balance = balance
       
           def withdraw(self, amount: Decimal) -> Decimal:
      +        if amount <= 0:
      +            raise ValueError("amount must be positive")
      +        if amount > self.balance:
      !            ValueError("insufficient funds")
      =            raise ValueError("insufficient funds")
               self.balance -= amount
               return self.balance

- id: python-41
  language: python
  group: reliability
  message: "Add a query builder"
  summary: "The list of conditions is a class attribute shared by all instances."
  files:
    search/query.py: |2
      +class Query:
      !    conditions = []
      !
      +    def __init__(self, index):
      +        self.index = index
      =        self.conditions = []
      +
      +    def where(self, field, value):
      +        self.conditions.append({"term": {field: value}})
      +        return self
      +
      +    def run(self, client):
      +        query = {"bool": {"filter": self.conditions}}
      +        return client.search(index=self.index, query=query)

- id: python-42
  language: python
  group: reliability
  message: "Evict idle peers"
  summary: "Entries are deleted from the dictionary while it is being iterated."
  files:
    cluster/peers.py: |2
       import time
       
       
       class PeerTable:
           def __init__(self):
               self._last_seen = {}
       
           def touch(self, address):
               self._last_seen[address] = time.monotonic()
      +
      +    def evict_idle(self, max_idle):
      +        now = time.monotonic()
      !        for address, seen in self._last_seen.items():
      =        for address, seen in list(self._last_seen.items()):
      +            if now - seen > max_idle:
      +                del self._last_seen[address]

- id: python-43
  language: python
  group: reliability
  message: "Poll until the export is ready"
  summary: "A blocking sleep inside a coroutine stalls the event loop."
  files:
    exports/poll.py: |2
      =import asyncio
      +import time
      +
      +import httpx
      +
      +
      +async def wait_for_export(client: httpx.AsyncClient, export_id: int, limit: float = 120) -> str:
      +    deadline = time.monotonic() + limit
      +    while time.monotonic() < deadline:
      +        response = await client.get(f"/exports/{export_id}", timeout=10)
      +        response.raise_for_status()
      +        export = response.json()
      +        if export["state"] == "ready":
      +            return export["url"]
      !        time.sleep(2)
      =        await asyncio.sleep(2)
      +    raise TimeoutError(f"export {export_id} was not ready after {limit} seconds")

- id: python-44
  language: python
  group: reliability
  message: "Compress logs after rotation"
  summary: "The exit status of tar is ignored, so the logs are deleted even when archiving fails."
  files:
    ops/rotate.py: |2
      +import shutil
      +import subprocess
      +from pathlib import Path
      +
      +
      +def archive_logs(log_dir: Path, archive: Path) -> None:
      +    subprocess.run(
      +        ["tar", "-czf", str(archive), "-C", str(log_dir), "."],
      =        check=True,
      +        timeout=600,
      +    )
      +    shutil.rmtree(log_dir)
      +    log_dir.mkdir()

- id: python-45
  language: python
  group: reliability
  message: "Show the latest invoice on the billing page"
  summary: "first() returns None for a customer without invoices, and the result is dereferenced."
  files:
    billing/views.py: |2
       from django.contrib.auth.decorators import login_required
       from django.shortcuts import render
       
       
       @login_required
       def overview(request):
           customer = request.user.customer
      +    latest = customer.invoices.order_by("-issued_on").first()
           context = {
               "plan": customer.plan,
      !        "latest_total": latest.total,
      =        "latest_total": latest.total if latest else None,
           }
           return render(request, "billing/overview.html", context)

- id: python-46
  language: python
  group: reliability
  message: "Expire invitations after a week"
  summary: "A naive current time is compared with an aware timestamp, which raises TypeError."
  files:
    teams/invitations.py: |2
       from dataclasses import dataclass, field
      -from datetime import datetime, timezone
      +from datetime import datetime, timedelta, timezone
      +
      +LIFETIME = timedelta(days=7)
       
       
       @dataclass
       class Invitation:
           email: str
           created_at: datetime = field(default_factory=lambda: datetime.now(timezone.utc))
      +
      +    def has_expired(self) -> bool:
      !        return datetime.now() > self.created_at + LIFETIME
      =        return datetime.now(timezone.utc) > self.created_at + LIFETIME

- id: python-47
  language: python
  group: reliability
  message: "Add a recent files menu"
  summary: "Every callback captures the loop variable and opens the last file."
  files:
    editor/recent_menu.py: |2
      +import tkinter as tk
      +
      +MAX_ENTRIES = 10
      +
      +
      +def build_recent_menu(parent, paths, open_file):
      +    menu = tk.Menu(parent, tearoff=False)
      +    for path in paths[:MAX_ENTRIES]:
      +        menu.add_command(
      +            label=path.name,
      !            command=lambda: open_file(path),
      =            command=lambda path=path: open_file(path),
      +        )
      +    return menu

- id: python-48
  language: python
  group: security
  message: "Filter tickets by status"
  summary: "The status parameter is interpolated into the SQL statement."
  files:
    helpdesk/tickets.py: |2
       from flask import Blueprint, g, jsonify, request
       from flask_login import current_user, login_required
       
       bp = Blueprint("tickets", __name__)
       
       
       @bp.get("/tickets")
       @login_required
       def list_tickets():
      +    status = request.args.get("status", "open")
           rows = g.db.execute(
      -        "SELECT id, title FROM tickets WHERE owner_id = ?",
      !        f"SELECT id, title FROM tickets WHERE owner_id = ? AND status = '{status}'",
      =        "SELECT id, title FROM tickets WHERE owner_id = ? AND status = ?",
      >        (current_user.id,),
      =        (current_user.id, status),
           ).fetchall()
           return jsonify([dict(row) for row in rows])

- id: python-49
  language: python
  group: security
  message: "Add a payslip download"
  summary: "Any signed-in user can download any payslip by its id."
  files:
    payroll/views.py: |2
      +from django.contrib.auth.decorators import login_required
      +from django.http import FileResponse
      +from django.shortcuts import get_object_or_404
      +from django.views.decorators.http import require_GET
      +
      +from payroll.models import Payslip
      +
      +
      +@login_required
      +@require_GET
      +def download_my_payslip(request, payslip_id):
      !    payslip = get_object_or_404(Payslip, pk=payslip_id)
      =    payslip = get_object_or_404(Payslip, pk=payslip_id, employee__user=request.user)
      +    return FileResponse(payslip.pdf.open("rb"), as_attachment=True)

- id: python-50
  language: python
  group: security
  message: "Add sign-in codes"
  summary: "The one-time sign-in code comes from a predictable random generator."
  files:
    accounts/codes.py: |2
      !import random
      =import secrets
      +import string
      +
      +CODE_LENGTH = 12
      +CODE_TTL_SECONDS = 600
      +ALPHABET = string.ascii_uppercase + string.digits
      +
      +
      +def send_sign_in_code(redis, mailer, user):
      !    code = "".join(random.choice(ALPHABET) for _ in range(CODE_LENGTH))
      =    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
      +    redis.setex(f"sign-in:{user.id}", CODE_TTL_SECONDS, code)
      +    mailer.send(user.email, "Your sign-in code", f"Enter {code} to sign in.")

- id: python-51
  language: python
  group: security
  message: "Accept uploaded dashboards"
  summary: "Uploaded YAML is parsed with a loader that can construct arbitrary objects."
  files:
    dashboards/upload.py: |2
      +import yaml
      +from flask import Blueprint, abort, request
      +from flask_login import current_user, login_required
      +
      +from dashboards.store import save_dashboard
      +
      +bp = Blueprint("upload", __name__)
      +
      +
      +@bp.post("/dashboards/import")
      +@login_required
      +def import_dashboard():
      +    try:
      !        definition = yaml.load(request.files["file"].stream, Loader=yaml.Loader)
      =        definition = yaml.safe_load(request.files["file"].stream)
      +    except yaml.YAMLError:
      +        abort(400, "The file is not valid YAML")
      +    if not isinstance(definition, dict):
      +        abort(400, "Expected a mapping")
      +    return {"id": save_dashboard(current_user.id, definition)}, 201

- id: python-52
  language: python
  group: removal
  message: "Log stock transfers"
  summary: "The transaction decorator is dropped, so a failure between the two updates loses stock."
  files:
    inventory/transfers.py: |2
      +import logging
      +
      <from django.db import transaction
       from django.db.models import F
       
       from inventory.models import Stock
      +
      +log = logging.getLogger(__name__)
       
       
      <@transaction.atomic
       def transfer(source_id, target_id, quantity):
           Stock.objects.filter(pk=source_id).update(quantity=F("quantity") - quantity)
           Stock.objects.filter(pk=target_id).update(quantity=F("quantity") + quantity)
      +    log.info("moved %d units from %s to %s", quantity, source_id, target_id)

- id: python-53
  language: python
  group: removal
  message: "Reuse one session for catalogue downloads"
  summary: "The status check is dropped, so an error page overwrites the catalogue."
  files:
    catalogue/download.py: |2
       from pathlib import Path
       
       import requests
       
       CATALOGUE_URL = "https://feeds.example.com/catalogue.xml"
      +session = requests.Session()
       
       
       def download_catalogue(target: Path) -> None:
      -    response = requests.get(CATALOGUE_URL, timeout=30)
      +    response = session.get(CATALOGUE_URL, timeout=30)
      <    response.raise_for_status()
           target.write_bytes(response.content)

- id: python-54
  language: python
  group: cross-file
  message: "Count skipped rows in the contact parser"
  summary: "parse_contacts now returns three values, but the importer still unpacks two."
  files:
    contacts/parser.py: |2
       import csv
      +import logging
      +
      +log = logging.getLogger(__name__)
       
       
       def parse_contacts(stream):
           reader = csv.DictReader(stream)
           rows = list(reader)
           contacts = [row for row in rows if row.get("email")]
      +    skipped = len(rows) - len(contacts)
      +    log.info("skipped %d rows without an address", skipped)
      <    return reader.fieldnames, contacts
      !    return reader.fieldnames, contacts, skipped
    contacts/importer.py: |2
       from contacts.parser import parse_contacts
       
       
       def import_contacts(path, book):
           with open(path, newline="", encoding="utf-8") as stream:
               columns, contacts = parse_contacts(stream)
           book.add_all(contacts, columns=columns)
