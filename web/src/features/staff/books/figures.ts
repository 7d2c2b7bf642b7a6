import type { Days } from '@tunlo/contracts/days';
import { accountingApi } from '@tunlo/contracts/settlement/accounting-api';
import { accountsOf, type EntryKind, type LedgerAccount } from '@tunlo/contracts/settlement/chart';
import { consolePath } from '../paths.ts';

/** A figure of the books: the entries that make it, and how it is shown. */
export interface Figure {
  label: string;
  accounts: readonly LedgerAccount[];
  /** The side that makes it larger. */
  side: 'debit' | 'credit';
  kinds?: readonly EntryKind[];
  /** Null for what names no material. */
  productId?: string | null;
}

const NO_MATERIAL = 'none';

export const PROFIT = { accounts: accountsOf('revenue', 'costOfGoods', 'expense'), side: 'credit' } as const;
export const MARGIN = { accounts: accountsOf('revenue', 'costOfGoods'), side: 'credit' } as const;

export function queryOf(values: Record<string, string | null | undefined>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}

export function entriesPath(figure: Figure, { from, to }: { from?: string | null; to?: Days['to'] }): string {
  const { label, side, accounts, kinds, productId } = figure;
  const product = productId === null ? NO_MATERIAL : productId;
  const query = queryOf({ label, side, accounts: accounts.join(), kinds: kinds?.join(), product, from, to });
  return `${consolePath('books', 'entries')}?${query}`;
}

/** Null where the address is not one that `entriesPath` made. */
export function readFigure(params: URLSearchParams): Figure | null {
  const product = params.get('product') ?? undefined;
  const { data } = accountingApi.entries.input.safeParse({
    accounts: params.get('accounts')?.split(','),
    kinds: params.get('kinds')?.split(','),
    productId: product === NO_MATERIAL ? null : product,
  });
  if (!data) return null;
  const { accounts, kinds, productId } = data;
  const side = params.get('side') === 'credit' ? 'credit' : 'debit';
  return { label: params.get('label') ?? '', side, accounts, kinds, productId };
}

/** What an entry adds to a figure. One between two of its accounts adds nothing. */
export function shareKobo(
  { accounts, side }: Figure,
  entry: { debit: LedgerAccount; credit: LedgerAccount; amountKobo: number },
): number {
  const on = (which: Figure['side']): number => (accounts.includes(entry[which]) ? entry.amountKobo : 0);
  return on(side) - on(side === 'debit' ? 'credit' : 'debit');
}
