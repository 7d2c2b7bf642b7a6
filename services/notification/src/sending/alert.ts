import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Rate } from '@tunlo/service-kit/throttle';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Phrase } from '@tunlo/units/phrase';
import { addMs, DAY_MS, HOUR_MS, type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { links, type News, sendOf } from '../domain/news.ts';
import type { NewSend } from '../domain/send.ts';
import type { Subject } from '../domain/subjects.ts';
import { enqueue } from './enqueue.ts';
import { notify } from './notify.ts';

const MAIL_LIFE_MS = 7 * DAY_MS;

/** Of one kind. The rest are gathered into digests, of which the first few go soon and the later ones seldom. */
const mailedSingly: Rate = { name: 'alerts', most: 3, windowMs: HOUR_MS };
const earlyDigests: Rate = { name: 'digests', most: 2, windowMs: HOUR_MS };
const EARLY_DIGEST_MS = MINUTE_MS;
const LATE_DIGEST_MS = 30 * MINUTE_MS;

/** `subject` is for an alert that is no longer worth sending once its cause is mended. */
type Alert = { key: string; alert: Phrase; at: Instant; by?: Channel; subject?: Subject };

/** An alert's kind is its phrase. One that joins a waiting digest needs no send of its own. */
async function mailsFor({ store, throttle }: Context, { alert, at, subject }: Alert): Promise<NewSend[]> {
  const mail = { channel: 'email', userId: null, at, expiresAt: addMs(at, MAIL_LIFE_MS) } as const;
  if (await throttle.allows(mailedSingly, alert.code, at))
    return [{ ...mail, subject, content: { kind: 'alert', alert } }];
  if (await store.sends.joinDigest(alert)) return [];
  const waitMs = (await throttle.allows(earlyDigests, alert.code, at)) ? EARLY_DIGEST_MS : LATE_DIGEST_MS;
  return [{ ...mail, waitMs, content: { kind: 'digest', alerts: [alert] } }];
}

/** Puts an alert in every operator's inbox, once for each key, and mails their shared address or texts each of them. */
export async function alertOperators(
  context: Context,
  transaction: Transaction,
  raised: Alert,
): Promise<void> {
  const { key, alert, at, by = 'email', subject } = raised;
  if (!(await context.store.alerts.add(key))) return;
  const news = (await context.store.contacts.operatorIds()).map(
    (userId): News => ({
      userId,
      key: `alert:${key}`,
      topic: 'alert',
      message: alert,
      detail: null,
      link: links.operator,
      subject,
    }),
  );
  await notify(context, transaction, news, { at });
  const sends = by === 'sms' ? news.map((each) => sendOf(each, by, at)) : await mailsFor(context, raised);
  await enqueue(context, transaction, ...sends);
}
