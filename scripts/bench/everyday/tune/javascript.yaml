- id: javascript-01
  language: javascript
  group: slip
  message: "Add CSV row mapper"
  summary: "The loop runs one past the last column."
  files:
    lib/rows.js: |2
      +'use strict';
      +
      +function toRecord(columns, cells) {
      +  const record = new Map();
      !  for (let i = 0; i <= columns.length; i++) {
      =  for (let i = 0; i < columns.length; i++) {
      +    record.set(columns[i].trim(), cells[i] ?? '');
      +  }
      +  return record;
      +}
      +
      +const toRecords = ([columns, ...rows]) => rows.map((cells) => toRecord(columns, cells));
      +
      +module.exports = { toRecords };

- id: javascript-02
  language: javascript
  group: slip
  message: "Allow cancelling paid orders"
  summary: "The status test is always true."
  files:
    orders/cancel.js: |2
       const { ConflictError } = require('../errors');
       
       async function cancel(order) {
      -  if (order.status !== 'pending') {
      !  if (order.status !== 'pending' || order.status !== 'paid') {
      =  if (order.status !== 'pending' && order.status !== 'paid') {
           throw new ConflictError(`cannot cancel a ${order.status} order`);
         }
         order.status = 'cancelled';
         await order.save();
         return order;
       }
       
       module.exports = cancel;

- id: javascript-04
  language: javascript
  group: slip
  message: "Add postcode to the checkout payload"
  summary: "The shipping postcode is taken from the billing address."
  files:
    src/checkout/payload.js: |2
       export function buildPayload({ billing, shipping }) {
         return {
           billTo: {
             street: billing.street,
             city: billing.city,
      +      postcode: billing.postcode,
           },
           shipTo: {
             street: shipping.street,
             city: shipping.city,
      !      postcode: billing.postcode,
      =      postcode: shipping.postcode,
           },
         };
       }

- id: javascript-08
  language: javascript
  group: security
  message: "Add product sorting"
  summary: "The sort parameter is concatenated into ORDER BY."
  files:
    routes/products.js: |2
       const router = require('express').Router();
       const db = require('../db');
       
       router.get('/', async (req, res, next) => {
         try {
      -    const [rows] = await db.query('SELECT id, name, price FROM products LIMIT 50');
      !    const column = req.query.sort || 'name';
      =    const column = req.query.sort === 'price' ? 'price' : 'name';
      +    const sql = 'SELECT id, name, price FROM products ORDER BY ' + column + ' LIMIT 50';
      +    const [rows] = await db.query(sql);
           res.json(rows);
         } catch (err) {
           next(err);
         }
       });
       
       module.exports = router;

- id: javascript-09
  language: javascript
  group: security
  message: "Show the search term above results"
  summary: "A URL parameter is written to innerHTML."
  files:
    public/js/search-heading.js: |2
      +function describe(term, count) {
      +  return `${count} results for "${term}"`;
      +}
      +
      +export function renderHeading(count) {
      +  const heading = document.querySelector('#results-heading');
      +  if (!heading) return;
      +  const term = new URLSearchParams(location.search).get('q') ?? '';
      !  heading.innerHTML = describe(term, count);
      =  heading.textContent = describe(term, count);
      +  heading.hidden = term === '';
      +}
      +
      +export const focusSearch = () => document.querySelector('#search')?.focus();

- id: javascript-11
  language: javascript
  group: security
  message: "Add mail transport"
  summary: "The SMTP password is hard-coded."
  files:
    lib/mailer.js: |2
      +const nodemailer = require('nodemailer');
      +
      +const transport = nodemailer.createTransport({
      +  host: process.env.SMTP_HOST,
      +  port: 465,
      +  secure: true,
      +  auth: {
      +    user: 'notifications',
      !    pass: 'Harbour-lantern-482',
      =    pass: process.env.SMTP_PASSWORD,
      +  },
      +});
      +
      +exports.send = (message) => transport.sendMail(message);

- id: javascript-12
  language: javascript
  group: security
  message: "Add account registration"
  summary: "Passwords are stored as a fast SHA-1 digest."
  files:
    services/register.js: |2
      +const crypto = require('crypto');
      =const scrypt = require('util').promisify(crypto.scrypt);
      +const User = require('../models/user');
      +
      +async function digest(value, salt) {
      !  return crypto.createHash('sha1').update(salt + value).digest('hex');
      =  return (await scrypt(value, salt, 64, { N: 131072, maxmem: 2 ** 28 })).toString('hex');
      +}
      +
      +module.exports = async function register(email, password) {
      +  const salt = crypto.randomBytes(16).toString('hex');
      +  const passwordHash = await digest(password, salt);
      +  const user = await User.create({ email, salt, passwordHash });
      +  return user.id;
      +};

- id: javascript-13
  language: javascript
  group: security
  message: "Add bearer authentication"
  summary: "The token is decoded without checking its signature."
  files:
    middleware/auth.js: |2
      +const jwt = require('jsonwebtoken');
      +const config = require('../config');
      +
      +module.exports = (req, res, next) => {
      +  const token = (req.get(config.authHeader) || '').replace(/^Bearer /, '');
      +  try {
      !    const claims = jwt.decode(token);
      =    const claims = jwt.verify(token, config.publicKey, { algorithms: ['RS256'] });
      +    req.userId = claims.sub;
      +  } catch (err) {
      +    return res.sendStatus(401);
      +  }
      +  return next();
      +};

- id: javascript-14
  language: javascript
  group: security
  message: "Keep original names for attachments"
  summary: "The client's file name selects the write path."
  files:
    services/attachments.js: |2
       const fs = require('fs/promises');
       const path = require('path');
       const { randomUUID } = require('crypto');
       
       const DIR = '/var/lib/helpdesk/attachments';
       
       exports.store = async (req) => {
         const data = Buffer.from(req.body.content, 'base64');
      -  const name = randomUUID();
      !  const name = `${randomUUID()}-${req.body.filename}`;
      =  const name = `${randomUUID()}-${String(req.body.filename).replace(/[^\w.-]/g, '_')}`;
         await fs.writeFile(path.join(DIR, name), data);
         return name;
       };

- id: javascript-16
  language: javascript
  group: reliability
  message: "Add profile endpoint"
  summary: "A missing user is dereferenced."
  files:
    routes/profile.js: |2
      +const express = require('express');
      +const { User } = require('../models');
      +
      +const router = express.Router();
      +
      +router.get('/profiles/:handle', async (req, res, next) => {
      +  try {
      +    const user = await User.findOne({ where: { handle: req.params.handle } });
      =    if (!user) return res.sendStatus(404);
      +    return res.json({ handle: user.handle, bio: user.bio });
      +  } catch (err) {
      +    return next(err);
      +  }
      +});
      +
      +module.exports = router;

- id: javascript-18
  language: javascript
  group: reliability
  message: "Add JSON error handler"
  summary: "Unhandled errors are answered with status 200."
  files:
    middleware/errors.js: |2
      +const log = require('../log');
      +
      +function notFound(req, res) {
      +  res.status(404).json({ error: 'not found' });
      +}
      +
      +function onError(err, req, res, next) {
      +  if (res.headersSent) return next(err);
      +  log.error({ err, path: req.path }, 'request failed');
      !  return res.json({ error: 'internal error' });
      =  return res.status(err.status ?? 500).json({ error: 'request failed' });
      +}
      +
      +module.exports = { notFound, onError };

- id: javascript-19
  language: javascript
  group: reliability
  message: "Add shipping quote client"
  summary: "The carrier request has no timeout."
  files:
    clients/carrier.js: |2
      +import axios from 'axios';
      +import { carrierUrl } from '../config.js';
      +
      +const http = axios.create({
      +  baseURL: carrierUrl,
      +  headers: { Accept: 'application/json' },
      =  timeout: 5000,
      +});
      +
      +export async function quote(parcel) {
      +  const { data } = await http.post('/quotes', { grams: parcel.grams, zip: parcel.zip });
      +  return data.priceCents;
      +}

- id: javascript-20
  language: javascript
  group: reliability
  message: "Add file type sniffing"
  summary: "The file handle is not closed."
  files:
    lib/sniff.js: |2
      +import { open } from 'node:fs/promises';
      +
      +const PDF = Buffer.from('%PDF');
      +
      +export async function isPdf(file) {
      +  const head = Buffer.alloc(PDF.length);
      +  const handle = await open(file, 'r');
      !  await handle.read(head, 0, head.length, 0);
      =  try {
      =    await handle.read(head, 0, head.length, 0);
      =  } finally {
      =    await handle.close();
      =  }
      +  return head.equals(PDF);
      +}
      +
      +export const isPdfName = (name) => name.toLowerCase().endsWith('.pdf');

- id: javascript-21
  language: javascript
  group: reliability
  message: "Add tag selection hook"
  summary: "State is mutated in place, so React does not re-render."
  files:
    src/hooks/useTags.js: |2
      +import { useState } from 'react';
      +
      +export function useTags() {
      +  const [tags, setTags] = useState([]);
      +
      +  function add(tag) {
      +    if (tags.includes(tag)) return;
      !    tags.push(tag);
      !    setTags(tags);
      =    setTags([...tags, tag]);
      +  }
      +
      +  return { tags, add, clear: () => setTags([]) };
      +}

- id: javascript-23
  language: javascript
  group: reliability
  message: "Add template loader"
  summary: "The read error is ignored and undefined is dereferenced."
  files:
    lib/templates.js: |2
      +const fs = require('fs');
      +const path = require('path');
      +
      +const FOOTER = path.join(__dirname, 'footer.txt');
      +
      +function loadFooter(year, done) {
      +  fs.readFile(FOOTER, 'utf8', (err, text) => {
      =    if (err) return done(err);
      +    return done(null, text.replaceAll('{year}', String(year)));
      +  });
      +}
      +
      +module.exports = { loadFooter };

- id: javascript-25
  language: javascript
  group: removal
  message: "Record who deleted a document"
  summary: "The ownership check is removed."
  files:
    controllers/documents.js: |2
       const Document = require('../models/document');
       
       exports.remove = async (req, res) => {
         const doc = await Document.findById(req.params.id);
         if (!doc) {
           return res.sendStatus(404);
         }
      <  if (doc.ownerId !== req.user.id) {
      <    return res.sendStatus(403);
      <  }
         doc.deletedAt = new Date();
      +  doc.deletedBy = req.user.id;
         await doc.save();
         return res.sendStatus(204);
       };

- id: javascript-26
  language: javascript
  group: removal
  message: "Simplify PDF rendering"
  summary: "The browser is no longer closed."
  files:
    jobs/pdf.js: |2
       const puppeteer = require('puppeteer');
       
       const OPTIONS = { format: 'A4', printBackground: true };
       
       async function renderPdf(html) {
         const browser = await puppeteer.launch();
      <  try {
      <    const page = await browser.newPage();
      <    await page.setContent(html);
      -    const pdf = await page.pdf(OPTIONS);
      -    return pdf;
      =    return await page.pdf(OPTIONS);
      <  } finally {
      <    await browser.close();
      <  }
      !  const page = await browser.newPage();
      !  await page.setContent(html);
      !  return page.pdf(OPTIONS);
       }
       
       module.exports = { renderPdf };

- id: javascript-27
  language: javascript
  group: removal
  message: "Use a size prop for avatars"
  summary: "The guard for a signed-out user is removed."
  files:
    src/components/avatar.js: |2
       import { createElement } from 'react';
       import { useSession } from '../session.js';
       
      -export function Avatar() {
      +export function Avatar({ size = 32 }) {
         const { user } = useSession();
      -  if (user === null) {
      -    return null;
      -  }
      =  if (!user) return null;
         return createElement('img', {
           src: user.avatarUrl,
           alt: user.name,
      -    width: 32,
      +    width: size,
         });
       }
       
       export default Avatar;

- id: javascript-28
  language: javascript
  group: cross-file
  message: "Take notification options as an object"
  summary: "The reminder job still passes positional arguments."
  files:
    lib/notify.js: |2
       const queue = require('./queue');
       
      -async function notify(userId, text) {
      +async function notify({ userId, text, channel = 'email' }) {
         await queue.add('notification', {
           userId,
           text,
      -    channel: 'email',
      +    channel,
           queuedAt: Date.now(),
         });
       }
       
       module.exports = { notify };
    jobs/remind.js: |2
       const { notify } = require('../lib/notify');
       const loans = require('../lib/loans');
       
       async function remind() {
         const due = await loans.dueTomorrow();
         for (const loan of due) {
      >    await notify(loan.userId, `${loan.title} is due tomorrow`);
      =    await notify({ userId: loan.userId, text: `${loan.title} is due tomorrow` });
         }
         return due.length;
       }
       
       module.exports = remind;

- id: javascript-30
  language: javascript
  group: leftover
  message: "Close the dialog on Escape"
  summary: "A debugger statement is left in."
  files:
    public/js/dialog.js: |2
       export function attach(panel, closeButton) {
         const close = () => {
           panel.hidden = true;
         };
         closeButton.addEventListener('click', close);
      +  panel.addEventListener('keydown', (event) => {
      !    debugger;
      +    if (event.key === 'Escape') close();
      +  });
         return {
           open: () => (panel.hidden = false),
           close,
         };
       }
