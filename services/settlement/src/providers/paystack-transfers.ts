import type { Page } from '@tunlo/contracts/page';
import * as z from 'zod';
import type { Transfer } from '../domain/differences.ts';
import type { PayoutOutcome, UnpaidCause } from '../domain/payout.ts';
import { type PaystackHttp, rowsOf } from './paystack-http.ts';
import type { TransferFilter } from './provider.ts';

const LONGEST_DETAIL = 60;

const UNPAID_CAUSES = new Map<string, UnpaidCause>([
  ['failed', 'failed'],
  ['reversed', 'reversed'],
  ['abandoned', 'stopped'],
  ['blocked', 'stopped'],
  ['rejected', 'stopped'],
]);

/** Paystack lists one status at a time. They are in the order of a transfer's life, so none slips between lists. */
const STATUSES = ['otp', 'received', 'pending', 'success', ...UNPAID_CAUSES.keys()];

export const transferData = z.object({
  reference: z.string(),
  amount: z.int(),
  status: z.string(),
  fee_charged: z.int().min(0).nullish(),
  gateway_response: z.string().nullish().catch(null),
});
type TransferData = z.output<typeof transferData>;

function outcomeOf({ status, fee_charged, gateway_response }: TransferData): PayoutOutcome | null {
  if (status === 'success') return { kind: 'paid', feeKobo: fee_charged ?? 0 };
  const cause = UNPAID_CAUSES.get(status);
  // The bank's words travel in events, which must not hold an account number.
  const detail = gateway_response?.replace(/\d{6,}/g, '***').slice(0, LONGEST_DETAIL);
  return cause ? { kind: 'unpaid', cause, detail } : null;
}

export function toTransfer(data: TransferData): Transfer {
  return {
    reference: data.reference,
    amountKobo: data.amount,
    outcome: outcomeOf(data),
    needsCode: data.status === 'otp',
  };
}

export async function listTransfers(
  http: PaystackHttp,
  { only, from }: TransferFilter,
  cursor: string | null,
): Promise<Page<Transfer>> {
  const statuses = only ? [only] : STATUSES;
  const [status = statuses[0] ?? '', next] = cursor?.split(' ') ?? [];
  const answer = await http.get('/transfer', {
    use_cursor: 'true',
    per_page: '100',
    status,
    ...(from && { from }),
    ...(next && { next }),
  });
  const items = rowsOf(answer, transferData).map(toTransfer);
  const nextStatus = statuses[statuses.indexOf(status) + 1] ?? null;
  return { items, nextCursor: answer.meta?.next ? `${status} ${answer.meta.next}` : nextStatus };
}
