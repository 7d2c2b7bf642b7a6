import { OperatorActed } from '@tunlo/contracts/operator-events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { phrase } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';

export function onOperatorActed({ audit }: Context): Consumer {
  return on(OperatorActed, async ({ staffId, action, subject, details }, transaction, { id, at }) => {
    await audit.append({ id, at, staffId, subject, action: phrase(action, details) });
    transaction.invalidate('operator', 'staff');
  });
}
