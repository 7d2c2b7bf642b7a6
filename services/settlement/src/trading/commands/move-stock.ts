import type { Caller } from '@tunlo/contracts/caller';
import { wholeNumber } from '@tunlo/contracts/event-fields';
import type { ParsedInputOf } from '@tunlo/contracts/procedure';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import type { StockChange } from '@tunlo/contracts/settlement/stock';
import type { stockApi } from '@tunlo/contracts/settlement/stock-api';
import { refuse } from '@tunlo/contracts/stock-refusals';
import { phrase } from '@tunlo/units/phrase';
import * as z from 'zod';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { emptyHolding, freeIn, holdingId, negated, totalOf } from '../domain/stock.ts';
import { costOf, countsForKobo } from '../queries/cost-of.ts';
import { stockChange } from '../queries/stock-change.ts';
import { actOrAsk, recordIdOf, type TradeAct } from './act-or-ask.ts';
import { auditStock } from './audit-stock.ts';
import { shiftStock } from './shift-stock.ts';
import { takeOut } from './take-out.ts';

const depot = z.object({ id: z.string(), name: z.string() });

const request = z.object({
  from: depot,
  to: depot,
  items: z.array(z.object({ productId: z.string(), weightGrams: wholeNumber })),
  note: z.string(),
});

/** The goods keep their value and their receipts, so the ledger has nothing to book. */
export const moveAct: TradeAct<z.infer<typeof request>, StockChange> = {
  action: 'move',
  request,
  async assess({ context }, { from, to, items }) {
    await context.store.depots.open(to.id);
    const costed = await costOf(context, from.id, items);
    return {
      amountKobo: countsForKobo(costed),
      subject: { kind: 'depot', id: from.id },
      details: [
        phrase('stock.asked.move', { depot: from.name, to: to.name }),
        ...costed.map(({ names, weightGrams }) =>
          phrase('stock.asked.moveLine', { material: names.en, weightGrams }),
        ),
      ],
    };
  },
  async perform(books, { from, to, items, note }, { id, staffId }) {
    await books.context.store.depots.open(to.id);
    const { holdings, lots } = books.context.store.stock;
    const at = await books.dateFor(books.now);
    const cause = { at, sourceId: id, staffId, ...(note && { note }) };
    const taken = await takeOut(books, from.id, items, { ...cause, kind: 'moveOut', otherDepotId: to.id });
    for (const item of taken) {
      const { productId, names } = item;
      const held = (await holdings.get(holdingId(to.id, productId))) ?? emptyHolding(to.id, productId, names);
      const arriving = { ...item, freeGrams: freeIn(item.holding, item.weightGrams) };
      await shiftStock(books, held, arriving, { ...cause, kind: 'moveIn', otherDepotId: from.id });
      await lots.add(held.id, item.drawn);
    }
    const lines = taken.map((item) => ({ productId: item.productId, names: item.names, ...negated(item) }));
    const change = { id, at, depotId: from.id, lines };
    auditStock(books, staffId, 'moved', change, { depot: from.name, to: to.name, ...totalOf(taken) });
    return change;
  },
};

export function moveStock(
  context: Context,
  { commandId, depotId, toDepotId, items, note }: ParsedInputOf<typeof stockApi.moveStock>,
  caller: Caller,
): Promise<Outcome<StockChange>> {
  const id = recordIdOf(caller, commandId);
  return inBooks(context, async (books) => {
    const from = await context.store.depots.workplace(caller, depotId);
    const to = await context.store.depots.named(toDepotId);
    if (from.id === to.id) throw refuse('sameDepot').at('toDepotId');
    const earlier = await stockChange(context, id, 'moveOut');
    if (earlier) return { status: 'done', result: earlier };
    return actOrAsk(books, moveAct, { from, to, items, note }, { id, staffId: caller.userId });
  });
}
