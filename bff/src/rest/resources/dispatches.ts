import { mapPage } from '@tunlo/contracts/page';
import { DISPATCH_WEIGHTS } from '@tunlo/contracts/settlement/selling-forms';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { shapes } from '../shapes.ts';
import { listOf, money, moneyOrZero, optional, price, quantity, text, typed } from '../typed.ts';
import { doneOrWaiting } from '../waiting.ts';
import { dispatchShape } from './dispatch-shape.ts';

const makesARecord = {
  method: 'POST',
  takesIdempotencyKey: true,
  status: 201,
  reply: shapes.dispatch,
} as const;

export const dispatchEndpoints = [
  list({
    paths: ['/dispatches'],
    access: 'trade',
    summary: 'List the dispatches, each with its invoice',
    reply: shapes.dispatch,
    answer: async ({ services, edge, page }) =>
      mapPage(await services.settlement.dispatches(page), (dispatch) => dispatchShape(dispatch, edge)),
  }),

  endpoint({
    ...makesARecord,
    paths: ['/dispatches'],
    access: 'staff',
    summary: "Sell a depot's stock to a buyer, and make the invoice",
    mayWait: true,
    input: z.object({
      depot: typed,
      buyer: typed,
      items: listOf(z.object({ product: typed, quantity: quantity(DISPATCH_WEIGHTS), price })),
      vehicle: optional(text),
    }),
    fieldNames: { depotId: 'depot', buyerId: 'buyer' },
    async answer({
      services,
      edge,
      commandId,
      input: { depot: depotId, buyer: buyerId, vehicle, ...input },
    }) {
      const items = input.items.map((item) => ({
        productId: item.product,
        weightGrams: item.quantity,
        koboPerKg: item.price,
      }));
      const outcome = await services.settlement.dispatchGoods({
        commandId,
        depotId,
        buyerId,
        items,
        vehicle,
      });
      return doneOrWaiting(outcome, (dispatch) => dispatchShape(dispatch, edge));
    },
  }),

  endpoint({
    method: 'GET',
    paths: ['/dispatches/{dispatchId}'],
    access: 'trade',
    summary: 'Read a dispatch',
    reply: shapes.dispatch,
    answer: async ({ services, edge, params }) =>
      dispatchShape(await services.settlement.dispatch(params), edge),
  }),

  endpoint({
    ...makesARecord,
    paths: ['/dispatches/{dispatchId}/payments'],
    access: 'books',
    summary: "Record a buyer's payment; an invoice takes each reference once",
    input: z.object({
      amount: moneyOrZero,
      reference: typed,
      withheld: optional(moneyOrZero).describe('The tax that the buyer kept back, in naira.'),
    }),
    fieldNames: { amountKobo: 'amount', withheldKobo: 'withheld' },
    async answer({ services, edge, commandId, params, input: { amount, withheld, reference } }) {
      const payment = { commandId, ...params, amountKobo: amount, withheldKobo: withheld, reference };
      return dispatchShape(await services.settlement.recordBuyerPayment(payment), edge);
    },
  }),

  endpoint({
    ...makesARecord,
    paths: ['/dispatches/{dispatchId}/credit-notes'],
    access: 'operator',
    summary: 'Credit some or all of an invoice',
    mayWait: true,
    input: z.object({ amount: money.describe('The net, in naira. Its VAT follows.'), reason: typed }),
    fieldNames: { netKobo: 'amount' },
    async answer({ services, edge, commandId, params, input: { amount, reason } }) {
      const outcome = await services.settlement.creditInvoice({
        commandId,
        ...params,
        netKobo: amount,
        reason,
      });
      return doneOrWaiting(outcome, (dispatch) => dispatchShape(dispatch, edge));
    },
  }),
];
