import { load as loadSchema } from '@tunlo/contracts/cart/sale';
import { newId } from '@tunlo/service-kit/ids';
import { sumOf } from '@tunlo/units/money';
import { phrase } from '@tunlo/units/phrase';
import * as z from 'zod';
import { resizeApproval } from '../../books/approvals.ts';
import type { Books } from '../../books/books.ts';
import { partiesTo } from '../../books/own-money.ts';
import { entryAbout } from '../../domain/ledger.ts';
import type { Intake } from '../domain/intake.ts';
import { stockPosting } from '../domain/stock.ts';
import { actOrAsk, type TradeAct } from './act-or-ask.ts';
import { type Arrival, planArrival, takeIn } from './take-in.ts';

/** `bookedKobo` is all that corrections have added to the load in the ledger, and the stock has yet to take. */
const request = z.object({ load: loadSchema, bookedKobo: z.int() });

/** While a correction waits, the ledger keeps the goods in stock, and so shows no loss. */
async function setWaiting(books: Books, before: Intake, waiting: Intake['waiting']): Promise<void> {
  const { depots, stock } = books.context.store;
  const backKobo = (before.waiting?.bookedKobo ?? 0) - (waiting?.bookedKobo ?? 0);
  const about = { depot: await depots.named(before.depotId) };
  const posting = stockPosting('stockCorrection', 'shortfalls', backKobo);
  await books.apply({ entries: [entryAbout(`${before.id}:stock:${newId()}`, books.now, about, posting)] });
  await stock.intakes.saveChanges([{ before, after: { ...before, waiting } }]);
}

/** The cart refuses this when it is asked for, but a depot may close while a correction waits. */
async function refuseRiseIfClosed(books: Books, correction: z.infer<typeof request>): Promise<void> {
  const { intake, steps } = await planArrival(books, { ...correction, sales: [] });
  if (steps.some(({ taken }) => taken.weightGrams > 0)) await books.context.store.depots.open(intake.depotId);
}

/** It writes stock down as a count does, and so counts and waits as one. */
export const correctionAct: TradeAct<z.infer<typeof request>, void> = {
  action: 'count',
  request,
  async assess(books, correction) {
    const { intake, steps } = await planArrival(books, { ...correction, sales: [] });
    const { name: depot } = await books.context.store.depots.named(intake.depotId);
    const lines = steps
      .filter(({ change }) => change.weightGrams !== 0)
      .map(({ line: { names, weightGrams }, change }) => {
        const wasGrams = weightGrams - change.weightGrams;
        return phrase('stock.asked.correctionLine', { material: names.en, weightGrams, wasGrams });
      });
    return {
      amountKobo: sumOf(steps, ({ taken }) => Math.max(0, -taken.valueKobo)),
      subject: { kind: 'load', id: intake.id },
      details: [phrase('stock.asked.correction', { depot }), ...lines],
      partyIds: await partiesTo(books, await books.duesOfSales(intake.binIds)),
    };
  },
  async perform(books, correction, { staffId, approverId }) {
    if (approverId) await refuseRiseIfClosed(books, correction);
    const intake = await books.context.store.stock.intakes.get(correction.load.id);
    if (intake?.waiting) await setWaiting(books, intake, null);
    await takeIn(books, { ...correction, sales: [], staffId });
  },
};

/** Takes the place of any correction of the load that waits or was refused, and is judged together with it. */
export async function correctStock(books: Books, arrival: Arrival): Promise<void> {
  const { load, staffId } = arrival;
  const intake = await books.context.store.stock.intakes.get(load.id);
  // Until its last bin is in, the load is still being received. An event of format 1 does not say who corrected it.
  if (intake?.binIds.length !== load.binCount || !staffId) return takeIn(books, arrival);
  if (intake.waiting) await resizeApproval(books, intake.waiting.approvalId, () => 0);
  const bookedKobo = arrival.bookedKobo + (intake.waiting?.bookedKobo ?? 0);
  const outcome = await actOrAsk(books, correctionAct, { load, bookedKobo }, { id: newId(), staffId });
  if (outcome.status === 'waiting')
    await setWaiting(books, intake, { approvalId: outcome.approval.id, bookedKobo });
}
