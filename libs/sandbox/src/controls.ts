import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { type FaultSwitch, type Faults, faultsSchema } from './faults.ts';
import type { Mailbox, Message } from './mailbox.ts';
import { renderPage } from './page.ts';
import type { Float, TransferStatus } from './paystack/float.ts';

export interface TransferRow {
  reference: string;
  account_number: string;
  amount: number;
  status: TransferStatus;
}

/** What a test or a script may see and change. Lists are newest first. */
export interface Controls {
  messages(to?: string): Message[];
  transfers(): TransferRow[];
  setFaults(changes: Partial<Faults>): void;
  setBalance(balanceKobo: number): void;
}

export function serveControls(
  app: FastifyInstance,
  mailbox: Mailbox,
  float: Float,
  faults: FaultSwitch,
  hasKeypad: boolean,
): Controls {
  const controls: Controls = {
    messages: mailbox.messages,
    setBalance: float.setBalance,
    transfers: () =>
      float.transfers().map(({ reference, recipient, amount, status }) => ({
        reference,
        account_number: recipient.details.account_number,
        amount,
        status,
      })),
    setFaults(changes) {
      faults.set(changes);
      if (faults.current().transfer !== 'slow') float.finishSlowTransfers();
    },
  };

  app.get('/', (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .send(renderPage(mailbox.messages(), float.transfers(), faults.current(), hasKeypad)),
  );
  app.get('/messages', (request) =>
    controls.messages(z.object({ to: z.string().optional() }).parse(request.query).to),
  );
  app.get('/transfers', controls.transfers);
  app.get('/faults', faults.current);
  app.put('/faults', (request) => {
    controls.setFaults(faultsSchema.partial().parse(request.body));
    return faults.current();
  });
  app.put('/float', (request) => {
    controls.setBalance(z.object({ balance: z.int().min(0) }).parse(request.body).balance);
    return { balance: float.balanceKobo() };
  });
  return controls;
}
