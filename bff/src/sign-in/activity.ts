import { roleOf } from '@tunlo/contracts/caller';
import { IDLE_HEADER } from '@tunlo/contracts/idle-header';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Clients } from '../services.ts';
import type { SignIn } from './sign-ins.ts';

/** Auth hears of one sign-in's activity no more often than this. */
const GRAIN_MS = 10 * SECOND_MS;
const MOST_REMEMBERED = 1000;
/** What a page or a program calls by itself, with no one there. */
const UNATTENDED = ['/trpc/live.', '/api/token/refresh'];

/** Tells auth that a member of staff is still there. The call that shows it does not wait. */
export type NoteActivity = (signIn: SignIn, request: FastifyRequest) => void;

/** How long ago its user did something. A program's call is itself an act. */
function idleMsOf({ url, headers }: FastifyRequest): number {
  if (UNATTENDED.some((path: string): boolean => url.startsWith(path))) return DAY_MS;
  return Math.max(0, Math.round(Number(headers[IDLE_HEADER]) * SECOND_MS) || 0);
}

export function followActivity(clients: Pick<Clients, 'as'>): NoteActivity {
  const notedMs = new LRUCache<string, number>({ max: MOST_REMEMBERED });

  return ({ caller, token }: SignIn, request: FastifyRequest): void => {
    if (!roleOf(caller) && !caller.enrolling) return;
    const idleMs = idleMsOf(request);
    const activeMs = Date.now() - idleMs;
    if (idleMs >= DAY_MS || activeMs < (notedMs.get(caller.signInId) ?? 0) + GRAIN_MS) return;
    notedMs.set(caller.signInId, activeMs);
    clients
      .as({ token })
      .auth.noteActivity({ idleMs })
      .catch((err: unknown) => request.log.warn({ err }, 'Auth was not told of activity'));
  };
}
