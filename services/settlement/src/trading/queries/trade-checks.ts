import type { Context } from '../../context.ts';
import type { TradePage } from '../../domain/reconciliation.ts';
import { checkBuyers, checkDebts, checkInvoices } from './check-invoices.ts';

/** What reconciliation checks of trading, in order. Each call does one page, inside a transaction for its snapshot. */
export const tradeChecks: ((context: Context, cursor: string | null) => Promise<TradePage>)[] = [
  checkInvoices,
  checkBuyers,
  checkDebts,
];
