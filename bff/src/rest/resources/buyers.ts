import { mapPage } from '@tunlo/contracts/page';
import type { BuyerView } from '@tunlo/contracts/settlement/selling';
import { plainNaira } from '@tunlo/units/money';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { type Shape, shapes } from '../shapes.ts';
import { numeric, optional, text, typed, verbatim } from '../typed.ts';

function buyerShape({ id, name, address, taxId, email, phone, termsDays, debt }: BuyerView): Shape<'buyer'> {
  return {
    id,
    name,
    address,
    tax_id: taxId,
    email,
    phone_number: phone,
    terms_days: termsDays,
    outstanding: plainNaira(debt.owedKobo),
    overdue: plainNaira(debt.overdue.amountKobo),
    overpaid: plainNaira(debt.overpaidKobo),
  };
}

export const buyerEndpoints = [
  list({
    paths: ['/buyers'],
    access: 'trade',
    summary: 'List the buyers, with what each owes',
    reply: shapes.buyer,
    answer: async ({ services, page }) =>
      mapPage(await services.settlement.buyers({ ...page, order: 'newest' }), buyerShape),
  }),

  endpoint({
    method: 'POST',
    paths: ['/buyers'],
    access: 'operator',
    summary: 'Add a buyer',
    takesIdempotencyKey: true,
    input: z.object({
      name: verbatim,
      address: typed,
      tax_id: optional(text),
      email: optional(text),
      phone_number: optional(verbatim),
      terms_days: optional(numeric(z.int())).describe('The days that they have to pay: 30 unless given.'),
    }),
    fieldNames: { taxId: 'tax_id', phone: 'phone_number', termsDays: 'terms_days' },
    status: 201,
    reply: shapes.buyer,
    async answer({ services, commandId, input }) {
      const { tax_id: taxId, phone_number: phone, terms_days: termsDays, ...details } = input;
      return buyerShape(
        await services.settlement.addBuyer({ commandId, ...details, taxId, phone, termsDays }),
      );
    },
  }),
];
