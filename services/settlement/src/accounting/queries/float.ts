import type { Caller } from '@tunlo/contracts/caller';
import type { BooksAttention, FloatStanding, GapCause, Tally } from '@tunlo/contracts/settlement/accounting';
import type { Context } from '../../context.ts';
import { figureId } from '../../domain/figures.ts';
import { unlessUnavailable } from '../../providers/provider.ts';
import { catchUpFigures } from '../../queries/reports.ts';
import { readProvider } from '../commands/read-provider.ts';
import { causesOf, type FloatState, isCutOverDue } from '../domain/float.ts';
import { bookMonths } from './statements.ts';

/** Paying's word on what has left the provider and is not yet in the ledger. */
export type InTransit = () => Promise<Record<'underWay' | 'strays', Tally>>;

const taken = ({ count, amountKobo }: Tally): Tally => ({ count, amountKobo: 0 - amountKobo });

export async function ledgerFloatKobo(context: Context): Promise<number> {
  await catchUpFigures(context);
  const [float] = await context.store.figures.startingWith(figureId('balance', 'float'));
  return float?.kobo ?? 0;
}

async function knownCauses(
  { store }: Context,
  { readFrom, cutOver }: FloatState,
  inTransit: InTransit,
): Promise<[GapCause, Tally][]> {
  const [credits, setAside, charges, unseen, { underWay, strays }] = await Promise.all([
    store.floatMovements.tally('credits'),
    store.floatMovements.tally('setAside'),
    store.floatMovements.tally('charges'),
    readFrom ? store.bookRecords.unseenTopUps(readFrom, cutOver?.at) : { count: 0, amountKobo: 0 },
    inTransit(),
  ]);
  return [
    ['credits', credits],
    ['setAside', setAside],
    ['charges', charges],
    ['unseenTopUps', taken(unseen)],
    ['underWay', taken(underWay)],
    ['strays', taken(strays)],
  ];
}

function cutOverOf({ needsCutOver, cutOver }: FloatState): FloatStanding['cutOver'] {
  if (cutOver) return { status: 'done', ...cutOver };
  return needsCutOver ? { status: 'due' } : null;
}

export async function floatStanding(context: Context, inTransit: InTransit): Promise<FloatStanding> {
  const { store, provider, log } = context;
  const [providerKobo = null] = await Promise.all([
    provider.gateway && unlessUnavailable(provider.gateway.balanceKobo(), log),
    readProvider(context),
  ]);
  const [state, ledgerKobo] = await Promise.all([store.floatStates.read(), ledgerFloatKobo(context)]);
  const gapKobo = providerKobo === null ? null : providerKobo - ledgerKobo;
  const known = provider.gateway ? await knownCauses(context, state, inTransit) : [];
  return {
    ...{ provider: provider.name, ledgerKobo, providerKobo, gapKobo },
    causes: causesOf(gapKobo, known, isCutOverDue(state) ? 'cutOver' : 'unexplained'),
    cutOver: cutOverOf(state),
  };
}

/** Only what the caller can do: the cut-over and closing are an operator's. */
export async function booksAttention(context: Context, { staff }: Caller): Promise<BooksAttention> {
  const { floatStates, floatMovements: movements } = context.store;
  const [state, credits, months] = await Promise.all([
    floatStates.read(),
    movements.tally('credits'),
    bookMonths(context),
  ]);
  if (staff !== 'operator') return { cutOverDue: false, credits, monthToClose: null };
  const monthToClose = months.findLast(({ status }) => status === 'over')?.month ?? null;
  return { cutOverDue: isCutOverDue(state), credits, monthToClose };
}
