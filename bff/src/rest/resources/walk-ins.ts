import * as z from 'zod';
import { sellWalkIn, weighForTransfer } from '../../flows/walk-in-transfer.ts';
import { endpoint } from '../endpoint.ts';
import { shapes } from '../shapes.ts';
import { code, listOf, optional, quantity, typed, verbatim } from '../typed.ts';
import { binShape } from './bin-shapes.ts';

export const walkInEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/walk-ins'],
    access: 'user',
    summary: "Weigh a walk-in's goods, as an agent; a phone is texted the offer and its code",
    takesIdempotencyKey: true,
    input: z.object({
      items: listOf(z.object({ product: typed, quantity: quantity() })),
      phone_number: optional(verbatim),
      bank_name: optional(verbatim).describe(
        'With `account_number` and a phone, for a transfer. Left out, it is cash.',
      ),
      account_number: optional(verbatim).describe('Ten digits, as a string.'),
    }),
    fieldNames: {
      weighed: 'items',
      phone: 'phone_number',
      bank: 'bank_name',
      accountNumber: 'account_number',
    },
    status: 201,
    reply: shapes.bin,
    async answer({ services, language, commandId, input }) {
      const { phone_number: phone, bank_name: bank = '', account_number: accountNumber = '' } = input;
      const weighed = input.items.map(({ product, quantity }) => ({
        productId: product,
        weightGrams: quantity,
      }));
      const weighing = { commandId, language, weighed };
      const bin = await (bank || accountNumber
        ? weighForTransfer(services, { ...weighing, kind: 'typed', phone: phone ?? '', bank, accountNumber })
        : services.cart.weighWalkIn({ ...weighing, phone: phone ?? null }));
      return binShape(bin, language);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/walk-ins/{id}/sell'],
    access: 'user',
    summary: "Buy a walk-in's bin, as its agent; a repeat succeeds",
    input: z.object({
      code: optional(code).describe(
        "From the seller's SMS. Needless for 30 minutes after their yes by USSD. Otherwise only a small sale for cash can do without it.",
      ),
    }),
    reply: shapes.bin,
    async answer({ services, language, params, input }) {
      return binShape(await sellWalkIn(services, { binId: params.id, code: input.code ?? null }), language);
    },
  }),
];
