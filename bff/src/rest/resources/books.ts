import { mapPage } from '@tunlo/contracts/page';
import type { BookRecord } from '@tunlo/contracts/settlement/accounting';
import { plainNaira } from '@tunlo/units/money';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { type Shape, shapes } from '../shapes.ts';
import { money, optional, text, typed } from '../typed.ts';

const lagosDay = optional(text.pipe(z.string().trim())).describe('A day in Lagos, such as 2027-01-31.');

function topUpShape({ id, amountKobo, reference, at }: BookRecord): Shape<'topUp'> {
  return { id, amount: plainNaira(amountKobo), reference, date: at };
}

export const bookEndpoints = [
  list({
    paths: ['/top-ups'],
    access: 'books',
    summary: 'List the top-ups of the float that stand, newest first',
    reply: shapes.topUp,
    answer: async ({ services, page }) =>
      mapPage(await services.settlement.bookRecords({ ...page, only: 'standingTopUps' }), topUpShape),
  }),

  endpoint({
    method: 'POST',
    paths: ['/top-ups'],
    access: 'books',
    summary: 'Book a top-up of the float; a reference that is already booked is a conflict',
    takesIdempotencyKey: true,
    input: z.object({ amount: money, reference: typed, date: lagosDay }),
    fieldNames: { amountKobo: 'amount', day: 'date' },
    status: 201,
    reply: shapes.topUp,
    async answer({ services, commandId, input: { amount, reference, date } }) {
      const topUp = { commandId, type: 'topUp', amountKobo: amount, reference, day: date } as const;
      return topUpShape(await services.settlement.recordMoneyIn(topUp));
    },
  }),

  endpoint({
    method: 'GET',
    paths: ['/books'],
    access: 'books',
    summary: 'Read the profit of a period, and the balance sheet at its end',
    input: z.object({ from: lagosDay, to: lagosDay }),
    reply: shapes.books,
    async answer({ services, input }) {
      const result = await services.settlement.profitAndLoss(input);
      const sheet = await services.settlement.balanceSheet({ to: result.to });
      return {
        revenue: plainNaira(result.revenueKobo),
        cost_of_goods: plainNaira(result.costOfGoodsKobo),
        expenses: plainNaira(result.expensesKobo),
        profit: plainNaira(result.profitKobo),
        assets: plainNaira(sheet.assetsKobo),
        liabilities: plainNaira(sheet.liabilitiesKobo),
        equity: plainNaira(sheet.equityKobo),
      };
    },
  }),
];
