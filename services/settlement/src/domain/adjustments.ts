import type { Caller } from '@tunlo/contracts/caller';
import type { DueAction } from '@tunlo/contracts/settlement/dues';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { sumOf } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { type Due, exposedKobo, isSent, oldestFirst, predates, queued, reconsidered } from './due.ts';
import { shortKobo } from './holds.ts';
import { type Changes, entry, owedAccount, together } from './ledger.ts';

export type Role = 'payee' | 'operator';

const ACTIONS: Record<DueAction, { who: Role; from: readonly Due['status'][] }> = {
  redirect: { who: 'payee', from: ['waiting', 'failed'] },
  release: { who: 'operator', from: ['held'] },
  retry: { who: 'operator', from: ['failed'] },
  cancel: { who: 'operator', from: ['waiting', 'held', 'failed'] },
};

function allows({ status, accountByCode }: Due, action: DueAction): boolean {
  // Its owner can take back what someone with their SIM redirected.
  if (action === 'redirect' && status === 'held' && accountByCode) return true;
  return ACTIONS[action].from.includes(status);
}

export function openActions(due: Due, role: Role): DueAction[] {
  const actions = Object.keys(ACTIONS) as DueAction[];
  return actions.filter((action) => ACTIONS[action].who === role && allows(due, action));
}

/** SIMs are borrowed: neither a code, nor a password set with one since the sale, sends its money elsewhere unchecked. */
export function redirect(due: Due, accountId: string, { byCode, byCodeAt }: Caller, now: Instant): Changes {
  if (!allows(due, 'redirect')) throw refuse('cannotRedirect');
  // A walk-in's sale is claimed with a code and a receipt number, and both go to the SIM.
  const accountByCode = byCode || predates(due, byCodeAt) || due.walkInId !== undefined;
  return {
    dues: [queued({ ...due, accountId, accountByCode, failures: 0, reversals: 0 }, now)],
    entries: [],
  };
}

export function retry(due: Due, now: Instant): Changes {
  if (!allows(due, 'retry')) throw refuse('cannotRetry');
  return { dues: [queued({ ...due, failures: 0 }, now)], entries: [] };
}

export function cancel(due: Due, reason: Phrase, now: Instant): Changes {
  if (!allows(due, 'cancel')) throw refuse('cannotCancel');
  const cancellation = entry(
    `${due.id}:cancelled`,
    now,
    { ...due, reference: null },
    {
      kind: 'cancellation',
      debit: owedAccount(due),
      credit: 'duesWithheld',
      amountKobo: due.amountKobo,
    },
  );
  return {
    dues: [{ ...due, status: 'cancelled', reason, reviewAt: null, heldAt: null }],
    entries: [cancellation],
  };
}

export function release(due: Due, payKobo: number, because: string, now: Instant): Changes {
  if (!allows(due, 'release')) throw refuse('cannotRelease');
  if (payKobo > due.amountKobo) throw refuse('moreThanIsDue', { maxKobo: due.amountKobo }).at('payKobo');
  const explained = payKobo < due.amountKobo ? { ...due, withheldBecause: because } : due;
  if (payKobo === 0) return cancel(explained, phrase('settlement.why.withheld'), now);
  const withheldKobo = due.withheldKobo + due.amountKobo - payKobo;
  const withholding = entry(
    `${due.id}:withheld:${withheldKobo}`,
    now,
    { ...due, reference: null },
    {
      kind: 'withholding',
      debit: owedAccount(due),
      credit: 'duesWithheld',
      amountKobo: due.amountKobo - payKobo,
    },
  );
  const released = queued(
    { ...explained, amountKobo: payKobo, withheldKobo, released: true, accountByCode: false },
    now,
  );
  return { dues: [released], entries: [withholding] };
}

/** The goods behind a due no longer count against its agent, and no shortfall holds it. */
export function cleared(due: Due, now: Instant): Due {
  return reconsidered({ ...due, atRiskKobo: 0, shortLoad: false, shortKobo: null }, now);
}

export function clearExposure(dues: readonly Due[]): Changes {
  const exposed = dues.filter((due) => exposedKobo(due) > 0);
  if (exposed.length === 0) throw refuse('nothingExposed');
  const clear = (due: Due): Due => ({
    ...due,
    doubted: [],
    ...(isSent(due) && { atRiskKobo: 0, unapproved: [] }),
  });
  return { dues: exposed.map(clear), entries: [] };
}

/** What a short load holds of a due, if its payee is on this side of the sale. */
export function heldFromKobo(side: 'agent' | 'seller', due: Due): number {
  return due.status === 'held' && (due.kind === 'sale') === (side === 'seller') ? shortKobo(due) : 0;
}

/** Writes a short load's loss off. Only the agent, who had the goods, can be made to bear any of it. */
export function releaseLoad(
  dues: readonly Due[],
  withholdKobo: number,
  because: string,
  now: Instant,
): Changes {
  const maxKobo = sumOf(dues, (due) => heldFromKobo('agent', due));
  if (withholdKobo > maxKobo) throw refuse('moreThanIsDue', { maxKobo }).at('withholdKobo');
  let leftKobo = withholdKobo;
  return together(
    oldestFirst(dues).map((due): Changes => {
      const takenKobo = Math.min(leftKobo, heldFromKobo('agent', due));
      if (takenKobo === 0) return { dues: [cleared(due, now)], entries: [] };
      leftKobo -= takenKobo;
      return release({ ...due, atRiskKobo: 0 }, due.amountKobo - takenKobo, because, now);
    }),
  );
}
