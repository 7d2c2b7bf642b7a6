import { dueStatuses } from '@tunlo/contracts/settlement/events';
import { ledgerAccounts, type Position } from '@tunlo/contracts/settlement/reports';
import { type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';
import { type Figure, type FigureKind, figureId } from '../domain/figures.ts';
import { unlessUnavailable } from '../providers/provider.ts';
import { catchUpFigures } from './reports.ts';

type Concern = [
  applies: boolean,
  see: Position['attention'][number]['see'],
  code: string,
  params?: PhraseParams,
];

async function figuresByKey<Key extends string, T>(
  { store }: Context,
  kind: FigureKind,
  keys: readonly Key[],
  read: (figure: Partial<Figure>) => T,
): Promise<Record<Key, T>> {
  const figures = await store.figures.startingWith(figureId(kind, ''));
  const pairs = keys.map((key) => [key, read(figures.find(({ id }) => id === figureId(kind, key)) ?? {})]);
  return Object.fromEntries(pairs);
}

async function attentionFor(
  context: Context,
  now: Omit<Position, 'attention'>,
): Promise<Position['attention']> {
  const { store, provider } = context;
  const [strays, run, loads, forBatch, stuck, outages] = await Promise.all([
    store.strays.pageOfOpen({ limit: 1 }),
    store.reconciliations.latestFinished(),
    store.loads.countHeld(),
    store.dues.awaitingBatch(1),
    store.payouts.countStuck(),
    store.outages.among(provider.gateway ? ['badKey', 'noTransfers', 'otp'] : []),
  ]);
  const differences = run?.differenceCount ?? 0;
  const shortKobo = now.floatKobo === null ? 0 : now.owedToSellersKobo + now.owedToAgentsKobo - now.floatKobo;
  const concerns: Concern[] = [
    [strays.items.length > 0, 'strays', 'alert.strays'],
    ...outages.map(({ id }): Concern => [true, 'float', `alert.${id}`]),
    [provider.gateway !== null && now.floatKobo === null, 'float', 'attention.floatUnknown'],
    [shortKobo > 0, 'float', 'attention.lowFloat', { shortKobo }],
    [differences > 0, 'reconciliation', 'alert.differences', { count: differences }],
    [stuck > 0, 'paying', 'attention.stuck', { count: stuck }],
    [now.dues.failed.count > 0, 'failed', 'attention.failed', now.dues.failed],
    [loads > 0, 'loads', 'attention.loads', { count: loads }],
    [now.dues.held.count > 0, 'held', 'attention.held', now.dues.held],
    [forBatch.length > 0, 'batches', 'attention.batch'],
  ];
  return concerns
    .filter(([applies]) => applies)
    .map(([, see, code, params]) => ({ see, problem: phrase(`settlement.${code}`, params) }));
}

export async function position(context: Context): Promise<Position> {
  const { provider, log } = context;
  const [floatKobo] = await Promise.all([
    provider.gateway && unlessUnavailable(provider.gateway.balanceKobo(), log),
    catchUpFigures(context),
  ]);
  const balancesKobo = await figuresByKey(context, 'balance', ledgerAccounts, ({ kobo = 0 }) => kobo);
  const now = {
    provider: provider.name,
    floatKobo: floatKobo ?? null,
    owedToSellersKobo: -balancesKobo.owedToSellers,
    owedToAgentsKobo: -balancesKobo.owedToAgents,
    advancedByAgentsKobo: -balancesKobo.advancedByAgents,
    balancesKobo,
    approvalCount: await context.store.approvals.countWaiting(),
    unrecordedCount: await context.store.batches.countUnrecorded(),
    dues: await figuresByKey(context, 'dues', dueStatuses, ({ count = 0, kobo = 0 }) => ({
      count,
      amountKobo: kobo,
    })),
  };
  return { ...now, attention: await attentionFor(context, now) };
}
