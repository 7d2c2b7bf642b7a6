import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { day, id, kobo, nothing, text } from '../fields.ts';
import { type Page, pageFields } from '../page.ts';
import { mutation, query, returns } from '../procedure.ts';
import {
  type BalanceSheet,
  type BookMonth,
  type BookRecord,
  type BooksAttention,
  type EntryPage,
  type FloatMovement,
  type FloatStanding,
  type Margins,
  moneyInTypes,
  moneyOutTypes,
  type ProfitAndLoss,
  type Recorded,
  type VatReport,
} from './accounting.ts';
import { entryKinds, ledgerAccounts } from './chart.ts';
import { SLOW_MS } from './fields.ts';

/** ₦10 billion. Thousands of such sums still add up exactly. */
export const MAX_RECORD_KOBO = 10_000_000_000_00;

const days = z.object(dayFields).refine(inOrder, REVERSED);

export const recordFields = {
  amountKobo: kobo({ maxKobo: MAX_RECORD_KOBO }),
  /** Today, unless given. */
  day: day.optional(),
  reference: text({ max: 100, mayBeEmpty: true }).default(''),
  note: text({ max: 300, mayBeEmpty: true }).default(''),
};

/** A top-up's reference is what keeps it from being entered twice. */
export function hasReferenceIfTopUp({ type, reference }: { type: string; reference: string }): boolean {
  return type !== 'topUp' || reference !== '';
}
export const REFERENCE_REQUIRED = { path: ['reference'], message: 'settlement.books.referenceRequired' };

const newRecord = z.object({ ...recordFields, commandId: id });

const statementsApi = {
  /** A statement with no last day runs to today. */
  profitAndLoss: query({ access: 'books', input: days, output: returns<ProfitAndLoss>() }),
  balanceSheet: query({
    access: 'books',
    input: z.object({ to: dayFields.to }),
    output: returns<BalanceSheet>(),
  }),
  margins: query({ access: 'books', input: days, output: returns<Margins>() }),
  vatReport: query({ access: 'books', input: days, output: returns<VatReport>() }),
  /** The entries behind a figure, newest first. A `productId` of null asks for those of no one material. */
  entries: query({
    access: 'books',
    input: z
      .object({
        ...dayFields,
        ...pageFields,
        accounts: z.array(z.enum(ledgerAccounts)).min(1).max(ledgerAccounts.length),
        kinds: z.array(z.enum(entryKinds)).min(1).max(entryKinds.length).optional(),
        productId: id.nullish(),
      })
      .refine(inOrder, REVERSED),
    output: returns<EntryPage>(),
  }),
  /** Newest first, back to the first entry. */
  bookMonths: query({ access: 'books', input: nothing, output: returns<BookMonth[]>() }),
  /** Closes it and every month before it, for good. */
  closeMonth: mutation({
    access: 'operator',
    input: z.object({ month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/) }),
    output: returns<void>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
  booksAttention: query({ access: 'books', input: nothing, output: returns<BooksAttention>() }),
};

const recordsApi = {
  /** Newest first. */
  bookRecords: query({
    access: 'books',
    input: z
      .object({
        ...dayFields,
        ...pageFields,
        only: z.enum(['topUps', 'standingTopUps', 'others']),
        /** The whole of one, whatever its case, spaces and dashes. */
        reference: recordFields.reference,
      })
      .refine(inOrder, REVERSED),
    output: returns<Page<BookRecord>>(),
  }),
  recordMoneyIn: mutation({
    access: 'books',
    input: newRecord.extend({ type: z.enum(moneyInTypes) }).refine(hasReferenceIfTopUp, REFERENCE_REQUIRED),
    output: returns<Recorded>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
  recordMoneyOut: mutation({
    access: 'operator',
    input: newRecord.extend({ type: z.enum(moneyOutTypes) }),
    output: returns<Recorded>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
  reverseRecord: mutation({
    access: 'operator',
    input: z.object({ recordId: id, reason: text({ max: 300, missing: 'settlement.reasonRequired' }) }),
    output: returns<BookRecord>(),
    repeatable: true,
  }),
};

const floatApi = {
  /** Reads the provider's balance, and what is new in its ledger. */
  floatStanding: query({
    access: 'books',
    input: nothing,
    output: returns<FloatStanding>(),
    deadlineMs: SLOW_MS,
  }),
  /** The provider's credits that are not booked, newest first. */
  floatCredits: query({
    access: 'books',
    input: z.object(pageFields),
    output: returns<Page<FloatMovement>>(),
  }),
  /** Books a credit as a top-up, or sets it aside as something else. */
  decideCredit: mutation({
    access: 'books',
    input: z.object({ movementId: id, isTopUp: z.boolean() }),
    output: returns<void>(),
    repeatable: true,
  }),
  /** Books what the provider has charged apart from its transfers' fees. */
  bookCharges: mutation({ access: 'operator', input: nothing, output: returns<void>(), repeatable: true }),
  /**
   * With Paystack, `amountKobo` is the gap that the operator saw, and must still be the gap. With the manual provider
   * it is the balance of the account that payouts are made from.
   */
  cutOver: mutation({
    access: 'operator',
    input: z.object({ amountKobo: z.int() }),
    output: returns<void>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
};

export const accountingApi = { ...statementsApi, ...recordsApi, ...floatApi };
