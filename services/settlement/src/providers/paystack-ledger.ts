import type { Page } from '@tunlo/contracts/page';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { dataOf, type PaystackHttp, rowsOf } from './paystack-http.ts';
import type { BalanceChange } from './provider.ts';

const PER_PAGE = 100;
const LONGEST_REASON = 200;

const ledgerRow = z.object({
  id: z.union([z.int(), z.string()]),
  currency: z.literal('NGN').optional(),
  difference: z.int(),
  reason: z.string().nullish(),
  model_responsible: z.string().nullish(),
  createdAt: z.string().pipe(z.coerce.date()),
});

/** Rows that arrive meanwhile push others onto the next page, so one may be listed twice. */
export async function listBalanceChanges(
  http: PaystackHttp,
  from: Instant,
  cursor: string | null,
): Promise<Page<BalanceChange>> {
  const page = cursor ?? '1';
  const answer = await http.get('/balance/ledger', { perPage: String(PER_PAGE), page, from });
  const items = rowsOf(answer, ledgerRow).map(
    (row): BalanceChange => ({
      id: String(row.id),
      at: row.createdAt.toISOString(),
      amountKobo: row.difference,
      reason: (row.reason ?? '').slice(0, LONGEST_REASON),
      isTransfer: /^transfer/i.test(row.model_responsible ?? ''),
    }),
  );
  const isFull = dataOf(answer, z.array(z.unknown())).length >= PER_PAGE;
  return {
    items: items.filter(({ at }) => at >= from),
    nextCursor: isFull ? String(Number(page) + 1) : null,
  };
}
