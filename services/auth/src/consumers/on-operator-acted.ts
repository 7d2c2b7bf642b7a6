import { OperatorActed } from '@tunlo/contracts/operator-events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { phrase } from '@tunlo/units/phrase';
import type { Parts } from '../parts.ts';

export function onOperatorActed({ audit }: Parts): Consumer {
  return on(OperatorActed, async ({ staffId, action, subject, details }, transaction, { id, at }) => {
    await audit.append({ id, at, staffId, subject, action: phrase(action, details) });
    transaction.nudge('operator', 'staff');
  });
}
