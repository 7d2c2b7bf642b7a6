import type { Load, Sale, Verdicts } from '@tunlo/contracts/cart/sale';
import type { LedgerAccount, LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { phrase } from '@tunlo/units/phrase';
import { addMs, type Instant, SECOND_MS } from '@tunlo/units/time';
import { cancel, cleared } from './adjustments.ts';
import { type Due, dueId, isIdle, newDue, queued } from './due.ts';
import { type Changes, entry, together } from './ledger.ts';

/** A load's bins are booked one by one. Its dues wait this long for the rest, to go as one payout. */
const GATHER_MS = 10 * SECOND_MS;

export type ShortfallRules = { percent: number; maxKobo: number };
export type GoodsReceipt = { load: Load; shortfallKobo: number };

/** By value, not by weight: a little missing copper is worth more than a lot of PET. */
export function isShort(load: Pick<Load, 'soldKobo' | 'shortfallKobo'>, rules: ShortfallRules): boolean {
  return load.shortfallKobo > rules.maxKobo || load.shortfallKobo * 100 > load.soldKobo * rules.percent;
}

/** What the agent will be due once the goods are received. */
export function expectedByAgentKobo(sale: Sale): number {
  return sale.profitKobo + (sale.payment.method === 'cash' ? sale.totalKobo : 0);
}

export function bookSale(sale: Sale, now: Instant): Changes {
  const { binId, seller, soldAt } = sale;
  const booked = (payeeId: string, credit: LedgerAccount): LedgerEntry =>
    entry(
      `${binId}:sold`,
      soldAt,
      { binId, payeeId },
      {
        kind: 'sale',
        debit: 'goodsWithAgents',
        credit,
        amountKobo: sale.totalKobo,
      },
    );
  if (sale.payment.method === 'cash')
    return { dues: [], entries: [booked(sale.agentId, 'advancedByAgents')] };
  if (seller.kind !== 'user') throw new Error(`Sale ${binId} is a transfer to a walk-in, who has no account`);
  const due = newDue(sale, 'sale', seller.id, soldAt);
  return { dues: [isIdle(due) ? queued(due, now) : due], entries: [booked(seller.id, 'owedToSellers')] };
}

function agentsDues(sale: Sale, at: Instant): Changes {
  const kinds = sale.payment.method === 'cash' ? (['cashAdvance', 'profit'] as const) : (['profit'] as const);
  return together(
    kinds.map((kind): Changes => {
      const due = newDue(sale, kind, sale.agentId, at);
      const debit = kind === 'profit' ? 'storage' : 'advancedByAgents';
      const posting = { kind, debit, credit: 'owedToAgents', amountKobo: due.amountKobo } as const;
      return { dues: [due], entries: [entry(dueId(sale.binId, kind), at, due, posting)] };
    }),
  );
}

function goodsLeave(
  sale: Sale,
  at: Instant,
  posting: Pick<LedgerEntry, 'kind' | 'debit' | 'amountKobo'>,
): LedgerEntry {
  return entry(`${sale.binId}:${posting.kind}`, at, sale, { ...posting, credit: 'goodsWithAgents' });
}

/** A small shortfall is written off at once. A large one stays on the agent, and holds what is unpaid. */
export function bookReceipt(
  sale: Sale,
  sellersDue: Due | null,
  { load, shortfallKobo }: GoodsReceipt,
  shortLoad: boolean,
  now: Instant,
): Changes {
  const at = load.receivedAt;
  const agents = agentsDues(sale, at);
  const dues = agents.dues.map((due): Due => {
    const reviewAt = isIdle(due) ? addMs(now, GATHER_MS) : null;
    return { ...due, loadId: load.id, shortLoad, reviewAt };
  });
  if (sellersDue) {
    const received = { ...cleared(sellersDue, now), loadId: load.id };
    dues.push(shortLoad ? { ...received, shortLoad, released: false, atRiskKobo: shortfallKobo } : received);
  }
  const entries = [
    goodsLeave(sale, at, {
      kind: 'receipt',
      debit: 'goodsReceived',
      amountKobo: sale.totalKobo - shortfallKobo,
    }),
    goodsLeave(sale, at, { kind: 'shortfall', debit: 'shortfalls', amountKobo: shortfallKobo }),
    ...agents.entries,
  ];
  return { dues, entries };
}

export function bookVoid(sale: Sale, sellersDue: Due | null, verdicts: Verdicts, now: Instant): Changes {
  const agents = agentsDues(sale, now);
  const writeOff = goodsLeave(sale, now, { kind: 'void', debit: 'writtenOff', amountKobo: sale.totalKobo });
  const decided = [...agents.dues, ...(sellersDue ? [sellersDue] : [])].map((before): Changes => {
    const due = cleared(before, now);
    if (verdicts[due.kind] === 'pay') return { dues: [due], entries: [] };
    // Money that has left cannot be called back, but it is not sent again if it returns.
    if (!isIdle(due)) {
      const reason = due.status === 'paying' ? phrase('settlement.why.voidedUnlessSent') : due.reason;
      return { dues: [{ ...due, reason, cancelIfUnpaid: true }], entries: [] };
    }
    return cancel(due, phrase('settlement.why.voided'), now);
  });
  return together([{ dues: [], entries: [writeOff, ...agents.entries] }, ...decided]);
}
