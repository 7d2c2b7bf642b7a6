import type { Caller } from '@tunlo/contracts/caller';
import { refuseFields } from '@tunlo/contracts/refusal';
import { type FloatMovement, refuse } from '@tunlo/contracts/settlement/accounting';
import { refuse as refusePaying } from '@tunlo/contracts/settlement/refusals';
import { checkMoney } from '@tunlo/units/money';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { audit } from '../../books/events.ts';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { type Gateway, unlessUnavailable } from '../../providers/provider.ts';
import { cutOverEntry, sameTopUpSpan } from '../domain/float.ts';
import { floatStanding, type InTransit, ledgerFloatKobo } from '../queries/float.ts';
import { movementsSince } from './read-provider.ts';
import { BOOKS } from './records.ts';

/** How far the provider's clock may be behind ours. */
const CLOCK_MARGIN_MS = 10 * MINUTE_MS;

/** `included` are the provider's latest rows. They are in the gap, so they must never be read in as new, nor entered by hand. */
type Finding = { gapKobo: number; included: FloatMovement[] };

/** Payouts move both balances alike, so a gap that has changed since it was seen was read in the middle of something. */
async function askProvider(
  context: Context,
  gateway: Gateway,
  seenKobo: number,
  inTransit: InTransit,
): Promise<Finding> {
  const { since } = sameTopUpSpan(context.clock.now());
  const rows = await unlessUnavailable(movementsSince(gateway, since), context.log);
  const { gapKobo, causes, cutOver } = await floatStanding(context, inTransit);
  if (!rows || gapKobo === null) throw refusePaying('providerDown');
  const nowKobo = causes.find(({ cause }) => cause === 'cutOver')?.amountKobo ?? 0;
  if (cutOver?.status === 'due' && nowKobo !== seenKobo) throw refuse('floatMoved', { amountKobo: nowKobo });
  return { gapKobo: nowKobo, included: rows.movements };
}

async function takeBalance(context: Context, balanceKobo: number): Promise<Finding> {
  const checked = checkMoney(balanceKobo, { allowZero: true });
  if (!checked.ok) throw refuseFields({ amountKobo: [checked.problem] });
  return { gapKobo: balanceKobo - (await ledgerFloatKobo(context)), included: [] };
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
  if (state.cutOver) return;
  const readFrom = addMs(clock.now(), -CLOCK_MARGIN_MS);
  const { gapKobo, included } = await (provider.gateway
    ? askProvider(context, provider.gateway, amountKobo, inTransit)
    : takeBalance(context, amountKobo));
  await inBooks(context, async (books) => {
    if ((await store.floatStates.lock()).cutOver) return;
    const cutOver = { at: books.now, amountKobo: gapKobo };
    await store.floatStates.change({ cutOver, readFrom: provider.gateway && readFrom });
    await store.floatMovements.insert(included.map((movement) => ({ ...movement, status: 'inCutOver' })));
    await books.apply({ entries: [cutOverEntry(gapKobo, books.now)] });
    audit(books.transaction, operator, 'books.cutOver', BOOKS, { amountKobo: gapKobo });
  });
}
