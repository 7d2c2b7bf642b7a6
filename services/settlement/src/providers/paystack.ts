import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Page } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import * as z from 'zod';
import type { Transfer } from '../domain/differences.ts';
import type { PayoutOutcome, UnpaidCause } from '../domain/payout.ts';
import { listBanks } from './paystack-banks.ts';
import {
  connectToPaystack,
  dataOf,
  isUnknownAccount,
  type PaystackHttp,
  type PaystackOptions,
} from './paystack-http.ts';
import { transferSender } from './paystack-sending.ts';
import { type Gateway, type Provider, ProviderUnavailable, type TransferFilter } from './provider.ts';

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

const transferData = z.object({
  reference: z.string(),
  amount: z.int(),
  status: z.string(),
  fee_charged: z.int().min(0).nullish(),
  gateway_response: z.string().nullish().catch(null),
});
type TransferData = z.output<typeof transferData>;

const webhookEvent = z.object({ event: z.string().startsWith('transfer.'), data: transferData });

function outcomeOf({ status, fee_charged, gateway_response }: TransferData): PayoutOutcome | null {
  if (status === 'success') return { kind: 'paid', feeKobo: fee_charged ?? 0 };
  const cause = UNPAID_CAUSES.get(status);
  // The bank's words travel in events, which must not hold an account number.
  const detail = gateway_response?.replace(/\d{6,}/g, '***').slice(0, LONGEST_DETAIL);
  return cause ? { kind: 'unpaid', cause, detail } : null;
}

function toTransfer(data: TransferData): Transfer {
  return {
    reference: data.reference,
    amountKobo: data.amount,
    outcome: outcomeOf(data),
    needsCode: data.status === 'otp',
  };
}

async function list(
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
  const items = dataOf(answer, z.array(transferData)).map(toTransfer);
  const nextStatus = statuses[statuses.indexOf(status) + 1] ?? null;
  return { items, nextCursor: answer.meta?.next ? `${status} ${answer.meta.next}` : nextStatus };
}

function readWebhook(secretKey: string, body: string, signature: string): Transfer | null {
  const expected = Buffer.from(createHmac('sha512', secretKey).update(body).digest('hex'));
  const given = Buffer.from(signature);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) throw refuse('badSignature');
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    throw refuseCommonly('malformed');
  }
  const known = webhookEvent.safeParse(json);
  return known.success ? toTransfer(known.data.data) : null;
}

function gatewayOver(http: PaystackHttp, secretKey: string): Gateway {
  return {
    close: http.close,
    banks: () => listBanks(http),
    send: transferSender(http),
    list: (filter, cursor) => list(http, filter, cursor),
    readWebhook: (body, signature) => readWebhook(secretKey, body, signature),
    async holderOf({ accountNumber, bankCode }) {
      const answer = await http.get('/bank/resolve', { account_number: accountNumber, bank_code: bankCode });
      if (isUnknownAccount(answer)) return { found: false };
      return {
        found: true,
        accountName: dataOf(answer, z.object({ account_name: z.string() })).account_name,
      };
    },
    async find(reference) {
      const answer = await http.get(`/transfer/verify/${encodeURIComponent(reference)}`);
      return answer.httpStatus === 404 ? null : toTransfer(dataOf(answer, transferData));
    },
    async balanceKobo() {
      const balances = dataOf(
        await http.get('/balance'),
        z.array(z.object({ currency: z.string(), balance: z.int() })),
      );
      const naira = balances.find(({ currency }) => currency === 'NGN');
      if (!naira) throw new ProviderUnavailable('Paystack has no balance in naira');
      return naira.balance;
    },
  };
}

export function paystackProvider(options: PaystackOptions): Provider {
  return { name: 'paystack', gateway: gatewayOver(connectToPaystack(options), options.secretKey) };
}
