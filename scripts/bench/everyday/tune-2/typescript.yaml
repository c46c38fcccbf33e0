- id: typescript-31
  language: typescript
  group: slip
  message: "Guard order cancellation"
  summary: "The two inequalities are joined with or, so no order can be cancelled."
  files:
    src/orders/cancel.ts: |2
       import type { OrderRepository } from "./repository";
       
       export async function cancelOrder(orders: OrderRepository, id: string): Promise<void> {
         const order = await orders.getOrThrow(id);
      +  const status: string = order.status;
      !  if (status !== "pending" || status !== "confirmed") {
      =  if (status !== "pending" && status !== "confirmed") {
      +    throw new Error(`An order that is ${status} cannot be cancelled`);
      +  }
         order.status = "cancelled";
         await orders.save(order);
       }

- id: typescript-32
  language: typescript
  group: slip
  message: "Paginate the article list"
  summary: "Pages start at one but the offset does not subtract one, so the first page of articles is skipped."
  files:
    src/articles/list.ts: |2
       import type { Article } from "@prisma/client";
       import { prisma } from "../db";
      +
      +const PAGE_SIZE = 20;
       
      -export function listArticles(): Promise<Article[]> {
      +export function listArticles(page = 1): Promise<Article[]> {
      +  if (!Number.isInteger(page) || page < 1) throw new RangeError("page must be 1 or more");
         return prisma.article.findMany({
           where: { published: true },
           orderBy: { id: "desc" },
      !    skip: page * PAGE_SIZE,
      =    skip: (page - 1) * PAGE_SIZE,
      +    take: PAGE_SIZE,
         });
       }

- id: typescript-33
  language: typescript
  group: slip
  message: "Add the notifications slice"
  summary: "Dismissing keeps only the dismissed notification and removes all the others."
  files:
    src/store/notifications.ts: |2
      +import { createSlice, type PayloadAction } from "@reduxjs/toolkit";
      +
      +interface Notice {
      +  id: string;
      +  text: string;
      +}
      +
      +export const notifications = createSlice({
      +  name: "notifications",
      +  initialState: { items: [] as Notice[] },
      +  reducers: {
      +    show(state, action: PayloadAction<Notice>) {
      +      state.items.push(action.payload);
      +    },
      +    dismiss(state, action: PayloadAction<string>) {
      !      state.items = state.items.filter((item) => item.id === action.payload);
      =      state.items = state.items.filter((item) => item.id !== action.payload);
      +    },
      +  },
      +});

- id: typescript-34
  language: typescript
  group: slip
  message: "Keep popovers inside the viewport"
  summary: "The vertical position is limited with the viewport's width."
  files:
    src/ui/position.ts: |2
      +interface Size {
      +  width: number;
      +  height: number;
      +}
      +
      +function clamp(value: number, low: number, high: number): number {
      +  return Math.max(low, Math.min(value, high));
      +}
      +
      +export function placePopover(anchor: DOMRect, popover: Size, viewport: Size) {
      +  const left = clamp(anchor.left, 0, viewport.width - popover.width);
      !  const top = clamp(anchor.bottom, 0, viewport.width - popover.height);
      =  const top = clamp(anchor.bottom, 0, viewport.height - popover.height);
      +  return { left, top };
      +}

- id: typescript-35
  language: typescript
  group: slip
  message: "Notify users about new followers"
  summary: "The follower and the followed user are passed in the wrong order, so the wrong person is notified."
  files:
    src/social/follow.ts: |2
       import { db } from "../db";
      +
      +function notifyFollow(recipientId: string, actorId: string) {
      +  return db.notification.create({ data: { recipientId, actorId, kind: "new-follower" } });
      +}
       
       export async function follow(followerId: string, followedId: string): Promise<void> {
         if (followerId === followedId) throw new Error("Users cannot follow themselves");
         await db.follow.create({ data: { followerId, followedId } });
      !  await notifyFollow(followerId, followedId);
      =  await notifyFollow(followedId, followerId);
       }

- id: typescript-36
  language: typescript
  group: logic
  message: "Reject duplicate workspace slugs"
  summary: "The lookup is not awaited, so the promise is always truthy and every slug is rejected."
  files:
    src/workspaces/workspaces.service.ts: |2
      -import { Injectable } from "@nestjs/common";
      +import { ConflictException, Injectable } from "@nestjs/common";
       import { InjectRepository } from "@nestjs/typeorm";
       import { Repository } from "typeorm";
       import { Workspace } from "./workspace.entity";
       
       @Injectable()
       export class WorkspacesService {
         constructor(@InjectRepository(Workspace) private readonly workspaces: Repository<Workspace>) {}
       
         async create(slug: string, name: string): Promise<Workspace> {
      !    const existing = this.workspaces.findOneBy({ slug });
      =    const existing = await this.workspaces.findOneBy({ slug });
      +    if (existing !== null) {
      +      throw new ConflictException("This slug is taken");
      +    }
           return this.workspaces.save({ slug, name });
         }
       }

- id: typescript-37
  language: typescript
  group: logic
  message: "Add a hook for room messages"
  summary: "The effect omits roomId from its dependencies and stays subscribed to the first room."
  files:
    src/chat/useMessages.ts: |2
      +import { useEffect, useState } from "react";
      +import { type Message, subscribeToRoom } from "./socket";
      +
      +export function useMessages(roomId: string): Message[] {
      +  const [messages, setMessages] = useState<Message[]>([]);
      +
      +  useEffect(() => {
      +    setMessages([]);
      +    const unsubscribe = subscribeToRoom(roomId, (message) => {
      +      setMessages((previous) => [...previous, message]);
      +    });
      +    return unsubscribe;
      !  }, []);
      =  }, [roomId]);
      +
      +  return messages;
      +}

- id: typescript-38
  language: typescript
  group: logic
  message: "Follow cursors when listing contacts"
  summary: "The cursor is never advanced, so the first page is fetched forever."
  files:
    src/crm/contacts.ts: |2
      +import type { Contact, CrmClient } from "./client";
      +
      +export async function allContacts(client: CrmClient): Promise<Contact[]> {
      +  const contacts: Contact[] = [];
      +  let cursor: string | undefined;
      +  let hasMore = true;
      +  while (hasMore) {
      +    const page = await client.listContacts({ cursor, limit: 100 });
      +    contacts.push(...page.items);
      =    cursor = page.nextCursor;
      +    hasMore = page.nextCursor !== undefined;
      +  }
      +  return contacts;
      +}

- id: typescript-39
  language: typescript
  group: logic
  message: "Add bulk discount tiers"
  summary: "The lower threshold is tested first, so the larger discount is unreachable."
  files:
    src/pricing/discount.ts: |2
      +export interface Line {
      +  unitCents: number;
      +  quantity: number;
      +}
      +
      +function discountRate(quantity: number): number {
      !  if (quantity >= 10) return 0.05;
      +  if (quantity >= 100) return 0.15;
      =  if (quantity >= 10) return 0.05;
      +  return 0;
      +}
      +
      +export function lineTotalCents({ unitCents, quantity }: Line): number {
      +  return Math.round(unitCents * quantity * (1 - discountRate(quantity)));
      +}

- id: typescript-40
  language: typescript
  group: logic
  message: "Add an unsubscribe function to the event bus"
  summary: "slice is used instead of splice, so the listener is never removed."
  files:
    src/events/bus.ts: |2
       type Listener<T> = (event: T) => void;
       
       export class Bus<T> {
         private readonly listeners: Listener<T>[] = [];
       
         on(listener: Listener<T>): void {
           this.listeners.push(listener);
         }
      +
      +  off(listener: Listener<T>): void {
      +    const index = this.listeners.indexOf(listener);
      !    if (index !== -1) this.listeners.slice(index, 1);
      =    if (index !== -1) this.listeners.splice(index, 1);
      +  }
       
         emit(event: T): void {
           for (const listener of [...this.listeners]) listener(event);
         }
       }

- id: typescript-41
  language: typescript
  group: reliability
  message: "Make player settings configurable"
  summary: "The or operator replaces an explicit false, so subtitles cannot be turned off."
  files:
    src/player/settings.ts: |2
      +export interface PlayerSettings {
      +  volume: number;
      +  subtitles: boolean;
      +  language: string;
      +}
      +
      +export function withDefaults(saved: Partial<PlayerSettings>): PlayerSettings {
      +  return {
      +    volume: saved.volume ?? 0.8,
      !    subtitles: saved.subtitles || true,
      =    subtitles: saved.subtitles ?? true,
      +    language: saved.language ?? "en",
      +  };
      +}

- id: typescript-42
  language: typescript
  group: reliability
  message: "Fall back to stored exchange rates"
  summary: "The promise is returned without await, so its rejection bypasses the catch and the fallback."
  files:
    src/rates/service.ts: |2
      +import { logger } from "../logger";
       import { fetchLiveRates, type Rates } from "./provider";
      +import { readStoredRates } from "./store";
       
       export async function getRates(base: string): Promise<Rates> {
      -  return fetchLiveRates(base);
      +  try {
      !    return fetchLiveRates(base);
      =    return await fetchLiveRates(base);
      +  } catch (error) {
      +    logger.warn({ error, base }, "live rates unavailable, using stored rates");
      +    return readStoredRates(base);
      +  }
       }

- id: typescript-43
  language: typescript
  group: reliability
  message: "Add a hook for saving with a busy flag"
  summary: "The busy flag is not reset when saving fails, so the form stays disabled."
  files:
    src/forms/useSave.ts: |2
      +import { useState } from "react";
      +
      +export function useSave<T>(persist: (value: T) => Promise<void>) {
      +  const [saving, setSaving] = useState(false);
      +  const [error, setError] = useState<string | null>(null);
      +
      +  async function save(value: T): Promise<void> {
      +    setSaving(true);
      +    setError(null);
      +    try {
      +      await persist(value);
      !      setSaving(false);
      +    } catch (cause) {
      +      setError(cause instanceof Error ? cause.message : "Saving failed");
      =    } finally {
      =      setSaving(false);
      +    }
      +  }
      +
      +  return { save, saving, error };
      +}

- id: typescript-44
  language: typescript
  group: reliability
  message: "Group tasks by assignee"
  summary: "The map has no entry for a new assignee, and the non-null assertion hides the crash."
  files:
    src/board/group.ts: |2
      +export interface Task {
      +  id: string;
      +  assigneeId: string;
      +}
      +
      +export function groupByAssignee(tasks: readonly Task[]): Map<string, Task[]> {
      +  const groups = new Map<string, Task[]>();
      +  for (const task of tasks) {
      !    const group = groups.get(task.assigneeId)!;
      =    const group = groups.get(task.assigneeId) ?? [];
      +    group.push(task);
      +    groups.set(task.assigneeId, group);
      +  }
      +  return groups;
      +}

- id: typescript-45
  language: typescript
  group: reliability
  message: "Put the signup switch in the configuration"
  summary: 'Boolean turns the string "false" into true, so signups cannot be switched off that way.'
  files:
    src/config.ts: |2
       export interface Config {
         port: number;
         logLevel: string;
      +  allowSignups: boolean;
       }
       
       export function loadConfig(env: NodeJS.ProcessEnv): Config {
         return {
           port: Number(env.PORT ?? "3000"),
           logLevel: env.LOG_LEVEL ?? "info",
      !    allowSignups: Boolean(env.ALLOW_SIGNUPS ?? "false"),
      =    allowSignups: (env.ALLOW_SIGNUPS ?? "false") === "true",
         };
       }

- id: typescript-46
  language: typescript
  group: reliability
  message: "Add credit top-ups"
  summary: "The balance is read and written back in separate steps, so concurrent top-ups lose credits."
  files:
    src/billing/credits.ts: |2
      +import { prisma } from "../db";
      +
      +export async function addCredits(accountId: string, amount: number): Promise<number> {
      +  if (!Number.isInteger(amount) || amount <= 0) {
      +    throw new RangeError("amount must be a positive integer");
      +  }
      !  const account = await prisma.account.findUniqueOrThrow({ where: { id: accountId } });
      +  const updated = await prisma.account.update({
      +    where: { id: accountId },
      !    data: { credits: account.credits + amount },
      =    data: { credits: { increment: amount } },
      +  });
      +  return updated.credits;
      +}

- id: typescript-47
  language: typescript
  group: reliability
  message: "Compute the due date of an invoice"
  summary: "The due date is computed by mutating the issue date, so both fields end up equal."
  files:
    src/invoices/create.ts: |2
      +const PAYMENT_DAYS = 30;
      +
       export interface Invoice {
         customerId: string;
         issuedAt: Date;
      +  dueAt: Date;
       }
       
       export function createInvoice(customerId: string, issuedAt: Date): Invoice {
      -  return { customerId, issuedAt };
      !  const dueAt = issuedAt;
      =  const dueAt = new Date(issuedAt);
      +  dueAt.setUTCDate(dueAt.getUTCDate() + PAYMENT_DAYS);
      +  return { customerId, issuedAt, dueAt };
       }

- id: typescript-48
  language: typescript
  group: security
  message: "Add bearer token middleware"
  summary: "The token is decoded without verifying its signature."
  files:
    src/auth/bearer.ts: |2
      +import type { RequestHandler } from "express";
      +import jwt from "jsonwebtoken";
      =import { config } from "../config";
      +
      +export const requireToken: RequestHandler = (req, res, next) => {
      +  const token = req.get("authorization")?.replace(/^Bearer /, "") ?? "";
      +  try {
      !    const claims = jwt.decode(token);
      =    const claims = jwt.verify(token, config.jwtSecret, { algorithms: ["HS256"] });
      +    if (!claims || typeof claims === "string" || !claims.sub) throw new Error("Token has no subject");
      +    res.locals.userId = claims.sub;
      +  } catch {
      +    res.sendStatus(401);
      +    return;
      +  }
      +  next();
      +};

- id: typescript-49
  language: typescript
  group: security
  message: "Let users edit their profile"
  summary: "The request body is written to the user record unfiltered, so a user can set any column."
  files:
    app/api/profile/route.ts: |2
      +import { NextResponse } from "next/server";
      +import { currentUserId } from "@/lib/auth";
      +import { prisma } from "@/lib/db";
      +import { profileSchema } from "@/lib/schemas";
      +
      +export async function PATCH(request: Request) {
      +  const id = await currentUserId();
      +  if (!id) return new NextResponse(null, { status: 401 });
      +  const body = await request.json().catch(() => null);
      +  const parsed = profileSchema.safeParse(body);
      +  if (!parsed.success) return new NextResponse(null, { status: 400 });
      !  await prisma.user.update({ where: { id }, data: body });
      =  await prisma.user.update({ where: { id }, data: { name: parsed.data.name, bio: parsed.data.bio } });
      +  return new NextResponse(null, { status: 204 });
      +}

- id: typescript-50
  language: typescript
  group: security
  message: "Return to the previous page after sign-in"
  summary: "The redirect target comes unchecked from the query string."
  files:
    src/auth/routes.ts: |2
       import { Router } from "express";
       import passport from "passport";
       
       export const router = Router();
      =const RETURN_PAGES = new Set(["/dashboard", "/billing", "/settings"]);
       
       router.post("/sign-in", passport.authenticate("local"), (req, res) => {
      -  res.redirect("/dashboard");
      +  const target = typeof req.query.returnTo === "string" ? req.query.returnTo : "/dashboard";
      !  res.redirect(target);
      =  res.redirect(RETURN_PAGES.has(target) ? target : "/dashboard");
       });

- id: typescript-51
  language: typescript
  group: security
  message: "Render reviews as Markdown"
  summary: "HTML made from a customer's review is inserted without sanitising."
  files:
    src/reviews/ReviewCard.tsx: |2
      =import DOMPurify from "dompurify";
      +import { marked } from "marked";
       import type { CustomerReview } from "./types";
       
       export function ReviewCard({ review }: { review: CustomerReview }) {
      !  const html = marked.parse(review.body, { async: false });
      =  const html = DOMPurify.sanitize(marked.parse(review.body, { async: false }));
         return (
           <article>
             <h3>{review.title}</h3>
      -      <p>{review.body}</p>
      +      <div dangerouslySetInnerHTML={{ __html: html }} />
           </article>
         );
       }

- id: typescript-52
  language: typescript
  group: removal
  message: "Make document search case-insensitive"
  summary: "The tenant filter is dropped, so the search returns other tenants' documents."
  files:
    src/documents/search.ts: |2
       import type { Document } from "@prisma/client";
       import { prisma } from "../db";
       
       export function searchDocuments(tenantId: string, term: string): Promise<Document[]> {
         return prisma.document.findMany({
           where: {
      <      tenantId,
             deletedAt: null,
      -      title: { contains: term },
      +      title: { contains: term, mode: "insensitive" },
           },
           orderBy: { updatedAt: "desc" },
           take: 50,
         });
       }

- id: typescript-53
  language: typescript
  group: removal
  message: "Cap the number on the inbox badge"
  summary: "The teardown operator is dropped, so the subscription outlives the component."
  files:
    src/app/inbox/badge.component.ts: |2
       import { Component, inject, signal } from "@angular/core";
      <import { takeUntilDestroyed } from "@angular/core/rxjs-interop";
       import { InboxService } from "./inbox.service";
       
       @Component({ selector: "app-inbox-badge", template: "<span>{{ label() }}</span>" })
       export class BadgeComponent {
         readonly label = signal("");
       
         constructor() {
           inject(InboxService).unreadCount$
      <      .pipe(takeUntilDestroyed())
      -      .subscribe((count) => this.label.set(String(count)));
      +      .subscribe((count) => this.label.set(count > 99 ? "99+" : String(count)));
         }
       }

- id: typescript-54
  language: typescript
  group: cross-file
  message: "Use millisecond precision for cache expiry"
  summary: "The cache now takes its lifetime in milliseconds, but the forecast still passes seconds."
  files:
    src/cache.ts: |2
       import { redis } from "./redis";
       
      <export async function remember(key: string, value: string, ttlSeconds: number): Promise<void> {
      !export async function remember(key: string, value: string, ttlMs: number): Promise<void> {
      -  await redis.set(key, value, "EX", ttlSeconds);
      !  await redis.set(key, value, "PX", Math.ceil(ttlMs));
      =  await redis.set(key, value, "PX", Math.ceil(ttlSeconds * 1000));
       }
    src/forecast.ts: |2
       import { remember } from "./cache";
       
       const FORECAST_TTL_SECONDS = 15 * 60;
       
       export async function storeForecast(city: string, forecast: object): Promise<void> {
         await remember(`forecast:${city}`, JSON.stringify(forecast), FORECAST_TTL_SECONDS);
       }
