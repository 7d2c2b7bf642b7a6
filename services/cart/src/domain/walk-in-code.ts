import type { Line } from '@tunlo/contracts/cart/bin';
import { WalkInCodeIssued, WalkInTransferOffered } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { WalkInView } from '@tunlo/contracts/cart/views';
import { domainEvent } from '@tunlo/contracts/event';
import { addMs, type Instant, MINUTE_MS } from '@tunlo/units/time';
import { type Bin, type BinIn, type Code, isSold, phoneOf, type Secret, transferOf } from './bin.ts';
import type { BinContext } from './context.ts';
import { type Decision, decision, timelineEntry } from './decision.ts';
import { gramsOf, totalsOf } from './lines.ts';
import { requireOpen } from './transitions.ts';

export const CODE_LIFE_MS = 30 * MINUTE_MS;
export const MOST_SENDS = 3;
export const MOST_WRONG_TRIES = 5;

type Weighed = BinIn<'validated'>;

function codeOf(bin: Bin): Code | null {
  return (bin.status === 'validated' && (bin.validation.code ?? bin.validation.transferCode)) || null;
}

function codeState(bin: Bin): WalkInView['code'] {
  const code = codeOf(bin);
  if (!code) return null;
  if (code.wrongTries >= MOST_WRONG_TRIES) return 'lockedOut';
  return code.unsent ? 'unsent' : 'sent';
}

function withCode(bin: Weighed, code: Code): Weighed {
  const kept = transferOf(bin) ? { transferCode: code } : { code };
  return { ...bin, version: bin.version + 1, validation: { ...bin.validation, ...kept } };
}

export function textCode(bin: Weighed, code: Secret & Partial<Code>, now: Instant): Decision {
  const phone = phoneOf(bin);
  if (!phone) throw refuse('noPhone');
  const { sends = 0, wrongTries = 0 } = code;
  const { lines } = bin.submission;
  const expiresAt = addMs(now, CODE_LIFE_MS);
  const offer = {
    binId: bin.id,
    agentId: bin.submission.agentId,
    sealedPhone: phone.sealed,
    language: phone.language,
    lines: lines.map((line: Line) => ({ names: line.names, weightGrams: gramsOf(line) })),
    ...totalsOf(lines),
    sealedCode: code.sealed,
    expiresAt,
  };
  const account = transferOf(bin);
  return decision(
    withCode(bin, { ...code, sends: sends + 1, wrongTries, expiresAt, unsent: true }),
    account
      ? domainEvent(WalkInTransferOffered, { ...offer, account })
      : domainEvent(WalkInCodeIssued, offer),
  );
}

export function isLockedOut(bin: Bin): boolean {
  return codeState(bin) === 'lockedOut';
}

/** Wrong codes show that the seller has not agreed, so the agent's word cannot stand in for one after them. */
export function requireNotLockedOut(bin: Bin): void {
  if (isLockedOut(bin)) throw refuse('codeTriesSpent');
}

function usableCode(bin: Weighed): Code {
  const code = codeOf(bin);
  if (!code) throw refuse('noPhone');
  requireNotLockedOut(bin);
  return code;
}

/** It is the same code, so an SMS that comes late is as good as the new one. It brings no more tries. */
export function resendCode(bin: Bin, context: BinContext): Decision {
  requireOpen(bin, 'sellWalkIn', context);
  const code = usableCode(bin);
  if (code.sends >= MOST_SENDS) throw refuse('codeSendsSpent', { max: MOST_SENDS });
  return textCode(bin, code, context.now);
}

/** Null for the right code. A wrong one is a decision and not a refusal, since the try must be stored. */
export function wrongTry(bin: Weighed, fingerprint: string, now: Instant): Decision | null {
  const code = usableCode(bin);
  if (code.expiresAt <= now) throw refuse('codeExpired');
  if (code.fingerprint === fingerprint) return null;
  return decision(withCode(bin, { ...code, wrongTries: code.wrongTries + 1 }));
}

/** The end of a walk-in's yes, while it stands. */
export function agreedUntil(bin: Bin, now: Instant): Instant | null {
  const until = bin.status === 'validated' && bin.validation.agreedUntil;
  return until && until > now ? until : null;
}

/** A walk-in's yes by USSD. Like the code it moves the bin nowhere, and a repeat does not make it last longer. */
export function agree(bin: Bin, now: Instant): Decision {
  if (isSold(bin) || agreedUntil(bin, now)) return decision(bin);
  if (bin.status !== 'validated' || !phoneOf(bin)) throw refuse('noPhone');
  requireNotLockedOut(bin);
  const revision = bin.revision + 1;
  return decision({
    ...bin,
    version: bin.version + 1,
    revision,
    timeline: [...bin.timeline, { revision, at: now, by: 'seller', ...timelineEntry('agreedByUssd') }],
    validation: { ...bin.validation, agreedUntil: addMs(now, CODE_LIFE_MS) },
  });
}

export function triesLeft(bin: Bin): number {
  return MOST_WRONG_TRIES - (codeOf(bin)?.wrongTries ?? MOST_WRONG_TRIES);
}

function canResend(bin: Bin): boolean {
  return triesLeft(bin) > 0 && (codeOf(bin)?.sends ?? MOST_SENDS) < MOST_SENDS;
}

export function walkInView(bin: Bin, now: Instant): WalkInView | null {
  if (bin.seller.kind !== 'walkIn') return null;
  const { noCode, phone } = bin.seller;
  const view = { noCode, canResend: canResend(bin), code: codeState(bin), language: phone?.language ?? null };
  const until = agreedUntil(bin, now);
  return until ? { ...view, agreedUntil: until } : view;
}
