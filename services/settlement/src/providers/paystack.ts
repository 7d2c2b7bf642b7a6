import * as z from 'zod';
import { listBanks } from './paystack-banks.ts';
import {
  connectToPaystack,
  dataOf,
  isUnknownAccount,
  type PaystackOptions,
  rowsOf,
} from './paystack-http.ts';
import { listBalanceChanges } from './paystack-ledger.ts';
import { transferSender } from './paystack-sending.ts';
import { listTransfers, toTransfer, transferData } from './paystack-transfers.ts';
import { readWebhook, tryWebhook } from './paystack-webhooks.ts';
import { type Gateway, type Provider, ProviderUnavailable } from './provider.ts';

const nairaBalance = z.object({ currency: z.literal('NGN'), balance: z.int() });

function paystackGateway(options: PaystackOptions): Gateway {
  const http = connectToPaystack(options);
  return {
    isTest: options.secretKey.startsWith('sk_test_'),
    now: async () => (await http.get('/balance')).sentAt,
    tryWebhook: (url) => tryWebhook(options, url),
    close: http.close,
    banks: () => listBanks(http),
    send: transferSender(http),
    list: (filter, cursor) => listTransfers(http, filter, cursor),
    balanceChanges: (from, cursor) => listBalanceChanges(http, from, cursor),
    readWebhook: (body, signature) => readWebhook(options.secretKey, body, signature),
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
      const [naira] = rowsOf(await http.get('/balance'), nairaBalance);
      if (!naira) throw new ProviderUnavailable('Paystack has no balance in naira');
      return naira.balance;
    },
  };
}

export function paystackProvider(options: PaystackOptions): Provider {
  return { name: 'paystack', gateway: paystackGateway(options) };
}
