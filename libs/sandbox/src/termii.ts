import { randomInt } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { FaultSwitch, Faults } from './faults.ts';
import type { Mailbox } from './mailbox.ts';

const keyed = z.object({ api_key: z.string() });

const smsSchema = z.object({
  to: z.string().regex(/^[1-9]\d{9,14}$/, 'must be an international number with no plus'),
  from: z.string().min(3).max(11),
  sms: z.string().min(1),
  type: z.literal('plain'),
  channel: z.enum(['dnd', 'generic']),
});

/** The account's own sender id. It may send as any other too. */
const SENDER_ID = 'Tunlo';
const WALLET_NAIRA = 50_000;

const SEND_REFUSALS: Partial<Record<Faults['sms'], string>> = {
  'empty-wallet': 'Insufficient balance',
  'bad-sender': 'Invalid Sender Id',
  'no-route': 'This route is not configured on your account',
};

export function serveTermii(
  app: FastifyInstance,
  apiKey: string,
  mailbox: Mailbox,
  faults: FaultSwitch,
): void {
  const fault = (): Faults['sms'] => faults.current().sms;

  async function preHandler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (fault() === 'down') return reply.code(503).send('Service Unavailable');
    const isOurs = keyed.parse(request.body ?? request.query).api_key === apiKey && fault() !== 'bad-key';
    return isOurs ? undefined : reply.code(401).send({ message: 'Invalid API key' });
  }

  app.get('/api/get-balance', { preHandler }, () => ({
    balance: fault() === 'empty-wallet' ? 0 : WALLET_NAIRA,
    currency: 'NGN',
  }));
  app.get('/api/sender-id', { preHandler }, () => ({
    content: [{ sender_id: SENDER_ID, status: fault() === 'bad-sender' ? 'pending' : 'active' }],
  }));
  app.post('/api/sms/send', { preHandler }, (request, reply) => {
    const sms = smsSchema.parse(request.body);
    const message = SEND_REFUSALS[fault()];
    if (message) return reply.code(400).send({ message });
    mailbox.deliver({ channel: 'sms', to: sms.to, text: sms.sms });
    // Written by hand because the id is a bare number, too long for JavaScript.
    const messageId = `30${Date.now()}${randomInt(1e9, 1e10)}`;
    return reply
      .type('application/json')
      .send(`{"code":"ok","message_id":${messageId},"message":"Successfully Sent"}`);
  });
}
