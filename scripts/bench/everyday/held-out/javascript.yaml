- id: javascript-03
  language: javascript
  group: slip
  message: "Add date stamp for exports"
  summary: "The zero-based month is printed as is."
  files:
    src/export/filename.js: |2
      +const pad = (n) => String(n).padStart(2, '0');
      +
      +function stamp(date) {
      +  const year = date.getUTCFullYear();
      !  const month = pad(date.getUTCMonth());
      =  const month = pad(date.getUTCMonth() + 1);
      +  const day = pad(date.getUTCDate());
      +  return `${year}-${month}-${day}`;
      +}
      +
      +export function exportName(kind, date = new Date()) {
      +  return `${kind}-${stamp(date)}.csv`;
      +}

- id: javascript-05
  language: javascript
  group: slip
  message: "Cap the reconnect delay"
  summary: "Math.max makes the cap a floor."
  files:
    src/socket/backoff.js: |2
       const BASE_MS = 250;
      +const MAX_MS = 30000;
       
       export class Backoff {
         attempts = 0;
       
         next() {
           const delay = BASE_MS * 2 ** this.attempts++;
      -    return delay;
      !    return Math.max(delay, MAX_MS);
      =    return Math.min(delay, MAX_MS);
         }
       
         reset() {
           this.attempts = 0;
         }
       }

- id: javascript-06
  language: javascript
  group: slip
  message: "Add todo removal"
  summary: "The filter keeps only the removed item."
  files:
    src/state/todos.js: |2
       export const initialState = [];
       
       export function todos(state = initialState, action) {
         switch (action.type) {
           case 'added':
             return [...state, action.todo];
      +    case 'removed':
      !      return state.filter((todo) => todo.id === action.id);
      =      return state.filter((todo) => todo.id !== action.id);
           default:
             return state;
         }
       }

- id: javascript-07
  language: javascript
  group: slip
  message: "Summarise build results"
  summary: "An assignment in the condition marks every job failed."
  files:
    scripts/summary.js: |2
      +function summarise(jobs) {
      +  const failed = [];
      +  let seconds = 0;
      +  for (const job of jobs) {
      +    seconds += job.duration;
      !    if (job.state = 'failed') {
      =    if (job.state === 'failed') {
      +      failed.push(job.name);
      +    }
      +  }
      +  return { failed, seconds };
      +}
      +
      +module.exports = { summarise };

- id: javascript-10
  language: javascript
  group: security
  message: "Parse chart options from the query"
  summary: "The request value is evaluated as code."
  files:
    middleware/chartOptions.js: |2
      +function parse(text) {
      !  return new Function(`return (${text})`)();
      =  return JSON.parse(text);
      +}
      +
      +module.exports = function chartOptions(req, res, next) {
      +  try {
      +    res.locals.chart = parse(String(req.query.options ?? '{}'));
      +  } catch (err) {
      +    return res.status(400).json({ error: 'invalid options' });
      +  }
      +  return next();
      +};

- id: javascript-15
  language: javascript
  group: security
  message: "Log outgoing billing calls"
  summary: "The logged headers contain the bearer token."
  files:
    clients/billing.js: |2
       const axios = require('axios');
      +const log = require('../log');
       
       async function call(method, url, data) {
         const headers = { Authorization: `Bearer ${process.env.BILLING_TOKEN}` };
         const request = { method, url, data, headers, timeout: 8000 };
      !  log.info('billing request %s %s %j', method, url, headers);
      =  log.info('billing request %s %s', method, url);
         const response = await axios(request);
         return response.data;
       }
       
       module.exports = { call };

- id: javascript-17
  language: javascript
  group: reliability
  message: "Fall back to defaults without a settings file"
  summary: "The promise is returned unawaited, so the catch never runs."
  files:
    cli/settings.js: |2
       import { readFile } from 'node:fs/promises';
       
      +const DEFAULTS = { color: true, pager: 'less' };
      +
       async function readJson(file) {
         return JSON.parse(await readFile(file, 'utf8'));
       }
       
       export async function loadSettings(file) {
      -  return readJson(file);
      +  try {
      !    return readJson(file);
      =    return await readJson(file);
      +  } catch (err) {
      +    if (err.code === 'ENOENT') return { ...DEFAULTS };
      +    throw err;
      +  }
       }

- id: javascript-22
  language: javascript
  group: reliability
  message: "Notify the warehouse of new orders"
  summary: "A remote call runs inside the open transaction."
  files:
    services/placeOrder.js: |2
       const knex = require('../knex');
      +const axios = require('axios');
       
       module.exports = async function placeOrder(order) {
         const id = await knex.transaction(async (trx) => {
           await trx('stock').where({ sku: order.sku }).decrement('count', order.quantity);
           const [row] = await trx('orders').insert(order).returning('id');
      !    await axios.post(process.env.WAREHOUSE_URL, { id: row.id }, { timeout: 20000 });
           await trx('order_events').insert({ order_id: row.id, kind: 'placed' });
           return row.id;
         });
      =  await axios.post(process.env.WAREHOUSE_URL, { id }, { timeout: 20000 });
         return id;
       };

- id: javascript-24
  language: javascript
  group: reliability
  message: "Add statement endpoint"
  summary: "Per-request data lives in a module variable across an await."
  files:
    routes/statement.js: |2
      +const { accounts, entries } = require('../store');
      +
      !let account;
      !
      +module.exports = async function statement(fastify) {
      +  fastify.get('/statement', async (request, reply) => {
      !    account = await accounts.forUser(request.user.id);
      =    const account = await accounts.forUser(request.user.id);
      +    if (!account) {
      +      return reply.code(404).send();
      +    }
      +    const lines = await entries.recent(account.id);
      +    return { iban: account.iban, balance: account.balance, lines };
      +  });
      +};

- id: javascript-29
  language: javascript
  group: cross-file
  message: "Update dependencies"
  summary: "jsonwebtoken is downgraded by a major version."
  files:
    package.json: |2
       {
         "name": "helpdesk-api",
         "version": "2.4.0",
         "private": true,
         "scripts": {
           "start": "node server.js"
         },
         "dependencies": {
      -    "express": "4.21.1",
      +    "express": "4.21.2",
      -    "jsonwebtoken": "9.0.1",
      !    "jsonwebtoken": "8.5.1",
      =    "jsonwebtoken": "9.0.2",
           "pg": "8.13.1"
         }
       }
