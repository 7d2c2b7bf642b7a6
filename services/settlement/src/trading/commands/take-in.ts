import { isDeepStrictEqual } from 'node:util';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { newId } from '@tunlo/service-kit/ids';
import type { Books } from '../../books/books.ts';
import { balanceKobo, entryAbout } from '../../domain/ledger.ts';
import { absorb, excessGrams, type Intake, type IntakeLine, newIntake, restate } from '../domain/intake.ts';
import { giveBack, gramsOf, type Portion } from '../domain/lots.ts';
import type { Cause } from '../domain/movement.ts';
import { emptyHolding, holdingId, NOTHING, negated, totalOf } from '../domain/stock.ts';
import { addMovement, shiftStock } from './shift-stock.ts';

/** What paying has just booked of a load: more of its sales, or with none a correction. */
export type Arrival = {
  load: Load;
  sales: readonly Sale[];
  entries: readonly LedgerEntry[];
  staffId?: string;
};

/**
 * A fall comes off the load's own lot, and then borrows from the oldest. A rise gives that back before it adds to its own.
 * Answers with what is still borrowed.
 */
async function adjustLots(
  books: Books,
  intake: Intake,
  { productId, borrowed }: IntakeLine,
  changeGrams: number,
): Promise<Portion[]> {
  const { lots } = books.context.store.stock;
  const id = holdingId(intake.depotId, productId);
  const own = { loadId: intake.id, since: intake.receivedAt };
  if (changeGrams < 0) {
    const takenGrams = await lots.takeBack(id, { ...own, weightGrams: -changeGrams });
    return [...borrowed, ...(await lots.draw(id, -changeGrams - takenGrams))];
  }
  const { returned, kept } = giveBack(borrowed, changeGrams);
  const weightGrams = changeGrams - gramsOf(returned);
  await lots.add(id, weightGrams > 0 ? [...returned, { ...own, weightGrams }] : returned);
  return kept;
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
  was: IntakeLine,
  cause: Cause,
): Promise<IntakeLine> {
  const change = totalOf([line, negated(was)]);
  if (isDeepStrictEqual(change, NOTHING)) return line;
  const { productId, names } = line;
  const id = holdingId(intake.depotId, productId);
  const stored = await books.context.store.stock.holdings.get(id);
  const held = { ...(stored ?? emptyHolding(intake.depotId, productId, names)), names };
  const { goneGrams, goneKobo, ...taken } = absorb(held, change, line);
  await shiftStock(books, held, { ...taken, freeGrams: excessGrams(line) - excessGrams(was) }, cause);
  const rest = totalOf([change, negated(taken)]);
  if (!isDeepStrictEqual(rest, NOTHING)) {
    // These two cancel out. They let the mass balance say what was truly received.
    await addMovement(books, held, rest, cause);
    await addMovement(books, held, negated(rest), { ...cause, kind: 'gone' });
  }
  if (rest.valueKobo !== 0) await bookAsCost(books, intake, line, rest.valueKobo);
  return { ...line, goneGrams, goneKobo, borrowed: await adjustLots(books, intake, line, taken.weightGrams) };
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
  for (const [index, line] of after.lines.entries())
    lines.push(await stockLine(books, after, line, before.lines[index] ?? { ...line, ...NOTHING }, cause));
  await intakes.saveChanges([{ before: stored, after: { ...after, lines } }]);
  books.transaction.invalidate('operator', 'staff');
}
