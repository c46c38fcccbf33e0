- id: typescript-61
  language: typescript
  group: logic
  message: "Filter the board by assignee"
  summary: "The memo does not depend on the new filter, so choosing an assignee changes nothing until the search changes."
  files:
    src/board/useVisibleCards.ts: |2
       import { useMemo } from "react";
       import type { Card } from "./types";
       
      -export function useVisibleCards(cards: Card[], search: string): Card[] {
      +export function useVisibleCards(cards: Card[], search: string, assigneeId?: string): Card[] {
         return useMemo(() => {
           const needle = search.trim().toLowerCase();
           return cards
             .filter((card) => !card.archived)
      +      .filter((card) => assigneeId === undefined || card.assigneeId === assigneeId)
             .filter((card) => card.title.toLowerCase().includes(needle));
      >  }, [cards, search]);
      =  }, [cards, search, assigneeId]);
       }

- id: typescript-62
  language: typescript
  group: security
  message: "Accept workspace invitations"
  summary: "The invitation's expiry is never checked, so an expired link still grants membership."
  files:
    src/invitations/accept.ts: |2
      +import type { PrismaClient, User } from "@prisma/client";
      +import { hashToken } from "../crypto";
      +import { Forbidden, Gone } from "../http/errors";
      +
      +export async function acceptInvitation(db: PrismaClient, user: User, token: string) {
      +  return db.$transaction(async (tx) => {
      +    const invitation = await tx.invitation.findUnique({
      +      where: { tokenHash: hashToken(token) },
      +      select: { id: true, email: true, role: true, workspaceId: true, expiresAt: true },
      +    });
      !    if (!invitation) {
      =    if (!invitation || invitation.expiresAt <= new Date()) {
      +      throw new Gone("This invitation is invalid or has expired");
      +    }
      +    if (invitation.email.toLowerCase() !== user.email.toLowerCase()) {
      +      throw new Forbidden("This invitation is for another address");
      +    }
      +    await tx.invitation.delete({ where: { id: invitation.id } });
      +    return tx.membership.create({
      +      data: { userId: user.id, workspaceId: invitation.workspaceId, role: invitation.role },
      +    });
      +  });
      +}

- id: typescript-63
  language: typescript
  group: logic
  message: "Add a check command for locale files"
  summary: "Each locale overwrites the failure flag, so only the last locale decides the exit code."
  files:
    src/commands/check.ts: |2
      +import { loadCatalog } from "../catalog.js";
      +import type { Config } from "../config.js";
      +
      +export async function check(config: Config): Promise<number> {
      +  const source = await loadCatalog(config.dir, config.sourceLocale);
      +  let failed = false;
      +
      +  for (const locale of config.targetLocales) {
      +    const catalog = await loadCatalog(config.dir, locale);
      +    const missing = [...source.keys()].filter((key) => !catalog.has(key));
      +    for (const key of missing) {
      +      console.error(`${locale}: missing ${key}`);
      +    }
      !    failed = missing.length > 0;
      =    failed ||= missing.length > 0;
      +  }
      +
      +  return failed ? 1 : 0;
      +}

- id: typescript-64
  language: typescript
  group: logic
  message: "Add redo to the board history"
  summary: "A new edit keeps the redo stack, so redo afterwards replaces it with an abandoned state."
  files:
    src/board/history.ts: |2
       export interface History<T> {
         past: T[];
         present: T;
      +  future: T[];
       }
       
       export function start<T>(present: T): History<T> {
      -  return { past: [], present };
      +  return { past: [], present, future: [] };
       }
       
       export function edit<T>(history: History<T>, next: T): History<T> {
      -  return { past: [...history.past, history.present], present: next };
      !  return { ...history, past: [...history.past, history.present], present: next };
      =  return { past: [...history.past, history.present], present: next, future: [] };
       }
       
       export function undo<T>(history: History<T>): History<T> {
      -  const { past } = history;
      +  const { past, present, future } = history;
         if (past.length === 0) return history;
      -  return { past: past.slice(0, -1), present: past[past.length - 1] };
      +  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
       }
      +
      +export function redo<T>(history: History<T>): History<T> {
      +  const { past, present, future } = history;
      +  if (future.length === 0) return history;
      +  return { past: [...past, present], present: future[0], future: future.slice(1) };
      +}

- id: typescript-65
  language: typescript
  group: logic
  message: "Filter time entries by project"
  summary: "The total is counted without the project filter, so the page count is wrong when filtering."
  files:
    src/time-entries/list.ts: |2
       import type { PrismaClient } from "@prisma/client";
       
       const PAGE_SIZE = 50;
       
      -export async function listEntries(db: PrismaClient, workspaceId: string, page: number) {
      +export async function listEntries(db: PrismaClient, workspaceId: string, page: number, projectId?: string) {
      +  const where = { workspaceId, ...(projectId ? { projectId } : {}) };
         const [items, total] = await db.$transaction([
           db.timeEntry.findMany({
      -      where: { workspaceId },
      +      where,
             orderBy: [{ startedAt: "desc" }, { id: "desc" }],
             skip: (page - 1) * PAGE_SIZE,
             take: PAGE_SIZE,
           }),
      >    db.timeEntry.count({ where: { workspaceId } }),
      =    db.timeEntry.count({ where }),
         ]);
         return { items, total, pages: Math.ceil(total / PAGE_SIZE) };
       }

- id: typescript-66
  language: typescript
  group: slip
  message: "Support nested message files"
  summary: "The recursion passes only the last key as prefix, so keys three levels deep lose their ancestors."
  files:
    src/flatten.ts: |2
      +export interface Messages {
      +  [key: string]: string | Messages;
      +}
      +
      +export function flatten(messages: Messages, prefix = ""): Map<string, string> {
      +  const flat = new Map<string, string>();
      +  for (const [key, value] of Object.entries(messages)) {
      +    const path = prefix ? `${prefix}.${key}` : key;
      +    if (typeof value === "string") {
      +      flat.set(path, value);
      +      continue;
      +    }
      !    for (const [childPath, text] of flatten(value, key)) {
      =    for (const [childPath, text] of flatten(value, path)) {
      +      flat.set(childPath, text);
      +    }
      +  }
      +  return flat;
      +}

- id: typescript-67
  language: typescript
  group: reliability
  message: "Add a comment box to cards"
  summary: "A failed post leaves the form in its sending state, so the user cannot try again."
  files:
    src/cards/CommentBox.tsx: |2
      +import { type FormEvent, useState } from "react";
      +
      +export function CommentBox({ onPost }: { onPost: (text: string) => Promise<void> }) {
      +  const [text, setText] = useState("");
      +  const [sending, setSending] = useState(false);
      +  const [error, setError] = useState<string | null>(null);
      +
      +  async function submit(event: FormEvent) {
      +    event.preventDefault();
      +    setSending(true);
      +    setError(null);
      +    try {
      +      await onPost(text.trim());
      +      setText("");
      !      setSending(false);
      +    } catch (cause) {
      +      setError(cause instanceof Error ? cause.message : "Could not post the comment");
      =    } finally {
      =      setSending(false);
      +    }
      +  }
      +
      +  return (
      +    <form onSubmit={submit}>
      +      <textarea aria-label="Comment" value={text} disabled={sending} onChange={(e) => setText(e.target.value)} />
      +      {error && <p role="alert">{error}</p>}
      +      <button type="submit" disabled={sending || text.trim() === ""}>Post</button>
      +    </form>
      +  );
      +}

- id: typescript-68
  language: typescript
  group: cross-file
  message: "Track time to the second"
  summary: "The invoice line still divides by 60 although durations are now seconds, so it bills sixty times too much."
  files:
    src/time-entries/duration.ts: |2
       export interface Span {
         startedAt: Date;
         stoppedAt: Date;
       }
       
       export function duration(span: Span): number {
      -  return Math.round((span.stoppedAt.getTime() - span.startedAt.getTime()) / 60_000);
      +  return Math.round((span.stoppedAt.getTime() - span.startedAt.getTime()) / 1000);
       }
    src/reports/lines.ts: |2
       import { duration, type Span } from "../time-entries/duration";
       
       const sum = (spans: Span[]) => spans.reduce((total, span) => total + duration(span), 0);
       
       export function timesheetLine(label: string, spans: Span[]) {
      -  return { label, hours: sum(spans) / 60 };
      +  return { label, hours: sum(spans) / 3600 };
       }
       
       export function invoiceLine(label: string, spans: Span[], hourlyCents: number) {
      >  return { label, cents: Math.round((sum(spans) * hourlyCents) / 60) };
      =  return { label, cents: Math.round((sum(spans) * hourlyCents) / 3600) };
       }

- id: typescript-69
  language: typescript
  group: slip
  message: "Add a sync command"
  summary: "The source entries are merged last, so existing translations are overwritten with source text."
  files:
    src/commands/sync.ts: |2
      +import { loadCatalog, saveCatalog } from "../catalog.js";
      +import type { Config } from "../config.js";
      +
      +/** Gives every locale the keys it lacks, with the source text as a placeholder. */
      +export async function sync(config: Config): Promise<void> {
      +  const source = await loadCatalog(config.dir, config.sourceLocale);
      +  for (const locale of config.targetLocales) {
      +    const existing = await loadCatalog(config.dir, locale);
      !    const merged = new Map([...existing, ...source]);
      =    const merged = new Map([...source, ...existing]);
      +    const added = merged.size - existing.size;
      +    if (added === 0) continue;
      +    await saveCatalog(config.dir, locale, merged);
      +    console.log(`${locale}: added ${added} keys`);
      +  }
      +}

- id: typescript-70
  language: typescript
  group: logic
  message: "Enforce column limits when dropping cards"
  summary: "The limit also counts the card being moved, so cards in a full column cannot be reordered."
  files:
    src/board/moveCard.ts: |2
       import type { Board } from "./types";
       
       export function moveCard(board: Board, cardId: string, columnId: string, index: number): Board {
         const target = board.columns.find((column) => column.id === columnId);
         if (!target) return board;
      +
      !  const occupied = target.cardIds.length;
      =  const occupied = target.cardIds.filter((id) => id !== cardId).length;
      +  if (target.limit !== null && occupied >= target.limit) return board;
       
         const columns = board.columns.map((column) => {
           const cardIds = column.cardIds.filter((id) => id !== cardId);
           if (column.id === columnId) cardIds.splice(index, 0, cardId);
           return { ...column, cardIds };
         });
         return { ...board, columns };
       }

- id: typescript-71
  language: typescript
  group: reliability
  message: "Archive old time entries in batches"
  summary: "The offset advances while archived rows drop out of the query, so about half of the entries are skipped."
  files:
    src/jobs/archiveEntries.ts: |2
      +import type { PrismaClient } from "@prisma/client";
      +
      +const BATCH = 500;
      +
      +export async function archiveEntries(db: PrismaClient, before: Date): Promise<number> {
      +  let archived = 0;
      +  for (;;) {
      +    const batch = await db.timeEntry.findMany({
      +      where: { archivedAt: null, stoppedAt: { lt: before } },
      +      select: { id: true },
      +      orderBy: { id: "asc" },
      !      skip: archived,
      +      take: BATCH,
      +    });
      +    if (batch.length === 0) return archived;
      +    const { count } = await db.timeEntry.updateMany({
      +      where: { id: { in: batch.map((entry) => entry.id) } },
      +      data: { archivedAt: new Date() },
      +    });
      +    archived += count;
      +  }
      +}

- id: typescript-72
  language: typescript
  group: slip
  message: "Compare placeholders between locales"
  summary: "The unexpected list is filtered against its own set, so extra placeholders are never reported."
  files:
    src/placeholders.ts: |2
      +export interface Mismatch {
      +  missing: string[];
      +  unexpected: string[];
      +}
      +
      +function placeholders(text: string): Set<string> {
      +  return new Set(text.match(/\{\w+\}/g) ?? []);
      +}
      +
      +export function comparePlaceholders(source: string, translation: string): Mismatch | null {
      +  const wanted = placeholders(source);
      +  const found = placeholders(translation);
      +  const missing = [...wanted].filter((name) => !found.has(name));
      !  const unexpected = [...found].filter((name) => !found.has(name));
      =  const unexpected = [...found].filter((name) => !wanted.has(name));
      +  return missing.length > 0 || unexpected.length > 0 ? { missing, unexpected } : null;
      +}

- id: typescript-73
  language: typescript
  group: removal
  message: "Use the shared socket for board updates"
  summary: "The listener is no longer removed on cleanup, so handlers pile up on the shared socket and events are applied repeatedly."
  files:
    src/board/useBoardEvents.ts: |2
       import { useEffect } from "react";
      -import { io } from "socket.io-client";
      +import { socket } from "../realtime";
       import type { BoardEvent } from "./types";
       
       export function useBoardEvents(boardId: string, onEvent: (event: BoardEvent) => void): void {
         useEffect(() => {
      -    const socket = io("/boards");
           socket.on("board:event", onEvent);
           socket.emit("board:join", boardId);
           return () => {
             socket.emit("board:leave", boardId);
      <      socket.off("board:event", onEvent);
      -      socket.disconnect();
           };
         }, [boardId, onEvent]);
       }

- id: typescript-74
  language: typescript
  group: logic
  message: "Let projects have a budget"
  summary: "A null budget is turned into undefined, so a budget can never be cleared once set."
  files:
    src/projects/update.ts: |2
       import type { PrismaClient } from "@prisma/client";
       import { z } from "zod";
       
       const Patch = z.object({
         name: z.string().min(1).max(120).optional(),
         billable: z.boolean().optional(),
      +  // null means the project has no budget
      +  budgetHours: z.number().int().positive().max(100_000).nullable().optional(),
       });
       
       export async function updateProject(db: PrismaClient, workspaceId: string, id: string, body: unknown) {
         const patch = Patch.parse(body);
         return db.project.update({
           where: { id, workspaceId },
           data: {
             name: patch.name,
             billable: patch.billable,
      !      budgetHours: patch.budgetHours ?? undefined,
      =      budgetHours: patch.budgetHours,
           },
         });
       }
