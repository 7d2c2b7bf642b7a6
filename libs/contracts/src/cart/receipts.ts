import type { Instant } from '@tunlo/units/time';
import type { BusinessDetails } from '../settlement/business.ts';
import type { AccountName } from './bin.ts';
import type { AwardStanding, Standing } from './money.ts';
import type { Payment, Sale, SaleLine } from './sale.ts';

/** In three words. `money` has the whole account. */
export type ReceiptStatus = 'paid' | 'unpaid' | 'voided';

/** What anyone who holds a receipt's link may know. It names no person and no place. */
export type PublicReceipt = {
  number: string;
  soldAt: Instant;
  status: ReceiptStatus;
  /** The seller's. */
  money: Standing;
  lines: SaleLine[];
  weightGrams: number;
  totalKobo: number;
  /** Who bought the goods, as the business describes itself today. Left out until it has. */
  business?: BusinessDetails;
};

export type StatementRow = PublicReceipt & {
  method: Payment['method'];
  /** The seller's, if they have any. */
  awards?: AwardStanding[];
};

/** For those who have a part in the sale. It is made to be handed on, so it holds no phone number. */
export type SaleReceipt = StatementRow & {
  /** With the number, it opens the public receipt. */
  key: string;
  walkIn: boolean;
  sellerName: string | null;
  agentName: string | null;
  place: Sale['place'];
  account: AccountName | null;
};
