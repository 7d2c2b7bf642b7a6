import { isDeepStrictEqual } from 'node:util';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Quantity } from '@tunlo/contracts/settlement/stock';
import { newId } from '@tunlo/service-kit/ids';
import type { Books } from '../../books/books.ts';
import { balanceKobo, entryAbout } from '../../domain/ledger.ts';
import { absorb, type Intake, type IntakeLine, newIntake, restate } from '../domain/intake.ts';
import type { Cause } from '../domain/movement.ts';
import { emptyHolding, holdingId, NOTHING, negated, totalOf } from '../domain/stock.ts';
import { shiftStock } from './shift-stock.ts';

/** What paying has just booked of a load: more of its sales, or with none a correction. */
export type Arrival = {
  load: Load;
  sales: readonly Sale[];
  entries: readonly LedgerEntry[];
  staffId?: string;
};

/** A fall comes off the load's own lot, and then off the oldest. Answers with the weight taken from those. */
async function adjustLots(books: Books, intake: Intake, id: string, changeGrams: number): Promise<number> {
  const { lots } = books.context.store.stock;
  const portion = { loadId: intake.id, since: intake.receivedAt, weightGrams: Math.abs(changeGrams) };
  if (changeGrams > 0) await lots.add(id, [portion]);
  if (changeGrams >= 0) return 0;
  const borrowedGrams = portion.weightGrams - (await lots.takeBack(id, portion));
  await lots.draw(id, borrowedGrams);
  return borrowedGrams;
}

async function bookAsCost(books: Books, intake: Intake, line: IntakeLine, costKobo: number): Promise<void> {
  const depot = await books.context.store.depots.named(intake.depotId);
  const sides =
    costKobo > 0
      ? ({ debit: 'costOfGoods', credit: 'goodsReceived' } as const)
      : ({ debit: 'goodsReceived', credit: 'costOfGoods' } as const);
  const about = { depot, product: { id: line.productId, name: line.names.en } };
  const posting = { kind: 'stockCorrection', ...sides, amountKobo: Math.abs(costKobo) } as const;
  await books.apply({ entries: [entryAbout(`${intake.id}:stock:${newId()}`, books.now, about, posting)] });
}

async function stockLine(
  books: Books,
  intake: Intake,
  line: IntakeLine,
  change: Quantity,
  cause: Cause,
): Promise<IntakeLine> {
  if (isDeepStrictEqual(change, NOTHING)) return line;
  const { productId, names } = line;
  const id = holdingId(intake.depotId, productId);
  const held =
    (await books.context.store.stock.holdings.get(id)) ?? emptyHolding(intake.depotId, productId, names);
  const { goneGrams, ...taken } = absorb(held, change, line.goneGrams);
  await shiftStock(books, { ...held, names }, taken, cause);
  const borrowedGrams = line.borrowedGrams + (await adjustLots(books, intake, id, taken.weightGrams));
  if (taken.valueKobo !== change.valueKobo)
    await bookAsCost(books, intake, line, change.valueKobo - taken.valueKobo);
  return { ...line, goneGrams, borrowedGrams };
}

/** Puts in stock just what the ledger's stock account was given, so that the two never differ. */
export async function takeIn(books: Books, { load, sales, entries, staffId }: Arrival): Promise<void> {
  const { intakes } = books.context.store.stock;
  const stored = await intakes.get(load.id);
  const before = stored ?? newIntake(load);
  const after = restate(before, load, sales, balanceKobo(entries, 'goodsReceived'));
  const when =
    sales.length > 0
      ? ({ kind: 'receipt', at: await books.dateFor(load.receivedAt) } as const)
      : ({ kind: 'correction', at: await books.dateFor(books.now) } as const);
  const cause = { ...when, sourceId: load.id, ...(staffId && { staffId }) };
  const lines: IntakeLine[] = [];
  for (const [index, line] of after.lines.entries()) {
    const change = totalOf([line, negated(before.lines[index] ?? NOTHING)]);
    lines.push(await stockLine(books, after, line, change, cause));
  }
  await intakes.saveChanges([{ before: stored, after: { ...after, lines } }]);
  books.transaction.invalidate('operator', 'staff');
}
