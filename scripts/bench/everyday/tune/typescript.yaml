- id: typescript-01
  language: typescript
  group: slip
  message: "Add paging helper"
  summary: "The offset of a one-based page skips the first page."
  files:
    src/lib/paging.ts: |2
      +export interface Page<T> {
      +  items: T[];
      +  page: number;
      +  pages: number;
      +}
      +
      +/** Pages are numbered from 1. */
      +export function paginate<T>(all: T[], page: number, size = 25): Page<T> {
      +  if (page < 1 || size < 1) throw new RangeError('page and size must be positive');
      !  const start = page * size;
      =  const start = (page - 1) * size;
      +  return { items: all.slice(start, start + size), page, pages: Math.ceil(all.length / size) };
      +}

- id: typescript-02
  language: typescript
  group: slip
  message: "Let admins edit posts"
  summary: "The editor must be both author and admin instead of either."
  files:
    src/posts/policy.ts: |2
       import type { Post, User } from '../types';
       
       export function canView(user: User, post: Post): boolean {
         return post.published || post.authorId === user.id;
       }
       
       export function canEdit(user: User, post: Post): boolean {
         if (post.archived) {
           return false;
         }
      -  return post.authorId === user.id;
      +  const isAuthor = post.authorId === user.id;
      !  return isAuthor && user.role === 'admin';
      =  return isAuthor || user.role === 'admin';
       }

- id: typescript-04
  language: typescript
  group: slip
  message: "Make invite lifetime configurable"
  summary: "Days are converted without the factor 1000, so invites expire in minutes."
  files:
    src/invites/create.ts: |2
       import { randomUUID } from 'node:crypto';
       
       export interface Invite {
         token: string;
         email: string;
         expiresAt: Date;
       }
       
      -export function createInvite(email: string): Invite {
      -  const expiresAt = new Date(Date.now() + 604_800_000);
      +export function createInvite(email: string, days = 7): Invite {
      !  const lifetime = days * 24 * 60 * 60;
      =  const lifetime = days * 24 * 60 * 60 * 1000;
      +  const expiresAt = new Date(Date.now() + lifetime);
         return { token: randomUUID(), email, expiresAt };
       }

- id: typescript-05
  language: typescript
  group: slip
  message: "Disable save while the form is invalid"
  summary: "The button is disabled when the form is valid."
  files:
    src/components/SaveBar.tsx: |2
       import React from 'react';
       
       interface Props {
         saving: boolean;
      +  isValid: boolean;
         onSave: () => void;
       }
       
      -export function SaveBar({ saving, onSave }: Props) {
      +export function SaveBar({ saving, isValid, onSave }: Props) {
         return (
      -    <button type="button" disabled={saving} onClick={onSave}>
      !    <button type="button" disabled={saving || isValid} onClick={onSave}>
      =    <button type="button" disabled={saving || !isValid} onClick={onSave}>
             {saving ? 'Saving' : 'Save'}
           </button>
         );
       }

- id: typescript-06
  language: typescript
  group: slip
  message: "Add refund entries"
  summary: "The refund moves money from customer to merchant."
  files:
    src/ledger/entries.ts: |2
       import type { Order } from '../orders/types';
       
       type Entry = { from: string; to: string; cents: number };
       
       function entry(from: string, to: string, cents: number): Entry {
         return { from, to, cents };
       }
       
       export function charge(order: Order): Entry {
         return entry(order.customerAccount, order.merchantAccount, order.totalCents);
       }
      +
      +export function refund(order: Order): Entry {
      !  return entry(order.customerAccount, order.merchantAccount, order.totalCents);
      =  return entry(order.merchantAccount, order.customerAccount, order.totalCents);
      +}

- id: typescript-07
  language: typescript
  group: slip
  message: "Add scheduler queue removal"
  summary: "Index zero is treated as not found."
  files:
    src/scheduler/queue.ts: |2
       import type { Task } from './task';
       
       export class Queue {
         private tasks: Task[] = [];
       
         add(task: Task): void {
           this.tasks.push(task);
         }
      +
      +  cancel(id: string): boolean {
      +    const index = this.tasks.findIndex((t) => t.id === id);
      !    if (index <= 0) return false;
      =    if (index < 0) return false;
      +    this.tasks.splice(index, 1);
      +    return true;
      +  }
       }

- id: typescript-09
  language: typescript
  group: security
  message: "Filter tickets by status"
  summary: "The status query parameter is interpolated into SQL."
  files:
    src/routes/tickets.ts: |2
       import type { FastifyInstance } from 'fastify';
       import { pool } from '../db';
       
       export default async function tickets(app: FastifyInstance) {
         app.get<{ Querystring: { status?: string } }>('/tickets', async (req) => {
           const where = ['owner_id = $1'];
           const values: unknown[] = [req.user.id];
      +    if (req.query.status) {
      !      where.push(`status = '${req.query.status}'`);
      =      values.push(req.query.status);
      =      where.push(`status = $${values.length}`);
      +    }
           const sql = `SELECT id, title FROM tickets WHERE ${where.join(' AND ')} LIMIT 100`;
           return (await pool.query(sql, values)).rows;
         });
       }

- id: typescript-10
  language: typescript
  group: security
  message: "Render line breaks in reviews"
  summary: "Customer text is inserted as raw HTML."
  files:
    src/components/Review.tsx: |2
       import React from 'react';
       
       type Props = { author: string; body: string };
       
       export const Review = ({ author, body }: Props) => {
      +  const text = body.trim();
         return (
           <article className="review">
             <h4>{author}</h4>
      -      <p>{body}</p>
      !      <p dangerouslySetInnerHTML={{ __html: text.replace(/\n/g, '<br>') }} />
      =      <p style={{ whiteSpace: 'pre-line' }}>{text}</p>
           </article>
         );
       };

- id: typescript-12
  language: typescript
  group: security
  message: "Serve manuals"
  summary: "The requested name can leave the manuals directory."
  files:
    src/routes/manuals.ts: |2
      +import path from 'node:path';
      +import { Router } from 'express';
      +
      +const ROOT = '/srv/manuals';
      +export const manuals = Router();
      +
      +manuals.get('/manual', (req, res) => {
      +  const name = req.query.name;
      +  if (typeof name !== 'string') {
      +    res.sendStatus(400);
      +    return;
      +  }
      !  const file = path.join(ROOT, name);
      !  res.sendFile(file);
      =  const file = path.basename(name);
      =  res.sendFile(file, { root: ROOT });
      +});

- id: typescript-13
  language: typescript
  group: security
  message: "Log failed sign-ins"
  summary: "The log entry includes the submitted password."
  files:
    src/auth/login.ts: |2
       import { logger } from '../logger';
       import { verify } from './passwords';
       
       type Credentials = { username: string; password: string };
       
       export async function login(input: Credentials) {
         const user = await verify(input.username, input.password);
         if (!user) {
      !    logger.warn({ attempt: input }, 'password check failed');
      =    logger.warn({ attempt: input.username }, 'password check failed');
           return null;
         }
         return { id: user.id, name: user.name };
       }

- id: typescript-15
  language: typescript
  group: security
  message: "Add branch log endpoint"
  summary: "The branch name reaches a shell command."
  files:
    src/routes/history.ts: |2
      !import { exec } from 'node:child_process';
      =import { execFile } from 'node:child_process';
      +import { promisify } from 'node:util';
      +import type { FastifyInstance } from 'fastify';
      +
      !const run = promisify(exec);
      =const run = promisify(execFile);
      +const options = { cwd: '/srv/docs', timeout: 5000 };
      +
      +export async function history(app: FastifyInstance) {
      +  app.get<{ Params: { branch: string } }>('/history/:branch', async (req) => {
      +    const ref = `refs/heads/${req.params.branch}`;
      !    const { stdout } = await run(`git log --oneline -20 ${ref} --`, options);
      =    const { stdout } = await run('git', ['log', '--oneline', '-20', ref, '--'], options);
      +    return stdout.trim().split('\n');
      +  });
      +}

- id: typescript-16
  language: typescript
  group: reliability
  message: "Check membership before export"
  summary: "The async membership check is not awaited and always passes."
  files:
    src/teams/export.ts: |2
       import { db } from '../db';
      +import { ForbiddenError } from '../errors';
       
      +async function isMember(userId: string, teamId: string): Promise<boolean> {
      +  return (await db.member.count({ where: { userId, teamId } })) > 0;
      +}
      +
       export async function exportNotes(userId: string, teamId: string) {
      !  const allowed = isMember(userId, teamId);
      =  const allowed = await isMember(userId, teamId);
      +  if (!allowed) throw new ForbiddenError();
         const notes = await db.note.findMany({ where: { teamId } });
         return { exportedBy: userId, notes };
       }

- id: typescript-19
  language: typescript
  group: reliability
  message: "Add elapsed time badge"
  summary: "The interval is never cleared."
  files:
    src/components/Elapsed.tsx: |2
      +import React, { useEffect, useState } from 'react';
      +
      +export function Elapsed({ since }: { since: number }) {
      +  const [now, setNow] = useState(() => Date.now());
      +
      +  useEffect(() => {
      !    setInterval(() => setNow(Date.now()), 1000);
      =    const timer = setInterval(() => setNow(Date.now()), 1000);
      =    return () => clearInterval(timer);
      +  }, []);
      +
      +  const seconds = Math.floor((now - since) / 1000);
      +  return <span className="badge">{seconds}s</span>;
      +}

- id: typescript-21
  language: typescript
  group: reliability
  message: "Include authors in the feed"
  summary: "One user query is made per post."
  files:
    src/feed/list.ts: |2
       import { prisma } from '../prisma';
       
       export async function listFeed(channelId: string) {
         const posts = await prisma.post.findMany({
           where: { channelId },
           orderBy: { createdAt: 'desc' },
           take: 200,
      =    include: { author: { select: { name: true } } },
         });
         const items = [];
         for (const post of posts) {
      -    items.push({ id: post.id, title: post.title });
      !    const author = await prisma.user.findUnique({ where: { id: post.authorId } });
      =    const author = post.author;
      +    items.push({ id: post.id, title: post.title, author: author?.name });
         }
         return items;
       }

- id: typescript-22
  language: typescript
  group: reliability
  message: "Read the locale from the request"
  summary: "The match result is asserted non-null for arbitrary header values."
  files:
    src/i18n/locale.ts: |2
      +import type { IncomingMessage } from 'node:http';
      +
      +const SUPPORTED = new Set(['en', 'de', 'fr']);
      +
      +export function localeOf(req: IncomingMessage): string {
      +  const header = req.headers['accept-language'] ?? '';
      +  const match = header.match(/^([a-z]{2})\b/i);
      !  const lang = match![1].toLowerCase();
      =  const lang = match?.[1].toLowerCase() ?? 'en';
      +  if (SUPPORTED.has(lang)) return lang;
      +  return 'en';
      +}
      +
      +export const supportedLocales = (): string[] => [...SUPPORTED];

- id: typescript-23
  language: typescript
  group: reliability
  message: "Handle draft save failures"
  summary: "A failed write is swallowed and reported as saved."
  files:
    src/drafts/save.ts: |2
       import { storage } from '../storage';
       import type { Draft } from './types';
       
       type Result = { saved: true } | { saved: false; cause: unknown };
       
       export async function saveDraft(draft: Draft): Promise<Result> {
         const key = `drafts/${draft.id}.json`;
      -  await storage.put(key, JSON.stringify(draft));
      +  try {
      +    await storage.put(key, JSON.stringify(draft));
      !  } catch (cause) {}
      =  } catch (cause) {
      =    return { saved: false, cause };
      =  }
         return { saved: true };
       }

- id: typescript-24
  language: typescript
  group: reliability
  message: "Add latency median"
  summary: "Numbers are sorted as strings."
  files:
    src/metrics/median.ts: |2
      +export interface Sample {
      +  route: string;
      +  millis: number;
      +}
      +
      +export function medianLatency(samples: Sample[]): number | null {
      +  if (samples.length === 0) return null;
      !  const values = samples.map((s) => s.millis).sort();
      =  const values = samples.map((s) => s.millis).sort((a, b) => a - b);
      +  const mid = Math.floor(values.length / 2);
      +  return values.length % 2 === 1 ? values[mid] : (values[mid - 1] + values[mid]) / 2;
      +}
      +
      +export const forRoute = (all: Sample[], route: string) => all.filter((s) => s.route === route);

- id: typescript-25
  language: typescript
  group: removal
  message: "Return 204 on user deletion"
  summary: "The admin guard is dropped from the delete route."
  files:
    src/users/users.controller.ts: |2
      -import { Controller, Delete, Get, Param, UseGuards } from '@nestjs/common';
      +import { Controller, Delete, Get, HttpCode, Param, UseGuards } from '@nestjs/common';
       import { AdminGuard } from '../auth/admin.guard';
       import { UsersService } from './users.service';
       
       @Controller('users')
       export class UsersController {
         constructor(private readonly users: UsersService) {}
       
         @Get()
         @UseGuards(AdminGuard)
         list() {
           return this.users.list();
         }
       
         @Delete(':id')
      <  @UseGuards(AdminGuard)
      +  @HttpCode(204)
         remove(@Param('id') id: string) {
           return this.users.remove(id);
         }
       }

- id: typescript-27
  language: typescript
  group: removal
  message: "Add drain timing to shutdown"
  summary: "The flush is no longer awaited before exit."
  files:
    src/shutdown.ts: |2
       import { events } from './events';
       import { logger } from './logger';
       import { server } from './server';
       
       export async function shutdown(): Promise<never> {
      +  const started = Date.now();
         await server.close();
      <  await events.flush();
      !  events.flush();
      -  logger.info('stopped');
      +  logger.info({ ms: Date.now() - started }, 'stopped');
         process.exit(0);
       }
       
       export const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

- id: typescript-28
  language: typescript
  group: cross-file
  message: "Rename the money formatter"
  summary: "The receipt module still imports the old name."
  files:
    src/money.ts: |2
       export interface Money {
         cents: number;
         currency: string;
       }
       
       export const zero = (currency: string): Money => ({ cents: 0, currency });
       
      -export function format(m: Money): string {
      +export function formatMoney(m: Money): string {
         const style = { style: 'currency', currency: m.currency } as const;
         return new Intl.NumberFormat('en-US', style).format(m.cents / 100);
       }
       
       export const isZero = (m: Money): boolean => m.cents === 0;
    src/receipt.ts: |2
      >import { format, type Money } from './money';
      =import { formatMoney, type Money } from './money';
       
       export interface Receipt {
         number: string;
         total: Money;
       }
       
       export function render(r: Receipt): string {
         const lines = [`Receipt ${r.number}`];
      >  lines.push(`Total: ${format(r.total)}`);
      =  lines.push(`Total: ${formatMoney(r.total)}`);
         return lines.join('\n');
       }
