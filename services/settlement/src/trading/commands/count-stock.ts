import type { Caller } from '@tunlo/contracts/caller';
import { instant, names, wholeNumber } from '@tunlo/contracts/event-fields';
import type { ParsedInputOf } from '@tunlo/contracts/procedure';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import type { Quantity, StockChange } from '@tunlo/contracts/settlement/stock';
import type { stockApi } from '@tunlo/contracts/settlement/stock-api';
import { refuse } from '@tunlo/contracts/stock-refusals';
import { phrase } from '@tunlo/units/phrase';
import * as z from 'zod';
import type { Books } from '../../books/books.ts';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { entryAbout } from '../../domain/ledger.ts';
import type { Cause } from '../domain/movement.ts';
import {
  countChange,
  countPosting,
  emptyHolding,
  type Holding,
  holdingId,
  letOutKobo,
  totalOf,
} from '../domain/stock.ts';
import { refuseRepeats } from '../queries/cost-of.ts';
import { stockChange } from '../queries/stock-change.ts';
import { actOrAsk, recordIdOf, type TradeAct } from './act-or-ask.ts';
import { auditStock } from './audit-stock.ts';
import { shiftStock } from './shift-stock.ts';

type Input = ParsedInputOf<typeof stockApi.countStock>;

/** `wasGrams` and `counts` are the holding's at the time of the count. */
const finding = z.object({
  productId: z.string(),
  names,
  weightGrams: wholeNumber,
  wasGrams: wholeNumber,
  counts: wholeNumber,
});
type Finding = z.infer<typeof finding>;

const request = z.object({
  depot: z.object({ id: z.string(), name: z.string() }),
  findings: z.array(finding),
  reason: z.string(),
  /** When the goods were weighed, which may be days before the count is approved. */
  at: instant.optional(),
});
type Count = z.infer<typeof request>;

/** Goods may come and go while a count waits, so it is its difference that is booked. A later count, correction or cancellation ends it. */
async function differenceOf(
  books: Books,
  { depot }: Count,
  found: Finding,
): Promise<{ holding: Holding; change: Quantity }> {
  const { productId, names, weightGrams, wasGrams, counts } = found;
  const stored = await books.context.store.stock.holdings.get(holdingId(depot.id, productId));
  const holding: Holding = stored ?? emptyHolding(depot.id, productId, names);
  if (holding.counts !== counts) throw refuse('countedSince', { material: names.en });
  return { holding, change: countChange(holding, weightGrams - wasGrams) };
}

async function book(
  books: Books,
  count: Count,
  found: Finding,
  cause: Cause,
): Promise<StockChange['lines'][number]> {
  const { lots, intakes } = books.context.store.stock;
  const { holding, change } = await differenceOf(books, count, found);
  const { id, productId, names } = holding;
  const counted = {
    ...holding,
    isOpening: false,
    countedAt: count.at ?? books.now,
    counts: holding.counts + 1,
  };
  await shiftStock(books, counted, change, cause);
  if (change.weightGrams > 0)
    await lots.add(id, [{ loadId: null, since: books.now, weightGrams: change.weightGrams }]);
  if (change.weightGrams < 0) await intakes.lose(productId, await lots.draw(id, -change.weightGrams));
  const about = { depot: count.depot, product: { id: productId, name: names.en }, note: count.reason };
  const posting = countPosting(holding, change);
  await books.apply({
    entries: [entryAbout(`${cause.sourceId}:count:${productId}`, books.now, about, posting)],
  });
  return { productId, names, ...change };
}

export const countAct: TradeAct<Count, StockChange> = {
  action: 'count',
  request,
  async assess(books, count) {
    const { depot, findings, reason } = count;
    let amountKobo = 0;
    for (const found of findings) {
      const { holding, change } = await differenceOf(books, count, found);
      // What is found of one material never makes up for what is lost of another.
      amountKobo += letOutKobo(holding, Math.max(0, -change.weightGrams));
    }
    const lines = findings
      .filter(({ weightGrams, wasGrams }) => weightGrams !== wasGrams)
      .map(({ names, weightGrams, wasGrams }) =>
        phrase('stock.asked.countLine', { material: names.en, weightGrams, wasGrams }),
      );
    return {
      amountKobo,
      subject: { kind: 'depot', id: depot.id },
      details: [phrase('stock.asked.count', { depot: depot.name, reason }), ...lines],
    };
  },
  async perform(books, count, { id, staffId }) {
    const { depot, findings, reason } = count;
    const at = await books.dateFor(books.now);
    const cause = { kind: 'count', at, sourceId: id, staffId, note: reason } as const;
    const change: StockChange = { id, at, depotId: depot.id, lines: [] };
    for (const found of findings) change.lines.push(await book(books, count, found, cause));
    const changeKobo = totalOf(change.lines).valueKobo;
    auditStock(books, staffId, 'counted', change, { depot: depot.name, changeKobo, reason });
    return change;
  },
};

async function findingsOf({ store }: Context, { depotId, items }: Input): Promise<Finding[]> {
  refuseRepeats(items);
  const findings: Finding[] = [];
  for (const [index, { productId, weightGrams, seenGrams, ...item }] of items.entries()) {
    const holding = await store.stock.holdings.get(holdingId(depotId, productId));
    const names = holding?.names ?? item.names;
    if (!names) throw refuse('unknownMaterial').at(`items.${index}.productId`);
    const { weightGrams: wasGrams = 0, counts = 0 } = holding ?? {};
    if (seenGrams !== undefined && seenGrams !== wasGrams)
      throw refuse('changedSinceSeen', { material: names.en, weightGrams: wasGrams });
    findings.push({ productId, names, weightGrams, wasGrams, counts });
  }
  return findings;
}

export function countStock(context: Context, input: Input, caller: Caller): Promise<Outcome<StockChange>> {
  const id = recordIdOf(caller, input.commandId);
  return inBooks(context, async (books) => {
    const depot = await context.store.depots.workplace(caller, input.depotId);
    const earlier = await stockChange(context, id, 'count');
    if (earlier) return { status: 'done', result: earlier };
    const count = { depot, findings: await findingsOf(context, input), reason: input.reason, at: books.now };
    return actOrAsk(books, countAct, count, { id, staffId: caller.userId });
  });
}
