import { createHmac, randomBytes } from 'node:crypto';
import { HOUR_MS } from '@tunlo/units/time';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { type Answer, dataOf, type PaystackHttp } from './paystack-http.ts';
import { toTransfer, transferData } from './paystack-transfers.ts';
import type { Gateway, Order, SendResult } from './provider.ts';

const MOST_RECIPIENTS = 5000;

const recipientData = z.object({ recipient_code: z.string() });

/** Any bank may fail to find an account for a while. Only one that is called invalid is known to be wrong. */
function refusalOf(answer: Answer): SendResult {
  const { httpStatus, code, message } = answer;
  if (message.startsWith('Your balance is not enough')) return { result: 'lowBalance' };
  if (httpStatus === 403 || code === 'transfer_unavailable' || /third.party payouts/i.test(message))
    return { result: 'noTransfers' };
  if (/invalid.account|account (number )?is invalid/i.test(`${code} ${message}`))
    return { result: 'badAccount' };
  return /resolve/i.test(message) || httpStatus === 422
    ? { result: 'unresolved' }
    : { result: 'refused', detail: message };
}

async function transfer(
  http: PaystackHttp,
  { reference, amountKobo }: Order,
  recipient: string,
): Promise<SendResult> {
  const answer = await http.post('/transfer', {
    source: 'balance',
    amount: amountKobo,
    recipient,
    reference,
    reason: 'Tunlo payment',
  });
  if (answer.status) {
    const { data } = transferData.safeParse(answer.data);
    const made = data && toTransfer(data);
    return made && !made.outcome ? { result: 'found', transfer: made } : { result: 'taken' };
  }
  // The refusal of a duplicate advises a new reference. Following that advice would pay twice.
  return /reference/i.test(`${answer.code} ${answer.message}`) ? { result: 'taken' } : refusalOf(answer);
}

/** A transfer names a recipient that was registered first. Its code is remembered, which spares Paystack's rate limit. */
export function transferSender(http: PaystackHttp): Gateway['send'] {
  const recipients = new LRUCache<string, string>({ max: MOST_RECIPIENTS, ttl: HOUR_MS });
  // So that no account number outlives its payout in memory.
  const key = randomBytes(32);

  return async (order: Order): Promise<SendResult> => {
    const { accountName, accountNumber, bankCode } = order.to;
    const account = createHmac('sha256', key).update(`${bankCode}/${accountNumber}`).digest('base64');
    const known = recipients.get(account);
    if (known) {
      const sent = await transfer(http, order, known);
      // It may have been deleted at Paystack. The second try has the same reference, so it cannot pay twice.
      if (sent.result !== 'refused') return sent;
      recipients.delete(account);
    }
    const answer = await http.post('/transferrecipient', {
      type: 'nuban',
      name: accountName,
      account_number: accountNumber,
      bank_code: bankCode,
      currency: 'NGN',
    });
    if (!answer.status) return refusalOf(answer);
    const code = dataOf(answer, recipientData).recipient_code;
    recipients.set(account, code);
    return transfer(http, order, code);
  };
}
