- id: python-04
  language: python
  group: slip
  message: "Accept WebP uploads"
  summary: "The bare string makes the condition always true."
  files:
    media/kinds.py: |2
       from pathlib import PurePath
       
       
       def kind_of(filename):
           suffix = PurePath(filename).suffix.lower()
      -    if suffix == ".png":
      !    if suffix == ".png" or ".webp":
      =    if suffix in (".png", ".webp"):
               return "image"
           if suffix == ".mp4":
               return "video"
           if suffix == ".pdf":
               return "document"
           return "other"

- id: python-09
  language: python
  group: security
  message: "Add store lookup by city"
  summary: "The city is formatted into SQL text."
  files:
    app/stores.py: |2
      +from flask import Blueprint, jsonify, request
      +from sqlalchemy import text
      +
      +from app.extensions import db
      +
      +bp = Blueprint("stores", __name__)
      +
      +
      +@bp.get("/stores")
      +def stores():
      +    city = request.args.get("city", "")
      !    query = "SELECT id, name FROM stores WHERE city = '{}'".format(city)
      !    rows = db.session.execute(text(query))
      =    query = "SELECT id, name FROM stores WHERE city = :city"
      =    rows = db.session.execute(text(query), {"city": city})
      +    return jsonify([dict(row) for row in rows.mappings()])

- id: python-10
  language: python
  group: security
  message: "Restore table layout from a cookie"
  summary: "A cookie is unpickled."
  files:
    dashboard/layout.py: |2
      +import base64
      !import pickle
      =import json
      +
      +
      +def _decode(raw):
      !    return pickle.loads(base64.urlsafe_b64decode(raw))
      =    return json.loads(base64.urlsafe_b64decode(raw))
      +
      +
      +def saved_layout(request):
      +    raw = request.COOKIES.get("layout")
      +    if not raw:
      +        return None
      +    try:
      +        return _decode(raw)
      +    except ValueError:
      +        return None

- id: python-12
  language: python
  group: security
  message: "Add author badge tag"
  summary: "The display name is marked safe unescaped."
  files:
    forum/templatetags/badges.py: |2
      +from django import template
      !from django.utils.safestring import mark_safe
      =from django.utils.html import format_html
      +
      +register = template.Library()
      +
      +
      +@register.simple_tag
      +def author_badge(user):
      +    css = "staff" if user.is_staff else "member"
      +    markup = '<span class="{}">{}</span>'
      +    name = user.get_full_name()
      !    return mark_safe(markup.format(css, name))
      =    return format_html(markup, css, name)

- id: python-18
  language: python
  group: reliability
  message: "Add note archiving"
  summary: "The async commit is never awaited."
  files:
    api/notes.py: |2
      +from fastapi import HTTPException
      +from sqlalchemy.ext.asyncio import AsyncSession
      +
      +from api.models import Note
      +
      +
      +async def archive(session: AsyncSession, owner_id: int, note_id: int) -> None:
      +    note = await session.get(Note, note_id)
      +    if note is None or note.owner_id != owner_id:
      +        raise HTTPException(status_code=404)
      +    note.archived = True
      !    session.commit()
      =    await session.commit()

- id: python-19
  language: python
  group: reliability
  message: "Add customer to the order export"
  summary: "Each row triggers a customer query."
  files:
    orders/export.py: |2
       import csv
       
       from orders.models import Order
       
       
       def export(out, since):
           writer = csv.writer(out)
      -    writer.writerow(["number", "total"])
      +    writer.writerow(["number", "total", "customer"])
           orders = Order.objects.filter(created__gte=since)
      -    for order in orders:
      -        writer.writerow([order.number, order.total])
      !    for order in orders.iterator():
      =    for order in orders.select_related("customer").iterator():
      +        writer.writerow([order.number, order.total, order.customer.number])
           out.flush()
           return orders.count()

- id: python-21
  language: python
  group: reliability
  message: "Add unsubscribe view"
  summary: "The result of first() is used without a None check."
  files:
    newsletter/views.py: |2
      +from flask import Blueprint, abort
      +
      +from newsletter.models import Subscriber, db
      +
      +bp = Blueprint("newsletter", __name__)
      +
      +
      +@bp.post("/unsubscribe/<token>")
      +def unsubscribe(token):
      +    subscriber = Subscriber.query.filter_by(token=token).first()
      =    if subscriber is None:
      =        abort(404)
      +    if subscriber.locked:
      +        abort(409)
      +    subscriber.active = False
      +    db.session.commit()
      +    return "", 204

- id: python-24
  language: python
  group: reliability
  message: "Add server-side health check"
  summary: "The pooled connection is never returned."
  files:
    service/health.py: |2
      +from psycopg2.pool import ThreadedConnectionPool
      +
      +
      +def pending_jobs(pool: ThreadedConnectionPool) -> int:
      +    conn = pool.getconn()
      !    with conn, conn.cursor() as cur:
      !        cur.execute("SELECT count(*) FROM jobs WHERE state = 'pending'")
      !        return cur.fetchone()[0]
      =    try:
      =        with conn, conn.cursor() as cur:
      =            cur.execute("SELECT count(*) FROM jobs WHERE state = 'pending'")
      =            return cur.fetchone()[0]
      =    finally:
      =        pool.putconn(conn)
      +
      +
      +def health(pool):
      +    return {"pending": pending_jobs(pool)}

- id: python-27
  language: python
  group: removal
  message: "Round average ratings"
  summary: "The empty-list guard is removed before a division."
  files:
    reviews/stats.py: |2
       from collections import Counter
       
       
       def histogram(reviews):
           return Counter(review.stars for review in reviews)
       
       
       def average(reviews):
      -    if len(reviews) == 0:
      -        return None
           stars = [review.stars for review in reviews]
      =    if not stars:
      =        return None
      -    return sum(stars) / len(stars)
      +    return round(sum(stars) / len(stars), 1)
       
       
       def with_text(reviews):
           return [review for review in reviews if review.body]

- id: python-28
  language: python
  group: cross-file
  message: "Require a region for tax"
  summary: "The invoice module still calls with one argument."
  files:
    billing/tax.py: |2
       from decimal import Decimal
       
       RATES = {
           "de": Decimal("0.19"),
           "fr": Decimal("0.20"),
       }
       CENT = Decimal("0.01")
       
       
      -def tax_for(net):
      -    rate = RATES["de"]
      +def tax_for(net, region):
      +    rate = RATES[region]
           return (net * rate).quantize(CENT)
    billing/invoice.py: |2
       from dataclasses import dataclass
       from decimal import Decimal
       
       from billing.tax import tax_for
       
       
       @dataclass
       class Invoice:
           net: Decimal
           region: str
       
           def gross(self):
      >        return self.net + tax_for(self.net)
      =        return self.net + tax_for(self.net, self.region)
