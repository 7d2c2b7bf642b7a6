import type { Load, Sale, Verdicts } from '@tunlo/contracts/cart/sale';
import { dueId } from '@tunlo/contracts/cart/sale';
import type { LedgerAccount } from '@tunlo/contracts/settlement/chart';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { phrase } from '@tunlo/units/phrase';
import { addMs, type Instant, SECOND_MS } from '@tunlo/units/time';
import { cancel, cleared } from './adjustments.ts';
import { type Due, isIdle, newDue, queued, reconsidered } from './due.ts';
import { type Changes, entry, together } from './ledger.ts';

/** A load's bins are booked one by one. Its dues wait this long for the rest, to go as one payout. */
const GATHER_MS = 10 * SECOND_MS;

export type GoodsReceipt = { load: Load; shortfallKobo: number };

/** What the agent will be due once the goods are received. */
export function expectedByAgentKobo(sale: Sale): number {
  return sale.profitKobo + (sale.payment.method === 'cash' ? sale.totalKobo : 0);
}

/** `walkInId` is the payee id of a walk-in who is paid by transfer. */
export function bookSale(sale: Sale, now: Instant, walkInId?: string): Changes {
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
  const payeeId = seller.kind === 'user' ? seller.id : walkInId;
  if (!payeeId) throw new Error(`Sale ${binId} is a transfer to a walk-in who has no payee id`);
  const due = newDue(sale, 'sale', payeeId, soldAt);
  return { dues: [isIdle(due) ? queued(due, now) : due], entries: [booked(payeeId, 'owedToSellers')] };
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

/** A small shortfall is written off at once. A short load frees nothing until all its bins are in. */
export function bookReceipt(
  sale: Sale,
  sellersDues: readonly Due[],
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
  for (const due of sellersDues) {
    // The goods are in, so no earlier decision to do without them needs approval any more.
    const received = { ...due, loadId: load.id, unapproved: [] };
    dues.push(shortLoad ? received : cleared(received, now));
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

/** The goods never came, so what a void pays or has paid for them stays in the agent's exposure. */
export function bookVoid(sale: Sale, sellersDues: readonly Due[], verdicts: Verdicts, now: Instant): Changes {
  const agents = agentsDues(sale, now);
  const writeOff = goodsLeave(sale, now, { kind: 'void', debit: 'writtenOff', amountKobo: sale.totalKobo });
  const decided = [...agents.dues, ...sellersDues].map((due): Changes => {
    if (verdicts[due.kind] === 'pay') {
      const paid = isIdle(due) ? reconsidered({ ...due, released: true, unapproved: [] }, now) : due;
      return { dues: [paid], entries: [] };
    }
    // Money that has left cannot be called back, but it is not sent again if it returns.
    if (!isIdle(due)) {
      const reason = due.status === 'paying' ? phrase('settlement.why.voidedUnlessSent') : due.reason;
      return { dues: [{ ...due, reason, cancelIfUnpaid: true }], entries: [] };
    }
    return cancel(due, phrase('settlement.why.voided'), now);
  });
  return together([{ dues: [], entries: [writeOff, ...agents.entries] }, ...decided]);
}
