import { parsedBy, text } from '@tunlo/contracts/fields';
import type { GoodsToSell } from '@tunlo/contracts/settlement/selling';
import type { DispatchRequest } from '@tunlo/contracts/settlement/selling-api';
import { DISPATCH_WEIGHTS, vehicle } from '@tunlo/contracts/settlement/selling-forms';
import { parsePrice } from '@tunlo/units/money';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { parseWeight } from '@tunlo/units/weight';
import * as z from 'zod';

type Goods = GoodsToSell['goods'][number];

/** The lines are by product id, so that what was typed stays with its material while the stock changes. */
export type TypedDispatch = {
  buyerId: string;
  vehicle: string;
  lines: Record<string, { kg?: string; price?: string }>;
};

function weightWithin({ name: material, weightGrams }: Goods, depot: string): z.ZodType<number, string> {
  return parsedBy((typed: string): Parsed<number> => {
    const weight = parseWeight(typed, DISPATCH_WEIGHTS);
    if (!weight.ok) return weight;
    return weight.value > weightGrams
      ? reject('stock.notEnough', { depot, material, weightGrams })
      : accept(weight.value);
  });
}

/** A material with neither a weight nor a price is not leaving. */
export function dispatchForm({ depot, goods }: GoodsToSell): z.ZodType<DispatchRequest, TypedDispatch> {
  function leaving(lines: TypedDispatch['lines']): object {
    return Object.fromEntries(
      goods.flatMap(({ productId }) => {
        const { kg = '', price = '' } = lines[productId] ?? {};
        return (kg + price).trim() === '' ? [] : [[productId, { kg, price }]];
      }),
    );
  }
  const lineOf = (one: Goods) => z.object({ kg: weightWithin(one, depot.name), price: parsedBy(parsePrice) });
  const lines = z.object(Object.fromEntries(goods.map((one) => [one.productId, lineOf(one).optional()])));
  return z
    .object({
      buyerId: text({ max: 100, missing: 'settlement.selling.buyerMissing' }),
      vehicle,
      lines: z.preprocess(leaving, lines),
    })
    .transform(({ lines: byProduct, ...rest }) => ({
      ...rest,
      depotId: depot.id,
      items: Object.entries(byProduct).flatMap(([productId, line]) =>
        line ? { productId, weightGrams: line.kg, koboPerKg: line.price } : [],
      ),
    }))
    .refine(({ items }) => items.length > 0, 'settlement.selling.noItems');
}
