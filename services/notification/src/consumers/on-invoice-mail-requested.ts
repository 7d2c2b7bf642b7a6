import { InvoiceMailRequested } from '@tunlo/contracts/settlement/selling-events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs, DAY_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { enqueue } from '../sending/enqueue.ts';

const MAIL_LIFE_MS = 7 * DAY_MS;

export function onInvoiceMailRequested(context: Context): Consumer {
  return on(InvoiceMailRequested, (letter, transaction, { at }) =>
    enqueue(context, transaction, {
      channel: 'email',
      userId: null,
      expiresAt: addMs(at, MAIL_LIFE_MS),
      content: { kind: 'invoice', ...letter },
    }),
  );
}
