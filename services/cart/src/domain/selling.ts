import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { Line } from '@tunlo/contracts/cart/bin';
import { BinSold } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Payment, Sale, SaleLine } from '@tunlo/contracts/cart/sale';
import { domainEvent } from '@tunlo/contracts/event';
import type { BankAccountSnapshot } from '@tunlo/contracts/settlement/events';
import { type Bin, type BinIn, type Purchase, sellerIdOf, transferOf } from './bin.ts';
import { withoutSpot } from './collection/spot.ts';
import type { BinContext } from './context.ts';
import {
  advance,
  type Decision,
  decision,
  type NewEntry,
  publicSeller,
  snapshotOf,
  timelineEntry,
} from './decision.ts';
import { accepted, amountOf, gramsOf, totalsOf } from './lines.ts';
import { profitOn, storageRateToday } from './storage.ts';
import { isDone, requireOpen } from './transitions.ts';

export type PaymentChoice = { method: 'cash' } | { method: 'transfer'; accountId?: string };

export type Selling = {
  number: string;
  /** The bin's agent as they stand now. */
  agent: AgentSnapshot | null;
  payment: PaymentChoice;
  /** The account that the choice names, or else the seller's preferred one. */
  account: BankAccountSnapshot | null;
};

type Paying = { payment: Payment; account: Purchase['account'] };

function paying(bin: BinIn<'validated'>, { payment, account }: Selling): Paying {
  if (payment.method === 'cash') {
    if (!bin.validation.cashOffered) throw refuse('cashNotOffered');
    return { payment, account: null };
  }
  const own = account && !account.deleted && account.userId === sellerIdOf(bin);
  const to = own ? { ...account, accountId: account.id } : transferOf(bin);
  if (!to) throw refuse(payment.accountId ? 'accountNotFound' : 'noAccount');
  const { accountId, bankName, lastDigits } = to;
  return { payment: { method: 'transfer', accountId }, account: { bankName, lastDigits } };
}

function saleLineOf(line: Line, context: BinContext): SaleLine {
  const { productId, names, category, koboPerKg } = line;
  return {
    productId,
    names,
    category,
    koboPerKg,
    weightGrams: gramsOf(line),
    amountKobo: amountOf(line),
    storageKoboPerKg: storageRateToday(productId, context),
  };
}

function freeze(
  bin: BinIn<'validated'>,
  { number, agent }: Selling,
  payment: Payment,
  context: BinContext,
): Sale {
  if (!agent || agent.suspended) throw refuse('agentSuspended');
  const { id: submissionId, lines, submittedAt, firstValidatedAt } = bin.submission;
  const { storageKoboPerKg } = context.terms;
  const sold = accepted(lines).map((line: Line): SaleLine => saleLineOf(line, context));
  return {
    binId: bin.id,
    number,
    submissionId,
    seller: publicSeller(bin),
    agentId: agent.id,
    place: agent.place,
    lines: sold,
    ...totalsOf(lines),
    storageKoboPerKg,
    profitKobo: profitOn(sold, context.terms),
    payment,
    submittedAt,
    validatedAt: firstValidatedAt ?? bin.validation.at,
    soldAt: context.now,
  };
}

/** A walk-in's sale is made by the agent, and is in every other way the same. */
export function concludeSale(
  bin: BinIn<'validated'>,
  action: 'sell' | 'sellWalkIn',
  selling: Selling,
  context: BinContext,
  ...leadingUp: NewEntry[]
): Decision & { bin: BinIn<'sold'> } {
  const { payment, account } = paying(bin, selling);
  const sale = freeze(bin, selling, payment, context);
  const entry = timelineEntry(account ? 'soldByTransfer' : 'soldForCash', { totalKobo: sale.totalKobo });
  const state = { status: 'sold', submission: withoutSpot(bin.submission), sale, account } as const;
  const sold = advance(bin, action, context, state, ...leadingUp, entry);
  return { bin: sold, events: [domainEvent(BinSold, { bin: snapshotOf(sold), sale })] };
}

export function sell(bin: Bin, selling: Selling, context: BinContext): Decision {
  if (isDone(bin, 'sell', context)) return decision(bin);
  requireOpen(bin, 'sell', context);
  return concludeSale(bin, 'sell', selling, context);
}
