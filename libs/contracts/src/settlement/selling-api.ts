import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { day, grams, id, kobo, koboPerKg, nothing, text } from '../fields.ts';
import { type Page, pageFields } from '../page.ts';
import { mutation, query, returns } from '../procedure.ts';
import { defineRefusals } from '../refusal.ts';
import type { ApprovalView, Outcome } from './approvals.ts';
import { koboOrZero, reason } from './fields.ts';
import {
  ages,
  type BuyerView,
  type Debt,
  type DispatchView,
  type GoodsToSell,
  type Quote,
} from './selling.ts';
import {
  bankReference,
  buyerForm,
  DISPATCH_WEIGHTS,
  LONGEST_TERMS_DAYS,
  MOST_DISPATCH_LINES,
  USUAL_TERMS_DAYS,
  vehicle,
} from './selling-forms.ts';

export const refuseSelling = defineRefusals('settlement.selling', {
  buyerNotFound: 'notFound',
  dispatchNotFound: 'notFound',
  paymentNotFound: 'notFound',
  refundNotFound: 'notFound',
  nothingPaid: 'invalid',
  paidOnImpossible: 'invalid',
  withheldTooMuch: 'invalid',
  notOnInvoice: 'invalid',
  moreThanOutstanding: 'conflict',
  moreThanNet: 'conflict',
  moreThanOverpaid: 'conflict',
  referenceUsed: 'conflict',
  invoiceFull: 'conflict',
  alreadyCancelled: 'conflict',
  countedSince: 'conflict',
  correctedSince: 'conflict',
  noEmail: 'conflict',
});

/** Dispatches take turns for their numbers, and one may draw on thousands of receipts. */
const SLOW_MS = 20_000;

const search = text({ max: 100, mayBeEmpty: true }).default('');
const buyerWithTerms = buyerForm.extend({
  termsDays: z.int().min(0).max(LONGEST_TERMS_DAYS).default(USUAL_TERMS_DAYS),
});

export const dispatchRequest = z.object({
  depotId: id,
  buyerId: id,
  items: z
    .array(z.object({ productId: id, weightGrams: grams(DISPATCH_WEIGHTS), koboPerKg }))
    .min(1, 'settlement.selling.noItems')
    .max(MOST_DISPATCH_LINES, 'settlement.selling.tooManyItems'),
  vehicle: vehicle.default(''),
});
export type DispatchRequest = z.output<typeof dispatchRequest>;

/** `netKobo` is without VAT, which follows at the invoice's rate. */
export const creditRequest = z.object({ dispatchId: id, netKobo: kobo(), reason, productId: id.optional() });
export type CreditRequest = z.output<typeof creditRequest>;

export const cancelRequest = z.object({ dispatchId: id, reason });
export type CancelRequest = z.output<typeof cancelRequest>;

/** Left out, today. */
const paidOn = day.optional();

export const refundRequest = z.object({
  dispatchId: id,
  amountKobo: kobo(),
  reference: bankReference,
  paidOn,
});
export type RefundRequest = z.output<typeof refundRequest>;

const paymentRequest = z.object({
  dispatchId: id,
  amountKobo: koboOrZero,
  withheldKobo: koboOrZero.default(0),
  reference: bankReference,
  paidOn,
});
export type PaymentRequest = z.output<typeof paymentRequest>;

/** Sent again with the same one, a command answers with what it made. */
const once = { commandId: id };

export const sellingApi = {
  /** By name, or those who owe or are owed something, largest debt first. */
  buyers: query({
    access: 'trade',
    input: z.object({ ...pageFields, search, order: z.enum(['name', 'newest', 'debt']).default('name') }),
    output: returns<Page<BuyerView>>(),
  }),
  buyer: query({ access: 'trade', input: z.object({ buyerId: id }), output: returns<BuyerView>() }),
  addBuyer: mutation({
    access: 'operator',
    input: buyerWithTerms.extend(once),
    output: returns<BuyerView>(),
    repeatable: true,
  }),
  /** Invoices already made keep the details that they had. */
  editBuyer: mutation({
    access: 'operator',
    input: buyerWithTerms.extend({ buyerId: id }),
    output: returns<BuyerView>(),
    repeatable: true,
  }),
  debts: query({ access: 'trade', input: nothing, output: returns<Debt>() }),

  /** Newest first. */
  dispatches: query({
    access: 'trade',
    input: z.object({ ...pageFields, ...dayFields, buyerId: id.optional() }).refine(inOrder, REVERSED),
    output: returns<Page<DispatchView>>(),
  }),
  /** Soonest due first. An age asks for the unpaid ones that are so late. */
  openInvoices: query({
    access: 'trade',
    input: z.object({
      ...pageFields,
      only: z.enum(['unpaid', 'overdue', 'overpaid', ...ages]),
      buyerId: id.optional(),
    }),
    output: returns<Page<DispatchView>>(),
  }),
  /** By an invoice's number or the reference of a payment or refund. */
  findDispatches: query({
    access: 'trade',
    input: z.object({ search }),
    output: returns<Page<DispatchView>>(),
  }),
  dispatch: query({ access: 'trade', input: z.object({ dispatchId: id }), output: returns<DispatchView>() }),
  /** The dispatches, credit notes and refunds that wait for approval, oldest first. */
  waitingSales: query({ access: 'trade', input: nothing, output: returns<ApprovalView[]>() }),
  goodsToSell: query({ access: 'staff', input: nothing, output: returns<GoodsToSell[]>() }),
  quoteDispatch: query({ access: 'staff', input: dispatchRequest, output: returns<Quote>() }),
  dispatchGoods: mutation({
    access: 'staff',
    input: dispatchRequest.extend(once),
    deadlineMs: SLOW_MS,
    output: returns<Outcome<DispatchView>>(),
    repeatable: true,
  }),
  /** To the address that its buyer has now. */
  mailInvoice: mutation({
    access: 'trade',
    input: z.object({ dispatchId: id, ...once }),
    output: returns<DispatchView>(),
    repeatable: true,
  }),

  recordBuyerPayment: mutation({
    access: 'books',
    input: paymentRequest.extend(once),
    output: returns<DispatchView>(),
    repeatable: true,
  }),
  reverseBuyerPayment: mutation({
    access: 'operator',
    input: z.object({ dispatchId: id, paymentId: id, reason }),
    output: returns<DispatchView>(),
    repeatable: true,
  }),
  creditInvoice: mutation({
    access: 'operator',
    input: creditRequest.extend(once),
    output: returns<Outcome<DispatchView>>(),
    repeatable: true,
  }),
  /** For goods that never left, or all came back: credits the rest of the invoice, and returns them to stock. */
  cancelDispatch: mutation({
    access: 'operator',
    input: cancelRequest.extend(once),
    deadlineMs: SLOW_MS,
    output: returns<Outcome<DispatchView>>(),
    repeatable: true,
  }),
  /** Records that what a buyer overpaid was sent back from the bank. */
  refundBuyer: mutation({
    access: 'operator',
    input: refundRequest.extend(once),
    output: returns<Outcome<DispatchView>>(),
    repeatable: true,
  }),
  reverseRefund: mutation({
    access: 'operator',
    input: z.object({ dispatchId: id, refundId: id, reason }),
    output: returns<DispatchView>(),
    repeatable: true,
  }),
};
