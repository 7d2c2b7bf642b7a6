import type { FastifyError, FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod';
import type { FaultSwitch } from '../faults.ts';
import type { Table } from '../table.ts';
import { holderOf, type Recipient, recipientFor } from './accounts.ts';
import { BANK_ROWS } from './banks.ts';
import { pageOf } from './cursor.ts';
import type { Float } from './float.ts';
import { enforceLimits } from './limits.ts';
import { PaystackRefusal } from './refusal.ts';

export interface Paystack {
  secretKey: string;
  float: Float;
  recipients: Table<Recipient>;
  faults: FaultSwitch;
}

const pageSize = z.coerce.number().int().min(1).default(50);
const account = z.object({ account_number: z.string(), bank_code: z.string().min(1) });
const newRecipient = account.extend({
  type: z.literal('nuban'),
  name: z.string().min(1),
  currency: z.literal('NGN').optional(),
});
const newTransfer = z.object({
  source: z.literal('balance'),
  amount: z.int().positive(),
  recipient: z.string(),
  reference: z.string().regex(/^[a-z0-9_-]{16,50}$/, 'must be 16 to 50 of a-z, 0-9, _ and -'),
  reason: z.string().default(''),
});
const transferFilter = z.object({
  status: z.string().default('pending'),
  from: z.coerce.date().optional(),
  to: z.coerce.date().optional(),
  per_page: pageSize,
  next: z.string().optional(),
});
const ledgerFilter = transferFilter
  .pick({ from: true, to: true })
  .extend({ perPage: pageSize, page: z.coerce.number().int().min(1).default(1) });

function isWithin({ createdAt }: { createdAt: string }, { from, to }: { from?: Date; to?: Date }): boolean {
  const at = new Date(createdAt);
  return !(from && at < from) && !(to && at > to);
}

const taken = (message: string, data: unknown): object => ({ status: true, message, data });

const badGateway = (reply: FastifyReply): FastifyReply =>
  reply.code(502).type('text/html').send('<html><body><h1>502 Bad Gateway</h1></body></html>');

export function servePaystack(app: FastifyInstance, paystack: Paystack): void {
  app.register(async (api) => {
    api.addHook('onRequest', async (request) => {
      const isRevoked = paystack.faults.current().transfer === 'bad-key';
      if (isRevoked || request.headers.authorization !== `Bearer ${paystack.secretKey}`) {
        throw new PaystackRefusal(401, 'invalid_Key', 'Invalid key');
      }
    });
    api.setErrorHandler((error: FastifyError, _request, reply) => {
      const { statusCode, code, message } =
        error instanceof z.ZodError
          ? new PaystackRefusal(400, 'invalid_params', z.prettifyError(error))
          : error;
      return reply.code(statusCode ?? 500).send({ status: false, message, type: 'validation_error', code });
    });
    await enforceLimits(api, paystack.faults);
    serveBanks(api, paystack);
    api.register(async (transfers) => {
      obeyTransferFaults(transfers, paystack);
      serveSending(transfers, paystack);
      serveHistory(transfers, paystack);
    });
  });
}

function serveBanks(api: FastifyInstance, { faults }: Paystack): void {
  api.get('/bank', (request) => {
    const { perPage, next } = z
      .object({ perPage: pageSize, next: z.string().optional() })
      .parse(request.query);
    return { status: true, message: 'Banks retrieved', ...pageOf(BANK_ROWS, perPage, next) };
  });

  api.get('/bank/resolve', (request, reply) => {
    const fault = faults.current().lookup;
    if (fault === 'down') return badGateway(reply);
    if (fault === 'quota') {
      throw new PaystackRefusal(429, 'unknown', 'Test mode daily limit of 3 live bank resolves exceeded.');
    }
    const { account_number } = account.parse(request.query);
    return taken('Account number resolved', { account_number, account_name: holderOf(account_number) });
  });
}

function obeyTransferFaults(api: FastifyInstance, { faults }: Paystack): void {
  api.addHook('onRequest', async (_request, reply) => {
    const fault = faults.current().transfer;
    if (fault === 'rate-limit') {
      reply.header('x-ratelimit-reset', '1');
      throw new PaystackRefusal(429, 'rate_limited', 'Too many requests');
    }
    return fault === 'down' ? badGateway(reply) : undefined;
  });
}

function serveSending(api: FastifyInstance, { float, recipients, faults }: Paystack): void {
  api.post('/transferrecipient', (request, reply) => {
    const { name, account_number, bank_code } = newRecipient.parse(request.body);
    const recipient = recipientFor(name, account_number, bank_code);
    const known = recipients.get(recipient.recipient_code);
    if (!known) recipients.put(recipient.recipient_code, recipient);
    return reply.code(known ? 200 : 201).send(taken('Transfer recipient created', known ?? recipient));
  });

  api.post('/transfer', (request, reply) => {
    const { reference, amount, reason, recipient: code } = newTransfer.parse(request.body);
    const recipient = recipients.get(code);
    if (!recipient)
      throw new PaystackRefusal(400, 'invalid_transfer_recipient', 'Recipient specified is invalid');
    const fault = faults.current().transfer;
    const { transfer_code, status } = float.send({ reference, amount, reason, recipient }, fault);
    if (fault === 'lose-reply') {
      reply.hijack();
      request.socket.destroy();
      return reply;
    }
    return taken('Transfer has been queued', {
      transfer_code,
      reference,
      status,
      amount,
      recipient: recipient.id,
    });
  });
}

function serveHistory(api: FastifyInstance, { float }: Paystack): void {
  api.get<{ Params: { reference: string } }>('/transfer/verify/:reference', (request) => {
    const transfer = float.find(request.params.reference);
    if (!transfer) throw new PaystackRefusal(404, 'not_found', 'Transfer not found');
    return taken('Transfer retrieved', transfer);
  });

  api.get('/transfer', (request) => {
    const { status, per_page, next, ...span } = transferFilter.parse(request.query);
    const rows = float
      .transfers()
      .filter((transfer) => transfer.status === status && isWithin(transfer, span));
    return { status: true, message: 'Transfers retrieved', ...pageOf(rows, per_page, next) };
  });

  api.get('/balance/ledger', (request) => {
    const { perPage, page, ...span } = ledgerFilter.parse(request.query);
    const rows = float.ledger().filter((row) => isWithin(row, span));
    const meta = { total: rows.length, perPage, page, pageCount: Math.ceil(rows.length / perPage) };
    return { ...taken('Balance ledger retrieved', rows.slice((page - 1) * perPage, page * perPage)), meta };
  });

  api.get('/balance', () => taken('Balances retrieved', [{ currency: 'NGN', balance: float.balanceKobo() }]));
}
