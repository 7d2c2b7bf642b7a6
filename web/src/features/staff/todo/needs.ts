import type { DepotView } from '@tunlo/contracts/agent/depots';
import type { DisputeBacklog } from '@tunlo/contracts/cart/disputes';
import type { Delivery } from '@tunlo/contracts/cart/views';
import type { BooksAttention } from '@tunlo/contracts/settlement/accounting';
import type { SharedAccount } from '@tunlo/contracts/settlement/dues';
import type { Position } from '@tunlo/contracts/settlement/reports';
import type { Debt } from '@tunlo/contracts/settlement/selling';
import type { DepotTotal } from '@tunlo/contracts/settlement/stock';
import { formatPeriod } from '@tunlo/units/format-period';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Outputs } from '../../../lib/trpc.ts';
import { consolePath, viewPath } from '../paths.ts';
import { countPath, depotPath } from '../stock/paths.ts';

/** Most urgent first: what holds up everyone, then people waiting for money, what looks wrong, and housekeeping. */
export const urgencies = ['stopped', 'money', 'check', 'later'] as const;
export type Urgency = (typeof urgencies)[number];

type Counted =
  'approvals' | 'disputes' | 'unrecorded' | 'flagged' | 'twins' | 'moved' | 'unverified' | 'messages';

export interface Need {
  urgency: Urgency;
  what: { problem: Phrase } | { counted: Counted; count: number } | { delivery: Delivery };
  /** Where it is dealt with. */
  to: string;
  amountKobo?: number;
  /** When the longest wait began. */
  since?: Instant;
}

function counted(name: Counted, count: number, need: Omit<Need, 'what'>): Need[] {
  return count > 0 ? [{ ...need, what: { counted: name, count } }] : [];
}

const onOverview = (card: string): string => `${consolePath('overview')}#${card}`;

function placeOf(see: Position['attention'][number]['see']): Pick<Need, 'urgency' | 'to'> {
  if (see === 'float') return { urgency: 'stopped', to: onOverview(see) };
  if (see === 'reconciliation') return { urgency: 'check', to: onOverview(see) };
  return { urgency: see === 'strays' ? 'stopped' : 'money', to: viewPath('payouts', see) };
}

export function needsOfMoney(position: Position): Need[] {
  const { attention, approvalCount, approvalsSince, unrecordedCount, unrecorded } = position;
  return [
    ...attention.map(({ problem, see, ...backlog }) => ({ ...backlog, ...placeOf(see), what: { problem } })),
    ...counted('approvals', approvalCount, {
      urgency: 'money',
      to: consolePath('approvals'),
      since: approvalsSince,
    }),
    ...counted('unrecorded', unrecordedCount, { ...unrecorded, ...placeOf('batches') }),
  ];
}

/** An agent is paid once their load is received. */
export function needsOfDeliveries(deliveries: readonly Delivery[]): Need[] {
  return deliveries.map((delivery) => ({
    urgency: 'money',
    what: { delivery },
    to: consolePath('receiving', delivery.agentId),
    amountKobo: delivery.totalKobo,
    since: delivery.since,
  }));
}

export function needsOfDisputes({ count, since }: DisputeBacklog): Need[] {
  return counted('disputes', count, {
    urgency: 'money',
    to: consolePath('disputes'),
    since: since ?? undefined,
  });
}

export function needsOfSharedAccounts(accounts: readonly SharedAccount[]): Need[] {
  return accounts.map(({ binId, since, ...facts }) => ({
    urgency: 'check',
    what: { problem: phrase('settlement.alert.sharedAccount', facts) },
    to: consolePath('sales', binId),
    since,
  }));
}

export function needsOfBooks({ cutOverDue, credits, monthToClose }: BooksAttention): Need[] {
  const need = (urgency: Urgency, code: string, to: string, params?: PhraseParams): Need => ({
    urgency,
    what: { problem: phrase(`settlement.attention.${code}`, params) },
    to,
  });
  const float = consolePath('float');
  return [
    ...(cutOverDue ? [need('check', 'cutOver', float)] : []),
    ...(credits.count > 0 ? [{ ...need('later', 'credits', float), amountKobo: credits.amountKobo }] : []),
    ...(monthToClose
      ? [need('later', 'monthToClose', viewPath('books', 'months'), { month: formatPeriod(monthToClose) })]
      : []),
  ];
}

export function needsOfDebts({ overdue: { count, ...overdue }, overpaidKobo }: Debt): Need[] {
  const late: Need = {
    ...overdue,
    urgency: 'check',
    what: { problem: phrase('settlement.selling.overdue', { count }) },
    to: viewPath('dispatches', 'overdue'),
  };
  const toRefund: Need = {
    urgency: 'later',
    what: { problem: phrase('settlement.selling.toRefund') },
    to: viewPath('dispatches', 'overpaid'),
    amountKobo: overpaidKobo,
  };
  return [late, toRefund].filter(({ amountKobo }) => amountKobo !== 0);
}

export function needsOfStock(totals: readonly DepotTotal[]): Need[] {
  const what = { problem: phrase('stock.attention.opening') };
  return totals
    .filter(({ openingCount }) => openingCount > 0)
    .map(({ depotId }) => ({ urgency: 'check', what, to: countPath(depotId) }));
}

export function needsOfDepots(depots: readonly DepotView[]): Need[] {
  return depots
    .filter(({ address, closed }) => address === '' && !closed)
    .map(({ id, name }) => ({
      urgency: 'later',
      what: { problem: phrase('stock.attention.noAddress', { name }) },
      to: depotPath(id),
    }));
}

export function needsOfAgents({
  flagged,
  twins,
  moved,
  unverified,
}: Outputs['operator']['agents']['attention']): Need[] {
  return [
    ...counted('flagged', flagged, { urgency: 'check', to: viewPath('agents', 'flagged') }),
    ...counted('twins', twins, { urgency: 'check', to: viewPath('agents', 'twins') }),
    ...counted('moved', moved, { urgency: 'check', to: viewPath('agents', 'moved') }),
    ...counted('unverified', unverified, { urgency: 'later', to: viewPath('agents', 'unverified') }),
  ];
}

export function needsOfMessages({
  problems,
  unhandled,
  since,
}: Outputs['operator']['messages']['attention']): Need[] {
  return [
    ...problems.map((problem): Need => ({ urgency: 'stopped', what: { problem }, to: onOverview('sms') })),
    ...counted('messages', unhandled, { urgency: 'later', to: consolePath('messages'), since }),
  ];
}

const rankOf = ({ urgency }: Need): number => urgencies.indexOf(urgency);
/** What has no date comes after what has. */
const startOf = ({ since }: Need): number => (since ? Date.parse(since) : Number.MAX_SAFE_INTEGER);

/** Among people waiting for money, the longest wait is first and then the largest sum. The rest keep their order. */
export function mostUrgentFirst(needs: readonly Need[]): Need[] {
  return [...needs].sort((a, b) => {
    if (a.urgency !== 'money' || b.urgency !== 'money') return rankOf(a) - rankOf(b);
    return startOf(a) - startOf(b) || (b.amountKobo ?? 0) - (a.amountKobo ?? 0);
  });
}
