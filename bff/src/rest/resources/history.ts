import { refuseCommonly } from '@tunlo/contracts/refusal';
import * as z from 'zod';
import { unlessDown } from '../../services.ts';
import { endpoint, list, requireToBe } from '../endpoint.ts';
import { shapes } from '../shapes.ts';
import { flag, listOf, optional, quantity, text, typed } from '../typed.ts';
import { binsShape, firstBinShape } from './bin-shapes.ts';

const receivedItem = z.object({
  product: typed,
  quantity: quantity({ allowZero: true, maxGrams: Number.MAX_SAFE_INTEGER }),
});

export const historyEndpoints = [
  list({
    paths: ['/history/user/{userId}'],
    access: 'user',
    summary: "List one's sales",
    reply: shapes.bin,
    async answer({ services, caller, language, params, page }) {
      requireToBe(caller, params.userId);
      return binsShape(await services.cart.sellHistory(page), language);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/history/user/{userId}'],
    access: 'user',
    summary: "Read one's latest sale; the body is ignored, since the server has recorded it already",
    reply: shapes.bin,
    async answer({ services, caller, language, params }) {
      requireToBe(caller, params.userId);
      return firstBinShape((await services.cart.sellHistory({ limit: 1 })).items, language);
    },
  }),

  list({
    paths: ['/0/bin/agent/{agentId}/validation/0/'],
    access: 'user',
    summary: 'List what one has bought as an agent',
    reply: shapes.bin,
    async answer({ services, caller, language, params, page }) {
      requireToBe(caller, params.agentId);
      return binsShape(await services.cart.purchases(page), language);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/history/agents/{agentId}/validation_history'],
    access: 'user',
    summary: "Read one's latest sale, as this agent or as their seller; the body is ignored",
    reply: shapes.bin,
    async answer({ services, caller, language, params }) {
      if (caller.userId === params.agentId)
        return firstBinShape((await services.cart.purchases({ limit: 1 })).items, language);
      // A seller's client makes this call straight after selling to that agent.
      const { items } = await services.cart.sellHistory({ limit: 1 });
      if (items[0]?.submission?.agentId !== params.agentId) throw refuseCommonly('forbidden');
      return firstBinShape(items, language);
    },
  }),

  endpoint({
    method: 'PUT',
    paths: ['/history/agents/{agentId}/validation_history'],
    access: 'user',
    summary: 'Deliver a sold bin; a repeat succeeds',
    input: z.object({
      validated_bin_id: typed,
      delivered: flag.pipe(z.literal(true)).describe('Must be true.'),
    }),
    fieldNames: { binIds: 'validated_bin_id' },
    reply: shapes.bin,
    async answer({ services, caller, language, params, input }) {
      requireToBe(caller, params.agentId);
      return firstBinShape(await services.cart.deliver({ binIds: [input.validated_bin_id] }), language);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/bins/{binId}/receive'],
    access: 'staff',
    summary: "Receive a bin's goods, which makes the agent's profit due; a repeat succeeds",
    input: z.object({
      items: optional(listOf(receivedItem)).describe(
        'What arrived; a product not listed did not. Left out, all of it did.',
      ),
      depot: optional(text).describe(
        'By default the oldest at which the caller works, made if there is none.',
      ),
    }),
    fieldNames: { materials: 'items', depotId: 'depot' },
    reply: shapes.bin,
    async answer({ services, language, params, input }) {
      const materials = input.items?.map((item) => ({
        productId: item.product,
        receivedGrams: item.quantity,
      }));
      const { bins, load, depot } = await services.cart.receive({
        binIds: [params.binId],
        materials,
        depotId: input.depot,
      });
      // So that the next call finds it. If this fails, the load's event makes it.
      if (!depot) await unlessDown(services.agent.openFirstDepot({ agentId: load.agentId }), undefined);
      return firstBinShape(bins, language);
    },
  }),
];
