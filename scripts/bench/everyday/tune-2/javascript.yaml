- id: javascript-31
  language: javascript
  group: slip
  message: "Look up a member by id"
  summary: "The callback assigns instead of comparing, so it overwrites the first member's id and returns that member."
  files:
    src/roster.js: |2
       export class Roster {
         constructor(members = []) {
           this.members = members;
         }
       
         add(member) {
           this.members.push(member);
         }
      +
      +  findById(id) {
      !    return this.members.find((member) => member.id = id);
      =    return this.members.find((member) => member.id === id);
      +  }
       }

- id: javascript-32
  language: javascript
  group: slip
  message: "Compute the length of a route"
  summary: "The loop runs one step past the last point and dereferences undefined."
  files:
    src/geo/route.js: |2
      +function distance(from, to) {
      +  return Math.hypot(to.x - from.x, to.y - from.y);
      +}
      +
      +export function routeLength(points) {
      +  let total = 0;
      !  for (let i = 1; i <= points.length; i++) {
      =  for (let i = 1; i < points.length; i++) {
      +    total += distance(points[i - 1], points[i]);
      +  }
      +  return total;
      +}

- id: javascript-33
  language: javascript
  group: slip
  message: "Keep the session cookie for a week"
  summary: "Express expects maxAge in milliseconds, so the cookie lasts about ten minutes."
  files:
    server/session-cookie.js: |2
       const COOKIE_NAME = "sid";
      +const SESSION_DAYS = 7;
       
       function setSessionCookie(res, sessionId) {
         res.cookie(COOKIE_NAME, sessionId, {
           httpOnly: true,
           secure: true,
           sameSite: "lax",
      !    maxAge: SESSION_DAYS * 24 * 60 * 60,
      =    maxAge: SESSION_DAYS * 24 * 60 * 60 * 1000,
         });
       }
       
       module.exports = { setSessionCookie };

- id: javascript-34
  language: javascript
  group: slip
  message: "Add a remove button to cart rows"
  summary: "The handler is called during rendering instead of being passed to onClick."
  files:
    src/components/CartRow.jsx: |2
      -export function CartRow({ item }) {
      +export function CartRow({ item, onRemove }) {
         return (
           <tr>
             <td>{item.name}</td>
             <td>{item.quantity}</td>
      +      <td>
      !        <button type="button" onClick={onRemove(item.id)}>
      =        <button type="button" onClick={() => onRemove(item.id)}>
      +          Remove
      +        </button>
      +      </td>
           </tr>
         );
       }

- id: javascript-35
  language: javascript
  group: slip
  message: "Add client options with defaults"
  summary: "The defaults are spread last and override whatever the caller passes."
  files:
    lib/options.js: |2
      +const DEFAULTS = {
      +  retries: 3,
      +  timeoutMs: 5000,
      +  keepAlive: true,
      +};
      +
      +export function resolveOptions(options = {}) {
      !  const resolved = { ...options, ...DEFAULTS };
      =  const resolved = { ...DEFAULTS, ...options };
      +  if (resolved.retries < 0) {
      +    throw new RangeError("retries must not be negative");
      +  }
      +  return resolved;
      +}

- id: javascript-36
  language: javascript
  group: logic
  message: "Reject empty comments"
  summary: "The handler carries on after sending the 400 response and saves the comment anyway."
  files:
    server/routes/comments.js: |2
       const router = require("express").Router();
       const { requireUser } = require("../auth");
       const Comment = require("../models/comment");
       
       router.post("/", requireUser, async (req, res, next) => {
         const { text } = req.body;
      +  if (typeof text !== "string" || text.trim() === "") {
      !    res.status(400).json({ error: "Text is required" });
      =    return res.status(400).json({ error: "Text is required" });
      +  }
         try {
           const comment = await Comment.create({ text, author: req.user.id });
           res.status(201).json(comment);
         } catch (error) {
           next(error);
         }
       });
       
       module.exports = router;

- id: javascript-37
  language: javascript
  group: logic
  message: "Add a seed script for categories"
  summary: "forEach does not wait for its async callbacks, so the client closes before the writes finish."
  files:
    scripts/seed-categories.js: |2
      +import { MongoClient } from "mongodb";
      +
      +export async function seedCategories(uri, categories) {
      +  const client = await MongoClient.connect(uri);
      +  try {
      +    const collection = client.db().collection("categories");
      !    categories.forEach(async (category) => {
      =    for (const category of categories) {
      +      await collection.updateOne({ slug: category.slug }, { $set: category }, { upsert: true });
      !    });
      =    }
      +  } finally {
      +    await client.close();
      +  }
      +}

- id: javascript-38
  language: javascript
  group: logic
  message: "Handle the Home key in the carousel"
  summary: "The new case lacks a break and falls through to closing the carousel."
  files:
    public/js/carousel-keys.js: |2
       export function handleKey(carousel, event) {
         switch (event.key) {
           case "ArrowLeft":
             carousel.previous();
             break;
           case "ArrowRight":
             carousel.next();
             break;
      +    case "Home":
      +      carousel.goTo(0);
      =      break;
           case "Escape":
             carousel.close();
             break;
         }
       }

- id: javascript-39
  language: javascript
  group: logic
  message: "Build select options from warehouses"
  summary: "The map callback returns nothing, so every option is undefined."
  files:
    src/forms/warehouse-options.js: |2
      +export function warehouseOptions(warehouses, selectedId) {
      +  return warehouses
      +    .filter((warehouse) => warehouse.active)
      +    .map((warehouse) => {
      +      const option = document.createElement("option");
      +      option.value = warehouse.id;
      +      option.textContent = `${warehouse.name} (${warehouse.city})`;
      +      option.selected = warehouse.id === selectedId;
      =      return option;
      +    });
      +}

- id: javascript-40
  language: javascript
  group: logic
  message: "Allow only image uploads"
  summary: "The in operator tests the array's indices rather than its values, so every upload is rejected."
  files:
    server/upload.js: |2
       const multer = require("multer");
       
       const MAX_BYTES = 5 * 1024 * 1024;
      +const IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp"];
       
       module.exports = multer({
         storage: multer.memoryStorage(),
         limits: { fileSize: MAX_BYTES },
      +  fileFilter(req, file, done) {
      !    done(null, file.mimetype in IMAGE_TYPES);
      =    done(null, IMAGE_TYPES.includes(file.mimetype));
      +  },
       });

- id: javascript-41
  language: javascript
  group: reliability
  message: "Report latency percentiles"
  summary: "The numbers are sorted as strings, so the percentiles are wrong."
  files:
    lib/metrics/latency.js: |2
      +function percentile(sorted, share) {
      +  return sorted[Math.ceil(sorted.length * share) - 1];
      +}
      +
      +export function summarise(durationsMs) {
      +  if (durationsMs.length === 0) return null;
      !  const sorted = [...durationsMs].sort();
      =  const sorted = [...durationsMs].sort((a, b) => a - b);
      +  return {
      +    p50: percentile(sorted, 0.5),
      +    p95: percentile(sorted, 0.95),
      +    max: sorted.at(-1),
      +  };
      +}

- id: javascript-42
  language: javascript
  group: reliability
  message: "Add a countdown component"
  summary: "The effect never clears its interval, so timers pile up and outlive the component."
  files:
    src/components/Countdown.jsx: |2
      +import { useEffect, useState } from "react";
      +
      +function secondsUntil(deadline) {
      +  return Math.max(0, Math.round((deadline - Date.now()) / 1000));
      +}
      +
      +export function Countdown({ deadline }) {
      +  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));
      +
      +  useEffect(() => {
      !    setInterval(() => setSeconds(secondsUntil(deadline)), 1000);
      =    const timer = setInterval(() => setSeconds(secondsUntil(deadline)), 1000);
      =    return () => clearInterval(timer);
      +  }, [deadline]);
      +
      +  return <span>{seconds} s left</span>;
      +}

- id: javascript-43
  language: javascript
  group: reliability
  message: "Save drafts to the server"
  summary: "The response status is not checked, so the local draft is discarded after a failed save."
  files:
    src/editor/drafts.js: |2
      +export async function saveDraft(draft) {
      !  await fetch(`/api/drafts/${encodeURIComponent(draft.id)}`, {
      =  const response = await fetch(`/api/drafts/${encodeURIComponent(draft.id)}`, {
      +    method: "PUT",
      +    headers: { "Content-Type": "application/json" },
      +    body: JSON.stringify(draft),
      +  });
      =  if (!response.ok) {
      =    throw new Error(`Saving the draft failed with status ${response.status}`);
      =  }
      +  localStorage.removeItem(`draft:${draft.id}`);
      +  return { savedAt: new Date() };
      +}

- id: javascript-44
  language: javascript
  group: reliability
  message: "Flush the log buffer on a timer"
  summary: "The method is passed unbound to setInterval and loses its this."
  files:
    lib/log-buffer.js: |2
       export class LogBuffer {
         constructor(stream) {
           this.stream = stream;
           this.lines = [];
      !    this.timer = setInterval(this.flush, 1000);
      =    this.timer = setInterval(() => this.flush(), 1000);
         }
       
         add(line) {
           this.lines.push(`${line}\n`);
         }
       
         flush() {
           if (this.lines.length > 0) this.stream.write(this.lines.splice(0).join(""));
         }
       
         close() {
      +    clearInterval(this.timer);
           this.flush();
         }
       }

- id: javascript-45
  language: javascript
  group: reliability
  message: "Add a transaction helper"
  summary: "The client is released only on success, so failures drain the pool."
  files:
    server/db/transaction.js: |2
      +const pool = require("./pool");
      +
      +async function inTransaction(work) {
      +  const client = await pool.connect();
      +  try {
      +    await client.query("BEGIN");
      +    const result = await work(client);
      +    await client.query("COMMIT");
      !    client.release();
      +    return result;
      +  } catch (error) {
      +    await client.query("ROLLBACK");
      +    throw error;
      =  } finally {
      =    client.release();
      +  }
      +}
      +
      +module.exports = { inTransaction };

- id: javascript-46
  language: javascript
  group: reliability
  message: "Show the ticket number in release notes"
  summary: "match returns null for a subject without a ticket, and the result is indexed."
  files:
    scripts/release-notes.js: |2
      +const TICKET = /\b([A-Z]+-\d+)\b/;
      +
       function formatCommit(commit) {
      -  return `- ${commit.subject}`;
      !  const ticket = commit.subject.match(TICKET)[1];
      =  const ticket = commit.subject.match(TICKET)?.[1];
      +  return ticket ? `- [${ticket}] ${commit.subject}` : `- ${commit.subject}`;
       }
       
       export function releaseNotes(version, commits) {
         const lines = commits.map(formatCommit);
         return [`## ${version}`, "", ...lines].join("\n");
       }

- id: javascript-47
  language: javascript
  group: reliability
  message: "Add a hook for selected tags"
  summary: "The state array is mutated and set to the same reference, so React does not render again."
  files:
    src/hooks/useTags.js: |2
      +import { useState } from "react";
      +
      +export function useTags() {
      +  const [tags, setTags] = useState([]);
      +
      +  function addTag(tag) {
      +    if (tags.includes(tag)) return;
      !    tags.push(tag);
      !    setTags(tags);
      =    setTags([...tags, tag]);
      +  }
      +
      +  function removeTag(tag) {
      +    setTags(tags.filter((other) => other !== tag));
      +  }
      +
      +  return { tags, addTag, removeTag };
      +}

- id: javascript-48
  language: javascript
  group: security
  message: "Show the search term above the results"
  summary: "A query parameter is written into the page as HTML."
  files:
    public/js/search.js: |2
       import { renderResult } from "./result.js";
       
       export function showResults(results) {
         const list = document.querySelector("#results");
      +  const heading = document.querySelector("#results-heading");
      +  const term = new URLSearchParams(location.search).get("q") ?? "";
      !  heading.innerHTML = `${results.length} results for "${term}"`;
      =  heading.textContent = `${results.length} results for "${term}"`;
         list.replaceChildren(...results.map(renderResult));
         list.hidden = results.length === 0;
       }

- id: javascript-49
  language: javascript
  group: security
  message: "Serve user manuals"
  summary: "A query parameter is joined into the file path, which allows reading files outside the directory."
  files:
    server/routes/manuals.js: |2
      +const path = require("node:path");
      +const router = require("express").Router();
      +
      +const MANUALS_DIR = path.join(__dirname, "..", "manuals");
      +
      +router.get("/manual", (req, res) => {
      +  const { file } = req.query;
      +  if (typeof file !== "string" || file === "") {
      +    return res.status(400).send("A file name is required");
      +  }
      !  res.sendFile(path.join(MANUALS_DIR, file));
      =  res.sendFile(file, { root: MANUALS_DIR });
      +});
      +
      +module.exports = router;

- id: javascript-50
  language: javascript
  group: security
  message: "Add a file history endpoint"
  summary: "A request parameter is interpolated into a shell command."
  files:
    server/routes/history.js: |2
      !const { exec } = require("node:child_process");
      =const { execFile } = require("node:child_process");
      +const router = require("express").Router();
      +const { requireUser } = require("../auth");
      +const { wikiDir } = require("../config");
      +
      +router.get("/history/:page", requireUser, (req, res, next) => {
      +  const file = `${req.params.page}.md`;
      !  exec(`git log -20 --format=%s -- ${file}`, { cwd: wikiDir }, (error, stdout) => {
      =  execFile("git", ["log", "-20", "--format=%s", "--", file], { cwd: wikiDir }, (error, stdout) => {
      +    if (error) return next(error);
      +    res.json(stdout.split("\n").filter(Boolean));
      +  });
      +});
      +
      +module.exports = router;

- id: javascript-51
  language: javascript
  group: security
  message: "Log failed sign-ins"
  summary: "The whole request body, including the password, is written to the log."
  files:
    server/controllers/sign-in.js: |2
       const { authenticate, startSession } = require("../auth");
      +const logger = require("../logger");
       
       module.exports = async function signIn(req, res, next) {
         try {
           const user = await authenticate(req.body.email, req.body.password);
           if (!user) {
      !      logger.warn({ ip: req.ip, body: req.body }, "sign-in failed");
      =      logger.warn({ ip: req.ip }, "sign-in failed");
             return res.sendStatus(401);
           }
           await startSession(req, user);
           res.sendStatus(204);
         } catch (error) {
           next(error);
         }
       };

- id: javascript-52
  language: javascript
  group: removal
  message: "Audit user deletion"
  summary: "The administrator check is dropped from the route that deletes users."
  files:
    server/routes/admin-users.js: |2
       const router = require("express").Router();
       const { requireAdmin } = require("../auth");
      +const { audit } = require("../audit");
       const users = require("../controllers/users");
       
       router.get("/users", requireAdmin, users.list);
       router.post("/users", requireAdmin, users.create);
      -router.delete("/users/:id", requireAdmin, users.remove);
      !router.delete("/users/:id", audit("user.delete"), users.remove);
      =router.delete("/users/:id", requireAdmin, audit("user.delete"), users.remove);
       
       module.exports = router;

- id: javascript-53
  language: javascript
  group: removal
  message: "Trim the address in the newsletter form"
  summary: "preventDefault is dropped, so submitting the form reloads the page."
  files:
    src/components/NewsletterForm.jsx: |2
       import { useState } from "react";
       
       export function NewsletterForm({ onSubscribe }) {
         const [email, setEmail] = useState("");
       
         function handleSubmit(event) {
      <    event.preventDefault();
      -    onSubscribe(email);
      +    onSubscribe(email.trim());
      +    setEmail("");
         }
       
         return (
           <form onSubmit={handleSubmit}>
             <input aria-label="Email" value={email} onChange={(e) => setEmail(e.target.value)} />
             <button type="submit">Subscribe</button>
           </form>
         );
       }

- id: javascript-54
  language: javascript
  group: cross-file
  message: "Add a percentage formatter"
  summary: "The module now exports an object, but the receipt still calls the export as a function."
  files:
    lib/format.js: |2
       function formatPrice(cents) {
         return `$${(cents / 100).toFixed(2)}`;
       }
      +
      +function formatPercent(share) {
      +  return `${Math.round(share * 100)}%`;
      +}
       
      <module.exports = formatPrice;
      !module.exports = { formatPrice, formatPercent };
      =module.exports.formatPercent = formatPercent;
    lib/receipt.js: |2
       const formatPrice = require("./format");
       
       module.exports = function receiptLines(items) {
         return items.map((item) => `${item.name}: ${formatPrice(item.cents)}`);
       };
