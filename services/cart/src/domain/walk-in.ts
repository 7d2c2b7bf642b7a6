import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { WalkInReceiptIssued } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Sale } from '@tunlo/contracts/cart/sale';
import type { NoCodeCause } from '@tunlo/contracts/cart/views';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { phrase } from '@tunlo/units/phrase';
import { addMs } from '@tunlo/units/time';
import { type Bin, type BinIn, newBin, phoneOf, type Secret, type WalkInPhone } from './bin.ts';
import { buyableProduct, type Line, lineOf, type Quantity, totalsOf, withLine } from './lines.ts';
import { type Announcement, announce, happened, type Outcome, outcome } from './outcome.ts';
import type { Scene } from './scene.ts';
import { concludeSale } from './selling.ts';
import { type Submitting, startSubmission } from './submitting.ts';
import { isDone, requireOpen } from './transitions.ts';
import { announceValidated } from './validating.ts';
import { textCode, wrongTry } from './walk-in-code.ts';

export type WalkIn = Submitting & {
  binId: string;
  weighingId: string;
  weighed: readonly Quantity[];
  /** Null for a seller with no phone. */
  texting: { phone: WalkInPhone; code: Secret } | null;
};

export type Accepting = {
  number: string;
  agent: AgentSnapshot;
  /** Of the code that the seller gave. Null where they gave none. */
  fingerprint: string | null;
};

function weighedLines(weighed: readonly Quantity[], { products, now }: Scene): Line[] {
  const lines = weighed
    .map(({ productId, weightGrams }: Quantity): Line => {
      return { ...lineOf(buyableProduct(products, productId), null, now), weighedGrams: weightGrams };
    })
    .reduce(withLine<Line>, []);
  if (lines.length < weighed.length) throw refuse('weighedTwice');
  if (totalsOf(lines).totalKobo === 0) throw refuse('nothingWeighed');
  return lines;
}

function requireSmall(lines: readonly Line[], { terms: { noCodeLimitKobo: limitKobo } }: Scene): void {
  if (totalsOf(lines).totalKobo > limitKobo) throw refuse('codeNeeded', { limitKobo });
}

function validatedAtOnce(walkIn: WalkIn, lines: Line[], scene: Scene): BinIn<'validated'> {
  const { binId, weighingId, texting } = walkIn;
  const { now, terms } = scene;
  const phone = texting?.phone ?? null;
  const blank = newBin(binId, { kind: 'walkIn', weighingId, phone, noCode: null, claimedBy: null }, now);
  const { returned: _, ...identity } = blank;
  return {
    ...identity,
    version: 1,
    revision: 1,
    timeline: [{ revision: 1, at: now, by: 'agent', ...happened('validated', totalsOf(lines)) }],
    status: 'validated',
    submission: { ...startSubmission(blank, walkIn, lines, scene), firstValidatedAt: now },
    validation: {
      at: now,
      cashOffered: true,
      chase: { whom: 'operator', at: addMs(now, terms.alertAfterMs) },
    },
  };
}

/** Someone with no account declares nothing: their bin begins on the agent's scale, validated and for cash. */
export function weighWalkIn(walkIn: WalkIn, scene: Scene): Outcome {
  const { agent, texting } = walkIn;
  if (scene.actor === 'system' || scene.actor.userId !== agent.id) throw refuse('notYourStep');
  if (agent.suspended) throw refuse('youAreSuspended');
  if (!agent.buying) throw refuse('youAreNotBuying');
  const lines = weighedLines(walkIn.weighed, scene);
  if (!texting) requireSmall(lines, scene);
  const bin = validatedAtOnce(walkIn, lines, scene);
  const validated = announceValidated(bin);
  if (!texting) return validated;
  const texted = textCode(bin, texting.code, scene.now);
  return outcome(texted.bin, ...validated.events, ...texted.events);
}

function textReceipt(bin: Bin, { binId, number, weightGrams, totalKobo }: Sale): Announcement[] {
  const phone = phoneOf(bin);
  if (!phone) return [];
  const { sealed: sealedPhone, language } = phone;
  return [announce(WalkInReceiptIssued, { binId, sealedPhone, language, number, weightGrams, totalKobo })];
}

function flag(cause: NoCodeCause, { binId, number, totalKobo }: Sale, agent: AgentSnapshot): Announcement {
  const alert = phrase(`cart.alert.${cause}`, { number, totalKobo, agent: agent.username });
  return announce(OperatorAlerted, { key: `no-code:${binId}`, alert });
}

/** The code is the seller's acceptance. Without it there is only the agent's word, so the operator is told. */
export function sellWalkIn(bin: Bin, { number, agent, fingerprint }: Accepting, scene: Scene): Outcome {
  if (isDone(bin, 'sellWalkIn', scene)) return outcome(bin);
  requireOpen(bin, 'sellWalkIn', scene);
  if (agent.suspended) throw refuse('youAreSuspended');
  if (fingerprint === null) requireSmall(bin.submission.lines, scene);
  const wrong = fingerprint !== null && wrongTry(bin, fingerprint, scene.now);
  if (wrong) return wrong;

  const cause: NoCodeCause = phoneOf(bin) ? 'noSms' : 'noPhone';
  const noCode = fingerprint === null ? cause : null;
  const accepted = { ...bin, seller: { ...bin.seller, noCode } };
  const forCash = { number, agent, payment: { method: 'cash' }, account: null } as const;
  const sold = concludeSale(accepted, 'sellWalkIn', forCash, scene, happened(noCode ?? 'codeGiven'));
  const { sale } = sold.bin;
  const flagged = noCode ? [flag(noCode, sale, agent)] : [];
  return outcome(sold.bin, ...sold.events, ...textReceipt(bin, sale), ...flagged);
}
