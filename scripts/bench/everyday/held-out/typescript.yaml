- id: typescript-03
  language: typescript
  group: slip
  message: "Add rectangle union"
  summary: "The bottom edge uses the second rectangle's width."
  files:
    src/canvas/rect.ts: |2
      +export type Rect = { x: number; y: number; width: number; height: number };
      +
      +export const area = (r: Rect): number => r.width * r.height;
      +
      +export function union(a: Rect, b: Rect): Rect {
      +  const x = Math.min(a.x, b.x);
      +  const y = Math.min(a.y, b.y);
      +  const right = Math.max(a.x + a.width, b.x + b.width);
      !  const bottom = Math.max(a.y + a.height, b.y + b.width);
      =  const bottom = Math.max(a.y + a.height, b.y + b.height);
      +  return { x, y, width: right - x, height: bottom - y };
      +}
      +
      +export const isEmpty = (r: Rect): boolean => area(r) === 0;

- id: typescript-08
  language: typescript
  group: slip
  message: "Show cart totals"
  summary: "The total adds the discount instead of subtracting it."
  files:
    src/cart/totals.ts: |2
      +interface Line {
      +  unitCents: number;
      +  quantity: number;
      +}
      +
      +export function totals(lines: Line[], couponCents: number, shippingCents: number) {
      +  const subtotal = lines.reduce((sum, l) => sum + l.unitCents * l.quantity, 0);
      +  const discount = Math.min(couponCents, subtotal);
      !  const total = subtotal + discount + shippingCents;
      =  const total = subtotal - discount + shippingCents;
      +  return { subtotal, discount, total };
      +}
      +
      +export const itemCount = (lines: Line[]) => lines.reduce((n, l) => n + l.quantity, 0);

- id: typescript-11
  language: typescript
  group: security
  message: "Add sign-in codes"
  summary: "The one-time code comes from Math.random."
  files:
    src/auth/codes.ts: |2
      =import { randomInt } from 'node:crypto';
      +import { redis } from '../redis';
      +import { sendSms } from '../sms';
      +
      +function digits(count: number): string {
      !  const n = Math.floor(Math.random() * 10 ** count);
      =  const n = randomInt(10 ** count);
      +  return String(n).padStart(count, '0');
      +}
      +
      +export async function sendLoginCode(userId: string, phone: string): Promise<void> {
      +  const code = digits(6);
      +  await redis.set(`login:${userId}`, code, 'EX', 300);
      +  await sendSms(phone, `Your sign-in code is ${code}`);
      +}

- id: typescript-14
  language: typescript
  group: security
  message: "Use TLS for the database"
  summary: "Certificate verification is turned off."
  files:
    src/db.ts: |2
       import { Pool } from 'pg';
       import { config } from './config';
       import { logger } from './logger';
       
      !const ssl = { ca: config.databaseCa, rejectUnauthorized: false };
      =const ssl = { ca: config.databaseCa, rejectUnauthorized: true };
      +
       export const pool = new Pool({
         connectionString: config.databaseUrl,
         max: 10,
      +  ssl,
       });
       
       pool.on('error', (err) => logger.error({ err }, 'idle client failed'));

- id: typescript-17
  language: typescript
  group: reliability
  message: "Validate comment length"
  summary: "The handler stores the comment after sending 400."
  files:
    src/routes/comments.ts: |2
       import type { Request, Response } from 'express';
       import { comments } from '../store';
       
       export async function addComment(req: Request, res: Response) {
         const text = String(req.body.text ?? '');
      +  if (text.length > 2000) {
      +    res.status(400).json({ error: 'comment too long' });
      =    return;
      +  }
         const saved = await comments.insert({
           postId: req.params.postId,
           text,
         });
         res.status(201).json(saved);
       }

- id: typescript-18
  language: typescript
  group: reliability
  message: "Add contact import"
  summary: "Async forEach callbacks are not awaited, so the count is zero and failures escape."
  files:
    src/contacts/import.ts: |2
      +import type { Contact, ContactStore } from './store';
      +
      +export async function importContacts(store: ContactStore, rows: Contact[]): Promise<number> {
      +  const valid = rows.filter((row) => row.email.includes('@'));
      +  let imported = 0;
      !  valid.forEach(async (row) => {
      =  for (const row of valid) {
      +    await store.upsert(row);
      +    imported += 1;
      !  });
      =  }
      +  await store.markSynced(new Date());
      +  return imported;
      +}

- id: typescript-20
  language: typescript
  group: reliability
  message: "Add seat swap"
  summary: "The pooled client is never released."
  files:
    src/booking/seats.ts: |2
      +import { pool } from '../db';
      +
      +export async function moveSeat(bookingId: number, seat: string): Promise<void> {
      +  const client = await pool.connect();
      +  try {
      +    await client.query('BEGIN');
      +    await client.query('UPDATE bookings SET seat = $1 WHERE id = $2', [seat, bookingId]);
      +    await client.query('DELETE FROM boarding_passes WHERE booking_id = $1', [bookingId]);
      +    await client.query('COMMIT');
      +  } catch (err) {
      +    await client.query('ROLLBACK');
      +    throw err;
      =  } finally {
      =    client.release();
      +  }
      +}

- id: typescript-26
  language: typescript
  group: removal
  message: "Tidy rate lookup"
  summary: "The HTTP status check is removed."
  files:
    src/fx/rates.ts: |2
       import { config } from '../config';
       
       export type Rates = Record<string, number>;
       
       export async function loadRates(): Promise<Rates> {
         const res = await fetch(config.ratesUrl, { signal: AbortSignal.timeout(3000) });
      -  if (!res.ok) {
      -    throw new Error('rates request failed with ' + res.status);
      -  }
      =  if (!res.ok) throw new Error(`rates request failed with ${res.status}`);
      -  const body = (await res.json()) as { rates: Rates };
      -  return body.rates;
      +  const { rates } = (await res.json()) as { rates: Rates };
      +  return rates;
       }
       
       export const convert = (amount: number, rate: number) => amount * rate;
       
       export const currencies = (rates: Rates) => Object.keys(rates);

- id: typescript-29
  language: typescript
  group: cross-file
  message: "Rename the session cookie"
  summary: "The reader still looks for the old cookie name."
  files:
    src/session/write.ts: |2
       import type { Response } from 'express';
       
      -const SESSION_COOKIE = 'sid';
      +const SESSION_COOKIE = 'app_session';
       
       export function setSession(res: Response, id: string): void {
         res.cookie(SESSION_COOKIE, id, {
           httpOnly: true,
           secure: true,
           sameSite: 'lax',
           maxAge: 86_400_000,
         });
       }
    src/session/read.ts: |2
       import type { Request } from 'express';
       import { sessions } from './store';
       
      >const SESSION_COOKIE = 'sid';
      =const SESSION_COOKIE = 'app_session';
       
       export async function getSession(req: Request) {
         const id = req.cookies[SESSION_COOKIE];
         if (typeof id !== 'string') {
           return null;
         }
         return sessions.find(id);
       }

- id: typescript-30
  language: typescript
  group: leftover
  message: "Test slugs with accents"
  summary: "A focused test disables the rest of the file."
  files:
    test/slug.test.ts: |2
       import { describe, expect, it } from 'vitest';
       import { slugify } from '../src/slug';
       
       describe('slugify', () => {
         it('joins words', () => {
           expect(slugify('Hello World')).toBe('hello-world');
         });
      +
      !  it.only('strips accents', () => {
      =  it('strips accents', () => {
      +    expect(slugify('Café')).toBe('cafe');
      +  });
       });
