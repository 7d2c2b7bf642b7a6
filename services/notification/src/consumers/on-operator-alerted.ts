import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { alertOperators } from '../sending/alert.ts';

export function onOperatorAlerted(context: Context): Consumer {
  return on(OperatorAlerted, ({ key, alert }, transaction, { at }) =>
    alertOperators(context, transaction, { key, alert, at }),
  );
}
