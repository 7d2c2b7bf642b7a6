import type { Caller } from '@tunlo/contracts/caller';
import { allItems } from '@tunlo/contracts/page';
import { refuseFields } from '@tunlo/contracts/refusal';
import { type FloatMovement, refuse } from '@tunlo/contracts/settlement/accounting';
import { refuse as refusePaying } from '@tunlo/contracts/settlement/refusals';
import { checkMoney } from '@tunlo/units/money';
import { addMs, formatDate, type Instant, lagosDay, MINUTE_MS } from '@tunlo/units/time';
import { audit } from '../../books/events.ts';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { type Gateway, unlessUnavailable } from '../../providers/provider.ts';
import { causeKobo, cutOverEntry, type FloatState, sameTopUpSpan, topUpOnItsWay } from '../domain/float.ts';
import { floatStanding, type InTransit, ledgerFloatKobo } from '../queries/float.ts';
import { movementsSince } from './read-provider.ts';
import { BOOKS } from './records.ts';

/** How far the provider's clock may be behind ours. */
const CLOCK_MARGIN_MS = 10 * MINUTE_MS;

/** `included` are the provider's latest rows. They are in the gap, so they must never be read in as new, nor entered by hand. */
type Finding = { gapKobo: number; included: FloatMovement[] };

/** Far enough back to hold the credit of any top-up that could still be on its way. */
const lookBackFrom = (now: Instant): Instant => sameTopUpSpan(sameTopUpSpan(now).since).since;

/** The cut-over would take it out of the float, and its credit would then be paid for from the bank again. */
async function refuseTopUpOnItsWay({ store, clock }: Context, credits: FloatMovement[]): Promise<void> {
  const from = lagosDay(lookBackFrom(clock.now()));
  const topUps = await allItems((page) => store.bookRecords.page({ ...page, only: 'standingTopUps', from }));
  const late = topUpOnItsWay(topUps.reverse(), credits, clock.now());
  if (late) throw refuse('topUpOnItsWay', { amountKobo: late.amountKobo, date: formatDate(late.at) });
}

/** Payouts move both balances alike, so a gap that has changed since it was seen was read in the middle of something. */
async function askProvider(
  context: Context,
  gateway: Gateway,
  seenKobo: number,
  inTransit: InTransit,
): Promise<Finding> {
  const since = lookBackFrom(context.clock.now());
  const rows = await unlessUnavailable(movementsSince(gateway, since), context.log);
  const { gapKobo, causes, cutOver } = await floatStanding(context, inTransit);
  if (!rows || gapKobo === null) throw refusePaying('providerDown');
  const nowKobo = causeKobo(causes, 'cutOver');
  if (cutOver?.status === 'due' && nowKobo !== seenKobo) throw refuse('floatMoved', { amountKobo: nowKobo });
  return { gapKobo: nowKobo, included: rows.movements };
}

async function takeBalance(context: Context, balanceKobo: number): Promise<Finding> {
  const checked = checkMoney(balanceKobo, { allowZero: true });
  if (!checked.ok) throw refuseFields({ amountKobo: [checked.problem] });
  return { gapKobo: balanceKobo - (await ledgerFloatKobo(context)), included: [] };
}

/** Whether this very cut-over has been made. One with another sum is refused. */
function isRepeat({ cutOver, confirmedKobo }: FloatState, amountKobo: number): boolean {
  if (cutOver && amountKobo !== (confirmedKobo ?? cutOver.amountKobo))
    throw refuse('cutOverMade', { date: formatDate(cutOver.at) });
  return cutOver !== null;
}

/** Brings the ledger's float to the real one, once, against opening equity. */
export async function cutOver(
  context: Context,
  { amountKobo }: { amountKobo: number },
  operator: Caller,
  inTransit: InTransit,
): Promise<void> {
  const { store, provider, clock } = context;
  const state = await store.floatStates.read();
  if (!state.needsCutOver) throw refuse('noCutOver');
  if (isRepeat(state, amountKobo)) return;
  const readFrom = addMs(clock.now(), -CLOCK_MARGIN_MS);
  const { gapKobo, included } = await (provider.gateway
    ? askProvider(context, provider.gateway, amountKobo, inTransit)
    : takeBalance(context, amountKobo));
  await inBooks(context, async (books) => {
    if (isRepeat(await store.floatStates.lock(), amountKobo)) return;
    if (provider.gateway) await refuseTopUpOnItsWay(context, included);
    const cutOver = { at: books.now, amountKobo: gapKobo };
    await store.floatStates.change({
      cutOver,
      confirmedKobo: amountKobo,
      readFrom: provider.gateway && readFrom,
    });
    await store.floatMovements.insert(included.map((movement) => ({ ...movement, status: 'inCutOver' })));
    await books.apply({ entries: [cutOverEntry(gapKobo, books.now)] });
    audit(books.transaction, operator, 'books.cutOver', BOOKS, { amountKobo: gapKobo });
  });
}
