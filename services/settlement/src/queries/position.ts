import { ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import { type DueStatus, dueStatuses } from '@tunlo/contracts/settlement/events';
import type { Backlog, Position } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import { type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type Figure, type FigureKind, figureId } from '../domain/figures.ts';
import { unlessUnavailable } from '../providers/provider.ts';
import type { CountedBacklog } from '../store/backlog.ts';
import { catchUpFigures } from './reports.ts';

type Concern = [
  applies: boolean,
  see: Position['attention'][number]['see'],
  code: string,
  params?: PhraseParams,
  backlog?: Partial<Backlog>,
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

export function dueTotals(context: Context): Promise<Position['dues']> {
  return figuresByKey(context, 'dues', dueStatuses, ({ count = 0, kobo = 0 }) => ({
    count,
    amountKobo: kobo,
  }));
}

function waitingIn(see: Concern[1], name: string, { count, amountKobo, since }: CountedBacklog): Concern {
  return [count > 0, see, `attention.${name}`, { count, amountKobo }, { amountKobo, since }];
}

async function sinceOf({ store }: Context, status: DueStatus): Promise<Instant | undefined> {
  return (await store.dues.pageByStatus(status, { limit: 1, oldestFirst: true })).items[0]?.since;
}

async function attentionFor(
  context: Context,
  now: Omit<Position, 'attention'>,
): Promise<Position['attention']> {
  const { store, provider } = context;
  const [strays, run, loads, forBatch, stuck, outages, failedSince, heldSince] = await Promise.all([
    store.strays.pageOfOpen({ limit: 1 }),
    store.reconciliations.latestFinished(),
    store.loads.held(),
    store.dues.nextBatch(),
    store.payouts.stuck(),
    store.outages.among(provider.gateway ? ['badKey', 'noTransfers', 'otp'] : []),
    sinceOf(context, 'failed'),
    sinceOf(context, 'held'),
  ]);
  const differences = run?.differenceCount ?? 0;
  const shortKobo = now.floatKobo === null ? 0 : now.owedToSellersKobo + now.owedToAgentsKobo - now.floatKobo;
  const concerns: Concern[] = [
    [strays.items.length > 0, 'strays', 'alert.strays'],
    ...outages.map(({ id, since }): Concern => [true, 'float', `alert.${id}`, undefined, { since }]),
    [provider.gateway !== null && now.floatKobo === null, 'float', 'attention.floatUnknown'],
    [shortKobo > 0, 'float', 'attention.lowFloat', { shortKobo }],
    [differences > 0, 'reconciliation', 'alert.differences', { count: differences }],
    waitingIn('paying', 'stuck', stuck),
    waitingIn('failed', 'failed', { ...now.dues.failed, since: failedSince }),
    waitingIn('loads', 'loads', loads),
    waitingIn('held', 'held', { ...now.dues.held, since: heldSince }),
    waitingIn('batches', 'batch', forBatch),
  ];
  return concerns
    .filter(([applies]) => applies)
    .map(([, see, code, params, backlog]) => ({
      ...backlog,
      see,
      problem: phrase(`settlement.${code}`, params),
    }));
}

export async function position(context: Context): Promise<Position> {
  const { provider, store, log } = context;
  const [floatKobo] = await Promise.all([
    provider.gateway && unlessUnavailable(provider.gateway.balanceKobo(), log),
    catchUpFigures(context),
  ]);
  const balancesKobo = await figuresByKey(context, 'balance', ledgerAccounts, ({ kobo = 0 }) => kobo);
  const batches = await store.batches.open();
  const { count: _count, ...unrecorded } = await store.payouts.unrecordedIn(batches.map(({ id }) => id));
  const oldestApproval = (await store.approvals.pageOfWaiting({ limit: 1, oldestFirst: true })).items[0];
  const now = {
    provider: provider.name,
    floatKobo: floatKobo ?? null,
    owedToSellersKobo: -balancesKobo.owedToSellers,
    owedToAgentsKobo: -balancesKobo.owedToAgents,
    advancedByAgentsKobo: -balancesKobo.advancedByAgents,
    balancesKobo,
    approvalCount: await store.approvals.countWaiting(),
    approvalsSince: oldestApproval?.askedAt,
    unrecordedCount: sumOf(batches, ({ openCount }) => openCount),
    unrecorded,
    dues: await dueTotals(context),
  };
  return { ...now, attention: await attentionFor(context, now) };
}
