import { randomInt } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { FaultSwitch } from './faults.ts';
import type { Mailbox } from './mailbox.ts';

const smsSchema = z.object({
  api_key: z.string(),
  to: z.string().regex(/^[1-9]\d{9,14}$/, 'must be an international number with no plus'),
  from: z.string().min(3).max(11),
  sms: z.string().min(1),
  type: z.literal('plain'),
  channel: z.enum(['dnd', 'generic']),
});

export function serveTermii(
  app: FastifyInstance,
  apiKey: string,
  mailbox: Mailbox,
  faults: FaultSwitch,
): void {
  app.post('/api/sms/send', (request, reply) => {
    if (faults.current().sms === 'down') return reply.code(503).send('Service Unavailable');
    const sms = smsSchema.parse(request.body);
    if (sms.api_key !== apiKey) return reply.code(401).send({ message: 'Invalid API key' });
    mailbox.deliver({ channel: 'sms', to: sms.to, text: sms.sms });
    // Written by hand because the id is a bare number, too long for JavaScript.
    const messageId = `30${Date.now()}${randomInt(1e9, 1e10)}`;
    return reply
      .type('application/json')
      .send(`{"code":"ok","message_id":${messageId},"message":"Successfully Sent"}`);
  });
}
