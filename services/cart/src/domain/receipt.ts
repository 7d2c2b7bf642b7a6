import type { PublicReceipt, ReceiptStatus, StatementRow } from '@tunlo/contracts/cart/receipts';
import type { SoldBin } from './bin.ts';
import { moneyOf, type Payments, sumsOnly } from './money.ts';
import { allPaid, moneySeenBy } from './view.ts';

function statusOf({ status, sale }: SoldBin, { dues }: Payments): ReceiptStatus {
  if (status === 'voided') return 'voided';
  return allPaid(sale, 'seller', dues) ? 'paid' : 'unpaid';
}

/** Field by field, so that nothing added to a sale becomes public by itself. */
export function publicReceiptOf(bin: SoldBin, payments: Payments): PublicReceipt {
  const { number, soldAt, weightGrams, totalKobo } = bin.sale;
  const lines = bin.sale.lines.map(({ storageKoboPerKg: _, ...line }) => line);
  const money = sumsOnly(moneyOf(bin, payments).seller);
  return { number, soldAt, status: statusOf(bin, payments), money, lines, weightGrams, totalKobo };
}

/** As its seller may see it. */
export function statementRowOf(bin: SoldBin, payments: Payments): StatementRow {
  const { seller: money, awards } = moneySeenBy(bin, ['seller'], payments);
  return {
    ...publicReceiptOf(bin, payments),
    money,
    method: bin.sale.payment.method,
    ...(awards && { awards }),
  };
}
