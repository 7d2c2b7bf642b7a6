import { BinDelivered, BinReceived, BinSold, BinVoided, WalkInClaimed } from '@tunlo/contracts/cart/events';
import type { Sale, Verdicts } from '@tunlo/contracts/cart/sale';
import { dueId } from '@tunlo/contracts/cart/sale';
import type { EventType } from '@tunlo/contracts/event';
import { withParts } from '@tunlo/contracts/settlement/due-facts';
import type { SaleStage } from '@tunlo/contracts/settlement/reports';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { refusedTo } from '../books/approvals.ts';
import type { Books } from '../books/books.ts';
import { type Act, applyAct } from '../books/bound.ts';
import { alert } from '../books/events.ts';
import { booksOf } from '../books/keep-books.ts';
import { stopPayoutOf } from '../books/stop-payout.ts';
import { handOver, noteWalkInTransfer } from '../books/walk-ins.ts';
import type { Context } from '../context.ts';
import {
  bookReceipt,
  bookSale,
  bookVoid,
  expectedByAgentKobo,
  type GoodsReceipt,
} from '../domain/booking.ts';
import type { Due } from '../domain/due.ts';
import { loadFigures, profitChangeFigures, saleFigures } from '../domain/figures.ts';
import { balanceKobo } from '../domain/ledger.ts';
import { holdSumAtRisk, isShort, unreleased } from '../domain/short-load.ts';
import { noteArrival } from '../trading/commands/arrivals.ts';

/** How a sale ends. It ends once. */
type Ending = { stage: Exclude<SaleStage, 'sold'>; book(books: Books): Promise<void> };

async function expectForAgent(books: Books, sale: Sale, sign: 1 | -1): Promise<void> {
  const changeKobo = sign * expectedByAgentKobo(sale);
  await books.changeParty(sale.agentId, (agent) => ({
    ...agent,
    awaitingReceiptKobo: agent.awaitingReceiptKobo + changeKobo,
  }));
  books.transaction.invalidate('payment', [sale.agentId]);
}

/** Events come in any order, so each books whatever of its sale is missing. Nothing is paid before it is all in. */
export async function bookWhatIsMissing(books: Books, sale: Sale, ending?: Ending): Promise<void> {
  const booked = await books.sales.get(sale.binId);
  if (booked && (booked.stage !== 'sold' || !ending)) return;
  if (!booked) {
    await books.apply(bookSale(sale, books.now, await noteWalkInTransfer(books, sale)));
    await expectForAgent(books, sale, 1);
    books.count(saleFigures(sale, 1));
  }
  books.sales.put({ ...booked, ...sale, id: sale.binId, stage: ending?.stage ?? 'sold' });
  if (ending) {
    await ending.book(books);
    await expectForAgent(books, sale, -1);
  }
}

function sellersDues(books: Books, { binId }: Sale): Promise<Due[]> {
  return withParts([dueId(binId, 'sale')], (ids) => books.dues.byIds(ids));
}

async function receive(books: Books, sale: Sale, announced: GoodsReceipt): Promise<void> {
  const { rules } = books.context;
  const known = await books.loads.get(announced.load.id);
  // A correction may have overtaken this event.
  const load = known ?? announced.load;
  const receipt = { load, shortfallKobo: known?.parts?.[sale.binId] ?? announced.shortfallKobo };
  const held = known?.held ?? isShort(load, rules.shortfall);
  const bookedCount = (known?.bookedCount ?? 0) + 1;
  const parts = { ...known?.parts, [sale.binId]: receipt.shortfallKobo };
  const place = bookedCount === 1 && { place: sale.place };
  books.loads.put({ ...load, held, bookedCount, ...place, ...(held && { parts }) });
  if (bookedCount === 1) books.count(loadFigures(load, sale.place));
  if (!known && held) {
    alert(books.transaction, 'shortLoad', load.id, {
      soldKobo: load.soldKobo,
      shortfallKobo: load.shortfallKobo,
    });
  }
  const subject = { kind: 'load', id: load.id } as const;
  const act: Act = { id: load.id, action: 'receipt', staffId: load.receiverId, subject };
  const booked = bookReceipt(sale, await sellersDues(books, sale), receipt, held, books.now);
  await applyAct(books, act, booked);
  const bookedKobo = balanceKobo(booked.entries, 'goodsReceived');
  noteArrival(books, { load, sales: [sale], bookedKobo, staffId: load.receiverId });
  if (bookedCount < load.binCount) return;
  books.payeesToConsider.add(sale.agentId);
  if (!held) return;
  const dues = (await books.duesOfSales(Object.keys(parts))).map(unreleased);
  await applyAct(books, act, { dues: holdSumAtRisk(dues, load, parts, books.now), entries: [] });
}

/** A void that pays lifts a due's holds, but not one that was refused to whoever voids. */
async function keepRefused(books: Books, due: Due, staffId?: string): Promise<Due> {
  const before = await books.dues.get(due.id);
  if (!staffId || !before || due.unapproved.length > 0) return due;
  const refused = await refusedTo(books, staffId, before);
  return { ...due, unapproved: before.unapproved.filter((hold) => refused.includes(hold)) };
}

async function voidSale(books: Books, sale: Sale, verdicts: Verdicts, staffId?: string): Promise<void> {
  const voided = bookVoid(sale, await sellersDues(books, sale), verdicts, books.now);
  const dues: Due[] = [];
  for (const due of voided.dues) dues.push(await keepRefused(books, due, staffId));
  await applyAct(
    books,
    { action: 'void', staffId, subject: { kind: 'bin', id: sale.binId } },
    { ...voided, dues },
  );
  for (const due of voided.dues) await stopPayoutOf(books, due);
  // The agent keeps the profit unless its due is cancelled, which the books count for themselves.
  books.count([...saleFigures(sale, -1), ...profitChangeFigures(sale, sale.profitKobo)]);
}

export function onSaleEvents(context: Context): Consumer[] {
  /** The books are no projection: built again from sales alone, they would not know what has been paid. */
  function book<Data extends { sale: Sale }>(
    event: EventType<Data>,
    endingOf?: (data: Data) => Ending,
  ): Consumer {
    return on(event, async (data, transaction, { republished }) => {
      if (!republished) await bookWhatIsMissing(booksOf(context, transaction), data.sale, endingOf?.(data));
    });
  }
  return [
    book(BinSold),
    book(BinDelivered),
    on(WalkInClaimed, async ({ sale, userId }, transaction) => {
      const books = booksOf(context, transaction);
      await bookWhatIsMissing(books, sale);
      await handOver(books, sale.binId, userId);
    }),
    book(BinReceived, (data) => ({ stage: 'received', book: (books) => receive(books, data.sale, data) })),
    book(BinVoided, ({ sale, dues, staffId }) => ({
      stage: 'voided',
      book: (books) => voidSale(books, sale, dues, staffId),
    })),
  ];
}
