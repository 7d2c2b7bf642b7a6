import { phrase } from '@tunlo/units/phrase';
import type { DueSnapshot } from '../settlement/events.ts';
import type { Standing } from './money.ts';

export const SALE_KOBO = 9000_00;
export const CHOSEN = { bankName: 'GTBank', lastDigits: '6785' };
export const OTHER = { bankName: 'Zenith Bank', lastDigits: '4321' };

/** One state of a seller's money in a sale of 2 kg for ₦9,000: how it comes about, and what every place must say. */
export type MoneyState = {
  name: string;
  cash?: boolean;
  voided?: 'pay' | 'cancel';
  due?: Partial<DueSnapshot>;
  money: Standing;
  countedKobo: number;
  /** The status on the seller's screens, and on a receipt. */
  badge: string;
  label: string;
  /** The sums in words, and the operator's reason, which is not for the public. */
  notes: string;
  because?: string;
};

const why = (name: string) => phrase(`settlement.why.${name}`);
const none = { paidKobo: 0, owedKobo: 0, withheldKobo: 0, withholding: null, reason: null, account: CHOSEN };
const paid = { ...none, status: 'paid', paidKobo: SALE_KOBO } as const;
const owed = { ...none, owedKobo: SALE_KOBO };
const cancelled = { ...none, status: 'cancelled', account: null } as const;

const asPaid = { countedKobo: SALE_KOBO, badge: 'Paid', label: 'Paid', notes: '' };
const asUnpaid = { countedKobo: SALE_KOBO, badge: 'Pending', label: 'Not paid yet', notes: '' };
const asCancelled = { countedKobo: 0, badge: 'Cancelled', label: 'Cancelled', notes: '' };

const cut = { amountKobo: 6000_00, withheldKobo: 3000_00, withheldBecause: 'It was wet' };
const withheld = {
  ...none,
  withheldKobo: 3000_00,
  withholding: phrase('settlement.why.partWithheldBecause', { withheldKobo: 3000_00, reason: 'It was wet' }),
};
const asPartPaid = {
  countedKobo: 6000_00,
  badge: 'Paid in part',
  label: 'Paid in part',
  notes: '₦6,000.00 was paid. ₦3,000.00 was withheld.',
};
const byOperator = phrase('settlement.why.cancelled', { reason: 'Sold twice' });

function stuck(status: 'waiting' | 'held' | 'failed', name: string): MoneyState {
  const reason = why(name);
  return { name: status, due: { status, reason }, money: { ...owed, status, reason }, ...asUnpaid };
}

export const moneyStates: MoneyState[] = [
  { name: 'cash', cash: true, money: { ...paid, account: null }, ...asPaid },
  { name: 'not yet booked', money: { ...owed, status: 'on_its_way' }, ...asUnpaid },
  { name: 'on its way', due: { status: 'paying' }, money: { ...owed, status: 'on_its_way' }, ...asUnpaid },
  stuck('waiting', 'nextBatch'),
  stuck('held', 'overLimit'),
  stuck('failed', 'failed'),
  { name: 'paid', due: { status: 'paid', sentToId: 'chosen' }, money: paid, ...asPaid },
  {
    name: 'redirected',
    due: { status: 'paid', sentToId: 'other' },
    money: { ...paid, account: OTHER },
    ...asPaid,
  },
  {
    name: 'released in part',
    due: { ...cut, status: 'paying' },
    money: { ...withheld, status: 'on_its_way', owedKobo: 6000_00 },
    ...asUnpaid,
    countedKobo: 6000_00,
    notes: '₦6,000.00 is still to be paid. ₦3,000.00 was withheld.',
    because: 'It was wet',
  },
  {
    name: 'paid in part',
    due: { ...cut, status: 'paid' },
    money: { ...withheld, status: 'part_paid', paidKobo: 6000_00 },
    ...asPartPaid,
    because: 'It was wet',
  },
  {
    name: 'paid in part, in format 1',
    due: { status: 'paid', amountKobo: 6000_00 },
    money: {
      ...withheld,
      status: 'part_paid',
      paidKobo: 6000_00,
      withholding: phrase('settlement.why.partWithheld', { withheldKobo: 3000_00 }),
    },
    ...asPartPaid,
  },
  {
    name: 'cancelled',
    due: { status: 'cancelled', reason: byOperator },
    money: { ...cancelled, reason: byOperator },
    ...asCancelled,
  },
  {
    name: 'voided before settlement hears',
    voided: 'cancel',
    due: { status: 'held', reason: why('overLimit') },
    money: cancelled,
    ...asCancelled,
  },
  {
    name: 'voided and cancelled',
    voided: 'cancel',
    due: { status: 'cancelled', reason: why('voided') },
    money: cancelled,
    ...asCancelled,
  },
  {
    name: 'voided and still owed',
    voided: 'pay',
    due: { status: 'paying' },
    money: { ...owed, status: 'cancelled' },
    ...asCancelled,
    notes: '₦9,000.00 is still to be paid.',
  },
  {
    name: 'voided once paid',
    voided: 'cancel',
    due: { status: 'paid' },
    money: { ...paid, status: 'cancelled' },
    ...asCancelled,
    notes: '₦9,000.00 was paid.',
  },
  {
    name: 'voided cash',
    cash: true,
    voided: 'pay',
    money: { ...cancelled, paidKobo: SALE_KOBO },
    ...asCancelled,
    notes: '₦9,000.00 was paid.',
  },
];

export const wordsOf = ({ notes, because }: MoneyState): string =>
  because ? `${notes} Reason: ${because}` : notes;
