import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { Line, NoCodeCause } from '@tunlo/contracts/cart/bin';
import { WalkInReceiptIssued } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Sale } from '@tunlo/contracts/cart/sale';
import type { NoCodeAllowance } from '@tunlo/contracts/cart/views';
import { type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import type { TransferTerms } from '@tunlo/contracts/settlement/walk-ins';
import { phrase } from '@tunlo/units/phrase';
import { addMs, type Instant } from '@tunlo/units/time';
import {
  type Bin,
  type BinIn,
  newBin,
  phoneOf,
  type Secret,
  type Transfer,
  transferOf,
  type WaitingBin,
  type WalkInPhone,
} from './bin.ts';
import type { BinContext } from './context.ts';
import { type Decision, decision, timelineEntry } from './decision.ts';
import { buyableProduct, lineOf, type Quantity, totalsOf, withLine } from './lines.ts';
import { agentPriceState } from './pricing.ts';
import { concludeSale, type Selling } from './selling.ts';
import { type Submitting, startSubmission } from './submitting.ts';
import { isDone, requireOpen } from './transitions.ts';
import { withValidatedEvent } from './validating.ts';
import { agreedUntil, requireNotLockedOut, textCode, wrongTry } from './walk-in-code.ts';
import { requirePayable, textTransfer } from './walk-in-transfer.ts';

export type WalkIn = Submitting & {
  binId: string;
  weighingId: string;
  /** Left out unless it replaces another weighing. */
  firstWeighedAt?: Instant;
  weighed: readonly Quantity[];
  /** Null for a seller with no phone. */
  texting: { phone: WalkInPhone; code: Secret } | null;
  allowance: NoCodeAllowance | null;
  /** Left out for cash. */
  paying?: { transfer: Transfer; terms: TransferTerms };
};

export type Accepting = {
  number: string;
  agent: AgentSnapshot;
  /** Of the code that the seller gave. Null where they gave none. */
  fingerprint: string | null;
};

/** When a seller came to their agent with this bin. Weighing it again does not move that. */
export function broughtAt({ seller, submission }: WaitingBin): Instant {
  return (seller.kind === 'walkIn' && seller.firstWeighedAt) || submission.submittedAt;
}

function weighedLines({ weighed, agent }: WalkIn, { products, now }: BinContext): Line[] {
  const lines = weighed
    .map(({ productId, weightGrams }: Quantity): Line => {
      return {
        ...lineOf(buyableProduct(products, productId), agentPriceState(agent), null, now),
        weighedGrams: weightGrams,
      };
    })
    .reduce(withLine<Line>, []);
  if (lines.length < weighed.length) throw refuse('weighedTwice');
  if (totalsOf(lines).totalKobo === 0) throw refuse('nothingWeighed');
  return lines;
}

function requireSmall(lines: readonly Line[], { terms: { noCodeLimitKobo: limitKobo } }: BinContext): void {
  if (totalsOf(lines).totalKobo > limitKobo) throw refuse('codeNeeded', { limitKobo });
}

export function requireAllowance(totalKobo: number, allowance: NoCodeAllowance | null): void {
  if (allowance && totalKobo > allowance.leftKobo) throw refuse('noCodeAllowanceSpent', allowance);
}

function validatedAtOnce(walkIn: WalkIn, lines: Line[], context: BinContext): BinIn<'validated'> {
  const { binId, weighingId, firstWeighedAt, texting, paying } = walkIn;
  const { now, terms } = context;
  const phone = texting?.phone ?? null;
  const seller = {
    kind: 'walkIn',
    weighingId,
    ...(firstWeighedAt && { firstWeighedAt }),
    phone,
    noCode: null,
    claimedBy: null,
  } as const;
  const blank = newBin(binId, paying ? { ...seller, transfer: paying.transfer } : seller, now);
  const { returned: _, ...identity } = blank;
  return {
    ...identity,
    version: 1,
    revision: 1,
    timeline: [{ revision: 1, at: now, by: 'agent', ...timelineEntry('validated', totalsOf(lines)) }],
    status: 'validated',
    submission: { ...startSubmission(blank, walkIn, lines, context), firstValidatedAt: now },
    validation: {
      at: now,
      cashOffered: !paying,
      chase: { whom: 'operator', at: addMs(now, terms.alertAfterMs) },
    },
  };
}

/** Someone with no account declares nothing: their bin begins on the agent's scale, validated. */
export function weighWalkIn(walkIn: WalkIn, context: BinContext): Decision {
  const { agent, texting } = walkIn;
  if (context.actor === 'system' || context.actor.userId !== agent.id) throw refuse('notYourStep');
  if (agent.suspended) throw refuse('youAreSuspended');
  if (!agent.buying) throw refuse('youAreNotBuying');
  const lines = weighedLines(walkIn, context);
  if (!texting) {
    requireSmall(lines, context);
    requireAllowance(totalsOf(lines).totalKobo, walkIn.allowance);
  }
  if (walkIn.paying) requirePayable(totalsOf(lines).totalKobo, walkIn.paying.terms);
  const bin = validatedAtOnce(walkIn, lines, context);
  const validated = withValidatedEvent(bin);
  if (!texting) return validated;
  const texted = textCode(bin, texting.code, context.now);
  return decision(texted.bin, ...validated.events, ...texted.events);
}

function textReceipt(bin: BinIn<'sold'>): DomainEvent[] {
  const { binId, agentId, number, weightGrams, totalKobo, payment } = bin.sale;
  if (payment.method === 'transfer') return textTransfer(bin, { step: 'sold', amountKobo: totalKobo });
  const phone = phoneOf(bin);
  if (!phone) return [];
  const { sealed: sealedPhone, language } = phone;
  return [
    domainEvent(WalkInReceiptIssued, {
      binId,
      agentId,
      sealedPhone,
      language,
      number,
      weightGrams,
      totalKobo,
    }),
  ];
}

function flag(cause: NoCodeCause, { binId, number, totalKobo }: Sale, agent: AgentSnapshot): DomainEvent {
  const alert = phrase(`cart.alert.${cause}`, { number, totalKobo, agent: agent.username });
  return domainEvent(OperatorAlerted, { key: `no-code:${binId}`, alert });
}

/** The code, or a yes by USSD, is the seller's acceptance. With neither there is only the agent's word, so the operator is told. */
export function sellWalkIn(
  bin: Bin,
  { number, agent, fingerprint }: Accepting,
  context: BinContext,
): Decision {
  if (isDone(bin, 'sellWalkIn', context)) return decision(bin);
  requireOpen(bin, 'sellWalkIn', context);
  if (agent.suspended) throw refuse('youAreSuspended');
  requireNotLockedOut(bin);
  const method = transferOf(bin) ? 'transfer' : 'cash';
  const hasAgreed = agreedUntil(bin, context.now) !== null;
  const onAgentsWord = !hasAgreed && fingerprint === null;
  if (onAgentsWord && method === 'transfer') throw refuse('transferNeedsCode');
  if (onAgentsWord) requireSmall(bin.submission.lines, context);
  const wrong = !hasAgreed && fingerprint !== null && wrongTry(bin, fingerprint, context.now);
  if (wrong) return wrong;

  const cause: NoCodeCause = phoneOf(bin) ? 'noSms' : 'noPhone';
  const noCode = onAgentsWord ? cause : null;
  const accepted = { ...bin, seller: { ...bin.seller, noCode } };
  const selling: Selling = { number, agent, payment: { method }, account: null };
  const how = hasAgreed ? [] : [timelineEntry(noCode ?? 'codeGiven')];
  const sold = concludeSale(accepted, 'sellWalkIn', selling, context, ...how);
  const { sale } = sold.bin;
  const flagged = noCode ? [flag(noCode, sale, agent)] : [];
  return decision(sold.bin, ...sold.events, ...textReceipt(sold.bin), ...flagged);
}
