import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { links, type News } from '../domain/news.ts';
import { NEWS_LIFE_MS } from '../domain/send.ts';
import { enqueue } from '../sending/enqueue.ts';
import { notify } from '../sending/notify.ts';

export function onOperatorAlerted(context: Context): Consumer {
  const { alerts, contacts } = context.store;
  return on(OperatorAlerted, async ({ key, alert }, transaction, { at }) => {
    if (!(await alerts.add(key))) return;
    const news = (await contacts.operatorIds()).map(
      (userId): News => ({
        userId,
        key: `alert:${key}`,
        topic: 'alert',
        message: alert,
        detail: null,
        link: links.operator,
      }),
    );
    await notify(context, transaction, news, { at });
    const expiresAt = addMs(at, NEWS_LIFE_MS);
    await enqueue(context, transaction, {
      channel: 'email',
      userId: null,
      expiresAt,
      content: { kind: 'alert', alert },
    });
  });
}
