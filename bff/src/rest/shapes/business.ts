import * as z from 'zod';
import { id, kg, naira, perKg, phone, signedNaira } from './fields.ts';

const stockLine = z.object({ product: id, name: z.string(), quantity: kg, value: signedNaira });

/** The operator's own books, stock and trade. */
export const businessShapes = {
  topUp: z.object({
    id,
    amount: naira,
    reference: z.string().nullable().describe('Null for one that was read from Paystack alone.'),
    date: z.string().describe('ISO 8601: when the money moved.'),
  }),

  books: z.object({
    revenue: signedNaira,
    cost_of_goods: signedNaira,
    expenses: signedNaira.describe('Without the cost of goods.'),
    profit: signedNaira,
    assets: signedNaira,
    liabilities: signedNaira,
    equity: signedNaira.describe('With the profit to date.'),
  }),

  business: z.object({
    name: z.string().describe('Empty until it is given, as are the next three.'),
    address: z.string(),
    registration_number: z.string(),
    tax_id: z.string(),
    vat_percent: z.number().describe('Charged on the net total of each new invoice.'),
  }),

  depot: z.object({
    id,
    name: z.string(),
    state: z.string(),
    address: z.string(),
    closed: z.boolean().optional().describe('True while it takes no goods.'),
  }),
  stockLine,
  stockChange: z.object({
    id,
    depot: id,
    changes: z.array(stockLine).describe('What each material gained at this depot. A loss is negative.'),
    date: z.string().describe('ISO 8601.'),
  }),

  buyer: z.object({
    id,
    name: z.string(),
    address: z.string(),
    tax_id: z.string().describe('Like `email` and `phone_number`, empty if it was not given.'),
    email: z.string(),
    phone_number: phone,
    terms_days: z.int(),
    outstanding: naira,
    overdue: naira,
    overpaid: naira.describe('What is owed back to them.'),
  }),

  dispatch: z.object({
    id,
    invoice_number: z.int(),
    depot: id,
    buyer: id,
    vehicle: z.string(),
    items: z.array(
      z.object({ product: id, name: z.string(), quantity: kg, price: perKg, net: naira, cost: naira }),
    ),
    net: naira,
    vat: naira,
    total: naira.describe('As invoiced. Credit notes do not change it.'),
    cost: naira,
    outstanding: naira,
    overpaid: naira.describe('What is owed back to the buyer, after a credit note.'),
    cancelled: z.boolean().describe('An operator credited it wholly, and its goods are back in stock.'),
    payments: z.array(
      z.object({
        id,
        amount: naira,
        withheld: naira,
        reference: z.string(),
        reversed: z.boolean(),
        date: z.string().describe('ISO 8601.'),
      }),
    ),
    credit_notes: z.array(
      z.object({
        number: z.int(),
        amount: naira,
        vat: naira,
        reason: z.string(),
        date: z.string().describe('ISO 8601.'),
      }),
    ),
    trace_url: z.string().describe('A public page of where the goods were collected.'),
    date: z.string().describe('ISO 8601.'),
    due_date: z.string().describe('A day in Lagos.'),
  }),
};
