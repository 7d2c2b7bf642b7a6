import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { newId } from '@tunlo/service-kit/ids';
import type { Books } from '../../books/books.ts';
import { entryAbout } from '../../domain/ledger.ts';
import { type Absorbed, absorb } from '../domain/absorb.ts';
import { changeBetween, type Intake, type IntakeLine, newIntake, restate } from '../domain/intake.ts';
import { giveBack, gramsOf, type Portion } from '../domain/lots.ts';
import type { Cause } from '../domain/movement.ts';
import { JUST_ARRIVED, sinceReceipt } from '../domain/since.ts';
import {
  emptyHolding,
  type Goods,
  type Holding,
  holdingId,
  isNothing,
  negated,
  stockPosting,
  totalOf,
} from '../domain/stock.ts';
import { addMovement, shiftStock } from './shift-stock.ts';

/** What paying has just booked of a load: more of its sales, or with none a correction. */
export type Arrival = {
  load: Load;
  sales: readonly Sale[];
  /** What it added to `goodsReceived`. */
  bookedKobo: number;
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

/** What a change to one material of a load does to its holding. */
type Step = Absorbed & { line: IntakeLine; held: Holding; change: Goods };

type Plan = { stored: Intake | null; intake: Intake; steps: Step[] };

/** Changes nothing. */
export async function planArrival({ context }: Books, { load, sales, bookedKobo }: Arrival): Promise<Plan> {
  const { intakes, holdings, movements } = context.store.stock;
  const stored = await intakes.get(load.id);
  const before = stored ?? newIntake(load);
  const intake = restate(before, load, sales, bookedKobo);
  const steps: Step[] = [];
  for (const [index, line] of intake.lines.entries()) {
    const change = changeBetween(before.lines[index] ?? line, line);
    if (isNothing(change)) continue;
    const { productId, names } = line;
    const found = await holdings.get(holdingId(intake.depotId, productId));
    const held = { ...(found ?? emptyHolding(intake.depotId, productId, names)), names };
    const since =
      sales.length > 0
        ? JUST_ARRIVED
        : sinceReceipt(intake, held, await movements.after(intake.receivedAt, held));
    steps.push({ line, held, change, ...absorb(held, change, line, since) });
  }
  return { stored, intake, steps };
}

/** What the stock did not take of a change has been sold, or a count has found it already. */
async function bookRest(books: Books, { held, change, taken, foundKobo }: Step, cause: Cause): Promise<void> {
  const rest = totalOf([change, negated(taken)]);
  if (isNothing(rest)) return;
  // These two cancel out. They let the mass balance say what was truly received.
  await addMovement(books, held, rest, cause);
  await addMovement(books, held, negated(rest), { ...cause, kind: 'gone' });
  const depot = await books.context.store.depots.named(held.depotId);
  const about = { depot, product: { id: held.productId, name: held.names.en } };
  const postings = [
    stockPosting('stockCorrection', 'countDifferences', -foundKobo),
    stockPosting('stockCorrection', 'costOfGoods', foundKobo - rest.valueKobo),
  ];
  await books.apply({
    entries: postings.map((posting) =>
      entryAbout(`${cause.sourceId}:stock:${newId()}`, books.now, about, posting),
    ),
  });
}

async function stockLine(books: Books, intake: Intake, step: Step, cause: Cause): Promise<IntakeLine> {
  const { line, held, taken, memory } = step;
  // A count that waits may have found this same difference.
  const counts = held.counts + Number(cause.kind === 'correction' && taken.weightGrams !== 0);
  await shiftStock(books, { ...held, counts }, taken, cause);
  await bookRest(books, step, cause);
  const borrowed = await adjustLots(books, intake, line, taken.weightGrams);
  return { ...line, ...memory, borrowed };
}

/** Puts in stock just what the ledger's stock account was given, so that the two never differ. */
export async function takeIn(books: Books, arrival: Arrival): Promise<void> {
  const { load, sales, staffId } = arrival;
  const { stored, intake, steps } = await planArrival(books, arrival);
  const when =
    sales.length > 0
      ? ({ kind: 'receipt', at: await books.dateFor(load.receivedAt) } as const)
      : ({ kind: 'correction', at: await books.dateFor(books.now) } as const);
  const cause = { ...when, sourceId: load.id, ...(staffId && { staffId }) };
  const lines: IntakeLine[] = [];
  for (const line of intake.lines) {
    const step = steps.find((each) => each.line === line);
    lines.push(step ? await stockLine(books, intake, step, cause) : line);
  }
  await books.context.store.stock.intakes.saveChanges([{ before: stored, after: { ...intake, lines } }]);
  books.transaction.invalidate('operator', 'staff');
}
