import type { PublicReceipt, ReceiptStatus, StatementRow } from '@tunlo/contracts/cart/receipts';
import type { SoldBin } from './bin.ts';
import { allPaid, type ViewContext } from './view.ts';

type Dues = ViewContext['dues'];

function statusOf({ status, sale }: SoldBin, dues: Dues): ReceiptStatus {
  if (status === 'voided') return 'voided';
  return allPaid(sale, 'seller', dues) ? 'paid' : 'unpaid';
}

/** Field by field, so that nothing added to a sale becomes public by itself. */
export function publicReceiptOf(bin: SoldBin, dues: Dues): PublicReceipt {
  const { number, soldAt, lines, weightGrams, totalKobo } = bin.sale;
  return { number, soldAt, status: statusOf(bin, dues), lines, weightGrams, totalKobo };
}

export function statementRowOf(bin: SoldBin, dues: Dues): StatementRow {
  return { ...publicReceiptOf(bin, dues), method: bin.sale.payment.method };
}
