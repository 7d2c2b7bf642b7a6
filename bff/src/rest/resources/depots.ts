import { depotCard } from '@tunlo/contracts/agent/depots';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import { IN_A_DEPOT, type StockChange } from '@tunlo/contracts/settlement/stock';
import { plainNaira } from '@tunlo/units/money';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import * as z from 'zod';
import { countStock } from '../../flows/count-stock.ts';
import { endpoint, list } from '../endpoint.ts';
import { pageWithin } from '../paging.ts';
import { type Shape, shapes } from '../shapes.ts';
import { listOf, optional, quantity, text, typed, verbatim } from '../typed.ts';
import { doneOrWaiting } from '../waiting.ts';

type Line = StockChange['lines'][number];

function lineShape(
  { productId, names, weightGrams, valueKobo }: Line,
  language: Language,
): Shape<'stockLine'> {
  const name = nameIn(names, language);
  return { product: productId, name, quantity: weightGrams / GRAMS_PER_KG, value: plainNaira(valueKobo) };
}

function changeShape({ id, depotId, lines, at }: StockChange, language: Language): Shape<'stockChange'> {
  return { id, depot: depotId, changes: lines.map((line) => lineShape(line, language)), date: at };
}

function items(allowZero: boolean): z.ZodType<{ product: string; quantity: number }[]> {
  return listOf(z.object({ product: typed, quantity: quantity({ ...IN_A_DEPOT, allowZero }) }));
}

const asItem = (item: { product: string; quantity: number }) => ({
  productId: item.product,
  weightGrams: item.quantity,
});

export const depotEndpoints = [
  list({
    paths: ['/depots'],
    access: 'trade',
    summary: 'List the depots, oldest first; a clerk gets their own',
    reply: shapes.depot,
    async answer({ services, page }) {
      const depots = await services.agent.depots();
      return pageWithin(
        depots.map((depot) => ({ ...depotCard(depot), ...(depot.closed && { closed: true }) })),
        page,
      );
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/depots'],
    access: 'operator',
    summary: 'Add a depot',
    takesIdempotencyKey: true,
    input: z.object({ name: verbatim, state: typed, address: typed }),
    status: 201,
    reply: shapes.depot,
    answer: ({ services, commandId, input }) => services.agent.addDepot({ ...input, commandId }),
  }),

  list({
    paths: ['/depots/{id}/stock'],
    access: 'trade',
    summary: 'List what a depot holds, and what that cost',
    reply: shapes.stockLine,
    async answer({ services, params, language, page }) {
      const { lines } = await services.settlement.depotStock({ depotId: params.id });
      const held = lines.filter(({ weightGrams }) => weightGrams > 0);
      return pageWithin(
        held.map((line) => lineShape(line, language)),
        page,
      );
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/depots/{id}/counts'],
    access: 'staff',
    summary: 'Set the stock of the materials named, and book the difference',
    takesIdempotencyKey: true,
    mayWait: true,
    input: z.object({ items: items(true), reason: typed }),
    status: 201,
    reply: shapes.stockChange,
    async answer({ edge, services, params, language, commandId, input }) {
      const count = { commandId, depotId: params.id, items: input.items.map(asItem), reason: input.reason };
      return doneOrWaiting(await countStock(edge, services, count), (change) =>
        changeShape(change, language),
      );
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/depots/{id}/moves'],
    access: 'staff',
    summary: 'Move goods to another depot, at their cost',
    takesIdempotencyKey: true,
    mayWait: true,
    input: z.object({
      to: typed.describe("The other depot's id."),
      items: items(false),
      note: optional(text),
    }),
    fieldNames: { toDepotId: 'to' },
    status: 201,
    reply: shapes.stockChange,
    async answer({ services, params, language, commandId, input: { to, items, note } }) {
      const move = { commandId, depotId: params.id, toDepotId: to, items: items.map(asItem), note };
      return doneOrWaiting(await services.settlement.moveStock(move), (change) =>
        changeShape(change, language),
      );
    },
  }),
];
