- id: python-61
  language: python
  group: logic
  message: "Allow partial refunds on rentals"
  summary: "The amount is checked against the whole payment instead of what is left, so repeated refunds can credit more than was paid."
  files:
    rentals/refunds.py: |2
       from django.db import transaction
       
       from rentals.errors import RefundError
       from rentals.models import CreditNote, Payment
       
       
       @transaction.atomic
      -def refund(payment_id):
      +def refund(payment_id, amount_cents=None):
           payment = Payment.objects.select_for_update().get(pk=payment_id)
      -    if payment.refunded_cents:
      +    remaining = payment.amount_cents - payment.refunded_cents
      +    if remaining == 0:
               raise RefundError("This payment has already been refunded")
      -    amount_cents = payment.amount_cents
      -    payment.refunded_cents = amount_cents
      +    if amount_cents is None:
      +        amount_cents = remaining
      !    if not 0 < amount_cents <= payment.amount_cents:
      =    if not 0 < amount_cents <= remaining:
      +        raise RefundError("Refund amount is out of range")
      +    payment.refunded_cents += amount_cents
           payment.save(update_fields=["refunded_cents"])
           return CreditNote.objects.create(payment=payment, amount_cents=amount_cents)

- id: python-62
  language: python
  group: logic
  message: "Add --dry-run to the ingest command"
  summary: "A dry run still saves the ledger, so the next real run skips files that were never loaded."
  files:
    stationlog/commands/ingest.py: |2
       import click
       
       from stationlog.ledger import Ledger
       from stationlog.readers import read_samples
       
       
       @click.command()
      +@click.option("--dry-run", is_flag=True, help="Parse and report without changing anything.")
       @click.pass_obj
      -def ingest(app):
      +def ingest(app, dry_run):
           ledger = Ledger.load(app.ledger_path)
           for path in sorted(app.inbox.glob("*.csv")):
               if path.name in ledger:
                   continue
               samples = read_samples(path)
      -        app.store.upsert(samples)
      +        if not dry_run:
      +            app.store.upsert(samples)
               ledger.add(path.name)
               click.echo(f"{path.name}: {len(samples)} samples")
      >    ledger.save(app.ledger_path)
      =    if not dry_run:
      =        ledger.save(app.ledger_path)

- id: python-63
  language: python
  group: reliability
  message: "Refresh the access token on a 401"
  summary: "The retried request reuses the headers built with the expired token, so it fails again."
  files:
    parcelkit/transport.py: |2
       class Transport:
           def __init__(self, session, base_url, auth, timeout=10):
               self._session = session
               self._base_url = base_url
               self._auth = auth
               self._timeout = timeout
       
           def _headers(self):
               return {"Authorization": f"Bearer {self._auth.access_token}"}
       
           def get(self, path, params=None):
               url = self._base_url + path
               headers = self._headers()
               response = self._session.get(url, params=params, headers=headers, timeout=self._timeout)
      +        if response.status_code == 401:
      +            self._auth.refresh()
      =            headers = self._headers()
      +            response = self._session.get(url, params=params, headers=headers, timeout=self._timeout)
               response.raise_for_status()
               return response.json()

- id: python-64
  language: python
  group: logic
  message: "List equipment free for a date range"
  summary: "Only bookings wholly inside the range count as clashes, so equipment with an overlapping booking is listed as free."
  files:
    rentals/availability.py: |2
      +from rentals.models import Booking, Equipment
      +
      +BLOCKING = (Booking.Status.CONFIRMED, Booking.Status.PICKED_UP)
      +
      +
      +def available_equipment(depot, starts_at, ends_at):
      +    if ends_at <= starts_at:
      +        raise ValueError("ends_at must be after starts_at")
      +    taken = Booking.objects.filter(
      +        equipment__depot=depot,
      +        status__in=BLOCKING,
      !        starts_at__gte=starts_at, ends_at__lte=ends_at,
      =        starts_at__lt=ends_at, ends_at__gt=starts_at,
      +    ).values("equipment_id")
      +    return (
      +        Equipment.objects.filter(depot=depot, retired=False)
      +        .exclude(pk__in=taken)
      +        .order_by("name")
      +    )

- id: python-65
  language: python
  group: slip
  message: "Read gzipped logger exports"
  summary: "Gzipped files are opened in binary mode with an encoding, which raises ValueError."
  files:
    stationlog/readers.py: |2
       import csv
      +import gzip
       from pathlib import Path
       
       from stationlog.model import Sample
       
       
      +def _open(path: Path):
      +    opener = gzip.open if path.suffix == ".gz" else open
      !    return opener(path, "r", encoding="utf-8", newline="")
      =    return opener(path, "rt", encoding="utf-8", newline="")
      +
      +
       def read_samples(path: Path) -> list[Sample]:
      -    with open(path, encoding="utf-8", newline="") as handle:
      +    with _open(path) as handle:
               return [Sample.from_row(row) for row in csv.DictReader(handle)]

- id: python-66
  language: python
  group: cross-file
  message: "Report missing fields from address validation"
  summary: "One caller still tests the result for truth, and the new dataclass is always truthy, so invalid addresses get labels."
  files:
    parcelkit/addresses.py: |2
      +from dataclasses import dataclass
      +
       REQUIRED = ("street", "city", "postcode", "country")
       
       
      +@dataclass(frozen=True)
      +class Validation:
      +    ok: bool
      +    missing: tuple[str, ...]
      +
      +
       def validate(address):
      -    return all(address.get(field) for field in REQUIRED)
      +    missing = tuple(field for field in REQUIRED if not address.get(field))
      +    return Validation(ok=not missing, missing=missing)
    parcelkit/labels.py: |2
       from parcelkit.addresses import validate
       
       
       def create_label(client, address):
      -    if not validate(address):
      -        raise ValueError("Incomplete address")
      +    result = validate(address)
      +    if not result.ok:
      +        raise ValueError(f"Address lacks {', '.join(result.missing)}")
           return client.post("/labels", {"to": address})
       
       
       def create_labels(client, addresses):
      >    usable = [address for address in addresses if validate(address)]
      =    usable = [address for address in addresses if validate(address).ok]
           return client.post("/labels/batch", {"to": usable})

- id: python-67
  language: python
  group: security
  message: "Let customers download and email invoices"
  summary: "The download view looks the invoice up without its owner, so any customer can fetch another's invoice."
  files:
    billing/views/invoices.py: |2
      +from django.contrib.auth.decorators import login_required
      +from django.http import FileResponse
      +from django.shortcuts import get_object_or_404, redirect
      +from django.views.decorators.http import require_GET, require_POST
      +
      +from billing.models import Invoice
      +from billing.tasks import email_invoice
      +
      +
      +@login_required
      +@require_POST
      +def resend(request, number):
      +    invoice = get_object_or_404(Invoice, number=number, customer__user=request.user)
      +    email_invoice.delay(invoice.pk)
      +    return redirect("billing:invoices")
      +
      +
      +@login_required
      +@require_GET
      +def download(request, number):
      !    invoice = get_object_or_404(Invoice, number=number)
      =    invoice = get_object_or_404(Invoice, number=number, customer__user=request.user)
      +    return FileResponse(invoice.pdf.open("rb"), as_attachment=True, filename=f"{invoice.number}.pdf")

- id: python-68
  language: python
  group: logic
  message: "Report frost spells"
  summary: "A spell still running at the last sample is never reported."
  files:
    stationlog/analysis/frost.py: |2
      +from dataclasses import dataclass
      +from datetime import datetime
      +
      +
      +@dataclass
      +class Spell:
      +    start: datetime
      +    end: datetime
      +    lowest: float
      +
      +
      +def frost_spells(samples, threshold=0.0):
      +    """Return every run of consecutive samples below the threshold."""
      +    spells = []
      +    current = None
      +    for sample in sorted(samples, key=lambda s: s.taken_at):
      +        if sample.celsius < threshold:
      +            if current is None:
      +                current = Spell(sample.taken_at, sample.taken_at, sample.celsius)
      +            current.end = sample.taken_at
      +            current.lowest = min(current.lowest, sample.celsius)
      +        elif current is not None:
      +            spells.append(current)
      +            current = None
      =    if current is not None:
      =        spells.append(current)
      +    return spells

- id: python-69
  language: python
  group: slip
  message: "Add parcel dimensions in imperial units"
  summary: "The weight in pounds is divided by the kilograms-per-pound factor instead of multiplied."
  files:
    parcelkit/parcel.py: |2
      +from dataclasses import dataclass
      +
      +CM_PER_INCH = 2.54
      +KG_PER_POUND = 0.45359237
      +
      +
      +@dataclass(frozen=True)
      +class Parcel:
      +    length_cm: float
      +    width_cm: float
      +    height_cm: float
      +    weight_kg: float
      +
      +    @classmethod
      +    def from_imperial(cls, length_in, width_in, height_in, weight_lb):
      +        return cls(
      +            length_cm=length_in * CM_PER_INCH,
      +            width_cm=width_in * CM_PER_INCH,
      +            height_cm=height_in * CM_PER_INCH,
      !            weight_kg=weight_lb / KG_PER_POUND,
      =            weight_kg=weight_lb * KG_PER_POUND,
      +        )

- id: python-70
  language: python
  group: slip
  message: "Record the hour meter on return"
  summary: "The new field is assigned but left out of update_fields, so it is never stored."
  files:
    rentals/returns.py: |2
       from django.db import transaction
       from django.utils import timezone
       
       from rentals.models import Booking
       
       
       @transaction.atomic
      -def check_in(booking_id, clerk):
      +def check_in(booking_id, clerk, meter_hours):
           booking = Booking.objects.select_for_update().get(pk=booking_id)
           if booking.status != Booking.Status.PICKED_UP:
               raise ValueError("Booking is not out on hire")
      +    if meter_hours < booking.meter_out:
      +        raise ValueError("Meter reading is lower than at pick-up")
           booking.status = Booking.Status.RETURNED
           booking.returned_at = timezone.now()
           booking.received_by = clerk
      +    booking.meter_in = meter_hours
      >    booking.save(update_fields=["status", "returned_at", "received_by"])
      =    booking.save(update_fields=["status", "returned_at", "received_by", "meter_in"])
           return booking

- id: python-71
  language: python
  group: reliability
  message: "Add a daily summary table"
  summary: "A day on which every humidity reading is missing makes fmean raise and aborts the summary."
  files:
    stationlog/analysis/daily.py: |2
      +from collections import defaultdict
      +from statistics import fmean
      +
      +
      +def daily_summary(samples):
      +    by_day = defaultdict(list)
      +    for sample in samples:
      +        by_day[sample.taken_at.date()].append(sample)
      +
      +    rows = []
      +    for day, group in sorted(by_day.items()):
      +        temperatures = [s.celsius for s in group]
      +        humidities = [s.humidity for s in group if s.humidity is not None]
      +        rows.append({
      +            "day": day.isoformat(),
      +            "low": min(temperatures),
      +            "high": max(temperatures),
      !            "humidity": fmean(humidities),
      =            "humidity": fmean(humidities) if humidities else None,
      +        })
      +    return rows

- id: python-72
  language: python
  group: logic
  message: "Iterate over all shipments"
  summary: "Pages after the first are requested without the status filter, so other shipments are mixed in."
  files:
    parcelkit/shipments.py: |2
      +from parcelkit.models import Shipment
      +
      +PAGE_SIZE = 100
      +
      +
      +def iter_shipments(transport, status=None):
      +    params = {"per_page": PAGE_SIZE, "page": 1}
      +    if status is not None:
      +        params["status"] = status
      +    while True:
      +        body = transport.get("/shipments", params=params)
      +        for item in body["items"]:
      +            yield Shipment.from_json(item)
      +        if body["page"] >= body["page_count"]:
      +            return
      !        params = {"per_page": PAGE_SIZE, "page": body["page"] + 1}
      =        params = {**params, "page": body["page"] + 1}

- id: python-73
  language: python
  group: removal
  message: "Send return reminders through the task queue"
  summary: "The line marking a booking as reminded went with the old mail code, so every run reminds the same customers again."
  files:
    rentals/reminders.py: |2
       from datetime import timedelta
       
      -from django.core.mail import send_mail
       from django.utils import timezone
       
       from rentals.models import Booking
      +from rentals.tasks import send_template
       
       
       def remind_due_returns():
           now = timezone.now()
           due = Booking.objects.filter(
               status=Booking.Status.PICKED_UP,
               ends_at__range=(now, now + timedelta(days=1)),
               reminded_at__isnull=True,
           ).select_related("customer")
           for booking in due:
      -        body = f"Booking {booking.reference} is due back soon."
      -        send_mail("Return reminder", body, None, [booking.customer.email])
      <        booking.reminded_at = now
      <        booking.save(update_fields=["reminded_at"])
      +        send_template.delay("return_reminder", booking.customer.email, {"reference": booking.reference})

- id: python-74
  language: python
  group: slip
  message: "Add an export command"
  summary: "The until date is compared as midnight at its start, so the last day is left out though the option says it is included."
  files:
    stationlog/commands/export.py: |2
      +import csv
      +import sys
      +
      +import click
      +
      +DAY = click.DateTime(formats=["%Y-%m-%d"])
      +
      +
      +@click.command()
      +@click.argument("station")
      +@click.option("--since", type=DAY, required=True, help="First day to export.")
      +@click.option("--until", type=DAY, required=True, help="Last day to export.")
      +@click.pass_obj
      +def export(app, station, since, until):
      +    if until < since:
      +        raise click.UsageError("--until is before --since")
      +    writer = csv.writer(sys.stdout, lineterminator="\n")
      +    writer.writerow(["taken_at", "celsius", "humidity"])
      +    for sample in app.store.samples(station):
      !        if since <= sample.taken_at <= until:
      =        if since.date() <= sample.taken_at.date() <= until.date():
      +            writer.writerow([sample.taken_at.isoformat(), sample.celsius, sample.humidity])
