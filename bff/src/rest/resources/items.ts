import { refuse } from '@tunlo/contracts/cart/refusals';
import { ownGrams } from '@tunlo/contracts/cart/regraded';
import type { LineView, MyBin } from '@tunlo/contracts/cart/views';
import { mapPage } from '@tunlo/contracts/page';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import * as z from 'zod';
import { type Call, endpoint, list } from '../endpoint.ts';
import { pageWithin } from '../paging.ts';
import { type Shape, shapes } from '../shapes.ts';
import { optional, quantity, text, typed } from '../typed.ts';
import { itemShape } from './bin-shapes.ts';

type OnBin = Pick<Call<'user', 'userId'>, 'services' | 'caller' | 'params'>;

/** The live bin of the user in the path, for that user or for the agent who has it. `agentsBinId` is set for the agent. */
async function liveBin({
  services,
  caller,
  params,
}: OnBin): Promise<{ bin: MyBin; agentsBinId: string | null }> {
  if (['', caller.userId].includes(params.userId))
    return { bin: await services.cart.myBin(), agentsBinId: null };
  const bin = await services.cart.binOfSeller({ sellerId: params.userId });
  return { bin, agentsBinId: bin.id };
}

function lineIn(bin: MyBin, productId: string): LineView {
  const line = bin.lines.find((each: LineView): boolean => each.productId === productId);
  if (!line) throw refuse('lineNotFound');
  return line;
}

function itemIn(bin: MyBin, productId: string): Shape<'item'> {
  return itemShape(bin, lineIn(bin, productId));
}

const itemPaths = ['/cart/{userId}/item/{productId}/', '/{userId}/bin/{productId}'] as const;
const fieldNames = { productId: 'product', weightGrams: 'quantity' };

// A program has no one to ask about a weight far above the declared one, so its weights count as confirmed.
export const itemEndpoints = [
  list({
    paths: ['/item', '/cart/{userId}/', '/{userId}/bin'],
    access: 'user',
    summary: 'List the items in the live bin, as its seller or its agent',
    reply: shapes.item,
    async answer(call) {
      const { bin } = await liveBin(call);
      return mapPage(pageWithin(bin.lines, call.page), (line) => itemShape(bin, line));
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/cart/{userId}/add/', '/{userId}/bin'],
    access: 'user',
    summary: "Add a product, or set its quantity; by the bin's agent, add a weighed item",
    input: z.object({ product: typed, quantity: quantity().optional(), reason: optional(text) }),
    fieldNames,
    takesIdempotencyKey: true,
    status: 201,
    reply: shapes.item,
    async answer(call) {
      const { product: productId, quantity: weightGrams = GRAMS_PER_KG, reason } = call.input;
      const { cart } = call.services;
      const binId = call.params.userId === call.caller.userId ? null : (await liveBin(call)).agentsBinId;
      const line = { productId, weightGrams };
      const bin = await (binId
        ? cart.addLine({ ...line, binId, reason, confirmed: true })
        : cart.setLine(line));
      return itemIn(bin, productId);
    },
  }),

  endpoint({
    method: 'PUT',
    paths: itemPaths,
    access: 'user',
    summary: "Set an item's quantity; by the bin's agent, its weighed amount",
    input: z.object({ quantity: quantity() }),
    fieldNames,
    reply: shapes.item,
    async answer(call) {
      const { cart } = call.services;
      const { bin, agentsBinId: binId } = await liveBin(call);
      const shown = lineIn(bin, call.params.productId);
      const line = { productId: shown.productId, weightGrams: call.input.quantity };
      const changed = await (binId
        ? cart.weigh({ ...line, weightGrams: ownGrams(shown, line.weightGrams), binId, confirmed: true })
        : cart.setLine({ ...line, binId: bin.id }));
      return itemIn(changed, line.productId);
    },
  }),

  endpoint({
    method: 'DELETE',
    paths: itemPaths,
    access: 'user',
    summary: "Remove an item; by the bin's agent, reject it",
    input: z.object({ reason: optional(text) }),
    async answer(call) {
      const { cart } = call.services;
      const { bin, agentsBinId: binId } = await liveBin(call);
      const productId = itemIn(bin, call.params.productId).product;
      await (binId
        ? cart.rejectLine({ binId, productId, ...call.input })
        : cart.removeLine({ binId: bin.id, productId }));
    },
  }),
];
