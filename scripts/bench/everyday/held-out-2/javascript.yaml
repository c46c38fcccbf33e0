- id: javascript-61
  language: javascript
  group: logic
  message: "Merge the guest basket at sign-in"
  summary: "A dish in both baskets takes the guest quantity alone instead of the sum."
  files:
    server/basket/merge.js: |2
      +const MAX_QUANTITY = 20;
      +
      +/** Adds the lines of a guest basket to those the customer had saved. */
      +function mergeBaskets(saved, guest) {
      +  const lines = new Map(saved.map((line) => [line.dishId, { ...line }]));
      +  for (const line of guest) {
      +    const existing = lines.get(line.dishId);
      +    if (existing) {
      !      existing.quantity = Math.min(line.quantity, MAX_QUANTITY);
      =      existing.quantity = Math.min(existing.quantity + line.quantity, MAX_QUANTITY);
      +    } else {
      +      lines.set(line.dishId, { ...line });
      +    }
      +  }
      +  return [...lines.values()];
      +}
      +
      +module.exports = { mergeBaskets };

- id: javascript-62
  language: javascript
  group: logic
  message: "Skip pages that have not changed"
  summary: "The stamp covers only the page source, so editing a layout leaves every page stale."
  files:
    lib/build-page.js: |2
      +import { createHash } from "node:crypto";
       import { readFile } from "node:fs/promises";
       import { render } from "./render.js";
       
      +function digest(...parts) {
      +  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
      +}
      +
       export async function buildPage(page, site) {
         const source = await readFile(page.sourcePath, "utf8");
         const layout = await readFile(page.layoutPath, "utf8");
      !  const stamp = digest(source);
      =  const stamp = digest(source, layout);
      +  if (site.stamps.get(page.route) === stamp && (await site.output.has(page.route))) return;
         await site.output.write(page.route, render(source, layout));
      +  site.stamps.set(page.route, stamp);
       }

- id: javascript-63
  language: javascript
  group: slip
  message: "Add keyboard navigation to the playlist"
  summary: "ArrowUp on the first row gives index -1 and throws instead of wrapping."
  files:
    src/playlist/keyboard.js: |2
      +export function enableKeyboard(list, onPlay) {
      +  function onKeyDown(event) {
      +    const rows = [...list.querySelectorAll("[role=option]")];
      +    const index = rows.indexOf(document.activeElement);
      +    if (index === -1) return;
      +
      +    if (event.key === "ArrowDown") {
      +      rows[(index + 1) % rows.length].focus();
      +    } else if (event.key === "ArrowUp") {
      !      rows[(index - 1) % rows.length].focus();
      =      rows[(index - 1 + rows.length) % rows.length].focus();
      +    } else if (event.key === "Enter") {
      +      onPlay(rows[index].dataset.episodeId);
      +    } else {
      +      return;
      +    }
      +    event.preventDefault();
      +  }
      +
      +  list.addEventListener("keydown", onKeyDown);
      +  return () => list.removeEventListener("keydown", onKeyDown);
      +}

- id: javascript-64
  language: javascript
  group: reliability
  message: "Reserve stock when an order is placed"
  summary: "The stock update runs outside the transaction, so a failed order leaves earlier portions deducted."
  files:
    server/orders/place.js: |2
       const db = require("../db");
      +const { SoldOutError } = require("../errors");
       
       async function placeOrder(customerId, lines) {
         return db.transaction(async (trx) => {
      +    for (const { dishId, quantity } of lines) {
      !      const updated = await db("dishes")
      =      const updated = await trx("dishes")
      +        .where("id", dishId)
      +        .andWhere("portions_left", ">=", quantity)
      +        .decrement("portions_left", quantity);
      +      if (updated === 0) throw new SoldOutError(dishId);
      +    }
           const [order] = await trx("orders").insert({ customer_id: customerId }).returning("*");
           await trx("order_lines").insert(
             lines.map((line) => ({ order_id: order.id, dish_id: line.dishId, quantity: line.quantity })),
           );
           return order;
         });
       }
       
       module.exports = { placeOrder };

- id: javascript-65
  language: javascript
  group: slip
  message: "Generate paginated archive pages"
  summary: "The page count is rounded down, so the oldest posts on a partial last page are never listed."
  files:
    lib/archive.js: |2
      +const PER_PAGE = 12;
      +
      +const routeOf = (number) => (number === 1 ? "/archive/" : `/archive/${number}/`);
      +
      +export function archivePages(posts) {
      +  const sorted = posts.filter((post) => !post.draft).sort((a, b) => b.date - a.date);
      !  const count = Math.max(1, Math.floor(sorted.length / PER_PAGE));
      =  const count = Math.max(1, Math.ceil(sorted.length / PER_PAGE));
      +  return Array.from({ length: count }, (_, index) => {
      +    const number = index + 1;
      +    return {
      +      route: routeOf(number),
      +      posts: sorted.slice(index * PER_PAGE, number * PER_PAGE),
      +      newer: number > 1 ? routeOf(number - 1) : null,
      +      older: number < count ? routeOf(number + 1) : null,
      +    };
      +  });
      +}

- id: javascript-66
  language: javascript
  group: reliability
  message: "Add a sleep timer"
  summary: "Choosing a new duration leaves the earlier timer running, so playback still stops at the old time."
  files:
    src/player/sleep-timer.js: |2
      +export class SleepTimer {
      +  #audio;
      +  #handle = null;
      +  #endsAt = null;
      +
      +  constructor(audio) {
      +    this.#audio = audio;
      +  }
      +
      +  get remainingMs() {
      +    return this.#endsAt === null ? null : Math.max(0, this.#endsAt - Date.now());
      +  }
      +
      +  set(minutes) {
      =    this.cancel();
      +    const delay = minutes * 60_000;
      +    this.#endsAt = Date.now() + delay;
      +    this.#handle = setTimeout(() => {
      +      this.#audio.pause();
      +      this.cancel();
      +    }, delay);
      +  }
      +
      +  cancel() {
      +    clearTimeout(this.#handle);
      +    this.#handle = null;
      +    this.#endsAt = null;
      +  }
      +}

- id: javascript-67
  language: javascript
  group: security
  message: "Show the author beside each review"
  summary: "The public endpoint now returns each reviewer's whole customer row."
  files:
    server/routes/reviews.js: |2
       const { Router } = require("express");
       const db = require("../db");
       
       const router = Router();
       
       router.get("/public/dishes/:id/reviews", async (req, res, next) => {
         try {
           const reviews = await db("reviews")
      +      .join("customers", "customers.id", "reviews.customer_id")
             .where("reviews.dish_id", req.params.id)
      -      .select("reviews.id", "reviews.stars", "reviews.body")
      !      .select("customers.*", "reviews.id", "reviews.stars", "reviews.body")
      =      .select("customers.display_name", "reviews.id", "reviews.stars", "reviews.body")
             .orderBy("reviews.created_at", "desc")
             .limit(50);
           res.json(reviews);
         } catch (error) {
           next(error);
         }
       });
       
       module.exports = router;

- id: javascript-68
  language: javascript
  group: cross-file
  message: "Group the URL settings under site"
  summary: "The sitemap still reads the removed baseUrl setting, so building its URLs throws."
  files:
    lib/config.js: |2
       export function resolveConfig(user) {
         return {
           outDir: user.outDir ?? "dist",
      -    baseUrl: user.baseUrl ?? "http://localhost:8080",
      -    title: user.title ?? "Untitled",
      +    site: {
      +      url: user.site?.url ?? user.baseUrl ?? "http://localhost:8080",
      +      title: user.site?.title ?? user.title ?? "Untitled",
      +    },
         };
       }
    lib/metadata.js: |2
       export function feedChannel(config) {
      -  return { title: config.title, link: config.baseUrl };
      +  return { title: config.site.title, link: config.site.url };
       }
       
       export function sitemapEntries(config, pages) {
         return pages.map((page) => ({
      >    loc: new URL(page.route, config.baseUrl).href,
      =    loc: new URL(page.route, config.site.url).href,
           lastmod: page.updated.toISOString(),
         }));
       }

- id: javascript-69
  language: javascript
  group: slip
  message: "Show hours in long episode times"
  summary: "Minutes are not reduced by the hours, so 65 minutes shows as 1:65:00."
  files:
    src/format/time.js: |2
       const pad = (value) => String(value).padStart(2, "0");
       
       export function formatTime(position) {
         if (!Number.isFinite(position)) return "--:--";
         const total = Math.max(0, Math.floor(position));
      +  const hours = Math.floor(total / 3600);
      >  const minutes = Math.floor(total / 60);
      =  const minutes = Math.floor((total % 3600) / 60);
         const seconds = total % 60;
      +  if (hours > 0) return `${hours}:${pad(minutes)}:${pad(seconds)}`;
         return `${minutes}:${pad(seconds)}`;
       }

- id: javascript-70
  language: javascript
  group: logic
  message: "Add fixed-amount vouchers"
  summary: "A fixed voucher is not capped at the subtotal, so a small order gets a negative total."
  files:
    server/basket/totals.js: |2
      +const DELIVERY_CENTS = 350;
      +
      +function discountFor(voucher, subtotal) {
      +  if (!voucher) return 0;
      +  switch (voucher.kind) {
      +    case "percent":
      +      return Math.round((subtotal * Math.min(voucher.percent, 100)) / 100);
      +    case "fixed":
      !      return voucher.cents;
      =      return Math.min(voucher.cents, subtotal);
      +    default:
      +      throw new Error(`Unknown voucher kind: ${voucher.kind}`);
      +  }
      +}
      +
      +function totals(lines, voucher) {
      +  const subtotal = lines.reduce((sum, line) => sum + line.priceCents * line.quantity, 0);
      +  const discount = discountFor(voucher, subtotal);
      +  return { subtotal, discount, delivery: DELIVERY_CENTS, total: subtotal - discount + DELIVERY_CENTS };
      +}
      +
      +module.exports = { totals };

- id: javascript-71
  language: javascript
  group: reliability
  message: "Rebuild on change in watch mode"
  summary: "After one failed build the running flag stays set, so nothing is ever rebuilt again."
  files:
    lib/rebuilder.js: |2
      +export function createRebuilder(build, log) {
      +  let running = false;
      +  let dirty = false;
      +
      +  return async function rebuild() {
      +    dirty = true;
      +    if (running) return;
      +    running = true;
      +    while (dirty) {
      +      dirty = false;
      +      try {
      +        const { pages } = await build();
      +        log.info(`Built ${pages} pages`);
      +      } catch (error) {
      +        log.error("Build failed", error);
      !        return;
      +      }
      +    }
      +    running = false;
      +  };
      +}

- id: javascript-72
  language: javascript
  group: logic
  message: "Allow removing episodes from the queue"
  summary: "Removing an episode ahead of the playing one in the list leaves the current index pointing at the wrong episode."
  files:
    src/player/queue.js: |2
       export class Queue extends EventTarget {
         #episodes = [];
         #current = 0;
       
         get playing() {
           return this.#episodes[this.#current] ?? null;
         }
       
         add(episode) {
           this.#episodes.push(episode);
           this.dispatchEvent(new Event("change"));
         }
       
      +  remove(episodeId) {
      +    const index = this.#episodes.findIndex((episode) => episode.id === episodeId);
      +    if (index === -1) return;
      +    this.#episodes.splice(index, 1);
      =    if (index < this.#current) this.#current -= 1;
      +    this.dispatchEvent(new Event("change"));
      +  }
      +
         advance() {
           this.#current = Math.min(this.#current + 1, this.#episodes.length);
           this.dispatchEvent(new Event("change"));
         }
       }

- id: javascript-73
  language: javascript
  group: removal
  message: "Move kitchen routes to schema validation"
  summary: "The price route lost its manager check along with the old validator, so any staff member can change prices."
  files:
    server/routes/kitchen.js: |2
       const { Router } = require("express");
       const { requireStaff, requireRole } = require("../auth");
      -const { checkPortions, checkPrice } = require("../validators");
      +const { validate, schemas } = require("../validation");
       const dishes = require("../controllers/dishes");
       
       const router = Router();
       router.use(requireStaff);
       
       router.put(
         "/dishes/:id/portions",
      -  checkPortions,
      +  validate(schemas.portions),
         dishes.setPortions,
       );
       router.put(
         "/dishes/:id/price",
      <  requireRole("manager"),
      -  checkPrice,
      +  validate(schemas.price),
         dishes.setPrice,
       );
       router.delete("/dishes/:id", requireRole("manager"), dishes.remove);
       
       module.exports = router;

- id: javascript-74
  language: javascript
  group: slip
  message: "Copy static assets into the output"
  summary: "The recursive call passes the top-level destination, so nested files are flattened into it and overwrite each other."
  files:
    lib/assets.js: |2
      +import { copyFile, mkdir, readdir } from "node:fs/promises";
      +import { join } from "node:path";
      +
      +const IGNORED = new Set([".DS_Store", "Thumbs.db"]);
      +
      +export async function copyAssets(fromDir, toDir) {
      +  await mkdir(toDir, { recursive: true });
      +  let copied = 0;
      +  for (const entry of await readdir(fromDir, { withFileTypes: true })) {
      +    if (IGNORED.has(entry.name)) continue;
      +    const source = join(fromDir, entry.name);
      +    const target = join(toDir, entry.name);
      +    if (entry.isDirectory()) {
      !      copied += await copyAssets(source, toDir);
      =      copied += await copyAssets(source, target);
      +    } else if (entry.isFile()) {
      +      await copyFile(source, target);
      +      copied += 1;
      +    }
      +  }
      +  return copied;
      +}
