import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { instant, wholeNumber } from '../event-fields.ts';
import { day } from '../fields.ts';
import { businessDetails } from './business.ts';

/** What has not been given is empty. */
export const buyerDetails = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  taxId: z.string(),
  email: z.string(),
  phone: z.string(),
});

const invoiceLine = z.object({
  productId: z.string(),
  /** In English, as invoices are. */
  name: z.string(),
  weightGrams: wholeNumber,
  koboPerKg: wholeNumber,
  netKobo: wholeNumber,
});

/** All that a buyer is shown. It is frozen when the goods leave. */
export const invoice = z.object({
  invoiceNumber: wholeNumber,
  at: instant,
  dueOn: day,
  business: businessDetails,
  buyer: buyerDetails,
  lines: z.array(invoiceLine),
  vatBasisPoints: wholeNumber,
  netKobo: wholeNumber,
  vatKobo: wholeNumber,
  totalKobo: wholeNumber,
  traceToken: z.string(),
});

const recorded = { id: z.string(), at: instant, staffId: z.string() };

const reversal = z.object({ at: instant, staffId: z.string(), reason: z.string() }).nullable();

const buyerPayment = z.object({
  ...recorded,
  amountKobo: wholeNumber,
  withheldKobo: wholeNumber,
  reference: z.string(),
  reversal,
});
export type BuyerPayment = z.infer<typeof buyerPayment>;

export const creditNote = z.object({
  ...recorded,
  number: wholeNumber,
  netKobo: wholeNumber,
  vatKobo: wholeNumber,
  reason: z.string(),
  /** The line that it corrects, if it is about one. */
  productId: z.string().nullable(),
});
export type CreditNote = z.infer<typeof creditNote>;

const refund = z.object({
  ...recorded,
  amountKobo: wholeNumber,
  reference: z.string(),
  reversal: reversal.default(null),
});
export type Refund = z.infer<typeof refund>;

const cancellation = z.object({ ...recorded, reason: z.string() });
export type Cancellation = z.infer<typeof cancellation>;

const dispatchLine = invoiceLine.extend({ costKobo: wholeNumber });
export type DispatchLine = z.infer<typeof dispatchLine>;

/** Goods that left for a buyer, their invoice, and what has since been set against it. The invoice itself never changes. */
export const dispatchSchema = invoice.extend({
  ...recorded,
  depot: z.object({ id: z.string(), name: z.string(), address: z.string() }),
  vehicle: z.string(),
  lines: z.array(dispatchLine),
  costKobo: wholeNumber,
  payments: z.array(buyerPayment),
  creditNotes: z.array(creditNote),
  refunds: z.array(refund),
  mailings: z.array(z.object({ ...recorded, to: z.string() })),
  /** Its goods are back in stock, and it is wholly credited. A credit note made with it has the same id. */
  cancellation: cancellation.optional(),
});
export type Dispatch = z.infer<typeof dispatchSchema>;

/** Total − credited − paid − withheld + refunded = outstanding − overpaid, of which one is always zero. */
export const settledSums = z.object({
  /** With its VAT. */
  creditedKobo: wholeNumber,
  paidKobo: wholeNumber,
  withheldKobo: wholeNumber,
  refundedKobo: wholeNumber,
  outstandingKobo: wholeNumber,
  overpaidKobo: wholeNumber,
});
export type SettledSums = z.infer<typeof settledSums>;

export type InvoiceStatus =
  'unpaid' | 'partPaid' | 'overdue' | 'paid' | 'credited' | 'cancelled' | 'overpaid';

export type DispatchView = Dispatch &
  SettledSums & {
    status: InvoiceStatus;
    daysOverdue: number;
    weightGrams: number;
    /** The net, less credit notes and the cost. */
    marginKobo: number;
    /** How much more of the net can be credited, and how much more tax withheld. */
    creditableKobo: number;
    withholdableKobo: number;
  };

/** Days past the due date. */
export const ages = ['notDue', 'upTo30', 'upTo60', 'upTo90', 'over90'] as const;
export type Age = (typeof ages)[number];

/** What one buyer owes, or all of them. */
export type Debt = {
  owedKobo: number;
  byAge: Record<Age, number>;
  /** `since` is when the oldest became overdue. */
  overdue: { count: number; amountKobo: number; since?: Instant };
  overpaidKobo: number;
};

export type BuyerView = z.infer<typeof buyerDetails> & { termsDays: number; createdAt: Instant; debt: Debt };

/** A dispatch as it would be if it were confirmed now. */
export type Quote = Pick<Dispatch, 'vatBasisPoints' | 'netKobo' | 'vatKobo' | 'totalKobo' | 'costKobo'> & {
  buyerName: string;
  depotName: string;
  lines: (DispatchLine & { marginKobo: number })[];
  marginKobo: number;
  /** What is allowed but unlikely. */
  doubts: Phrase[];
  /** It is past the caller's bound. */
  wouldWait: boolean;
};

/** What a depot has, and what each material cost on average. */
export type GoodsToSell = {
  depot: { id: string; name: string };
  goods: Pick<DispatchLine, 'productId' | 'name' | 'weightGrams' | 'koboPerKg'>[];
};
