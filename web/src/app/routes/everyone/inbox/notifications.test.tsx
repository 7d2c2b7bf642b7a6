import { onTestFinished, test } from 'vitest';
import { showLanguage } from '../../../../lib/language-choice.ts';
import { ada } from '../../../testing/data.fixtures.ts';
import { open, sees } from '../../../testing/open.fixtures.tsx';

test("an operator's alert is worded outside the console too, in English whatever their language", async () => {
  onTestFinished(() => showLanguage('en'));
  await showLanguage('ha');
  const at = '2027-03-01T09:00:00.000Z';
  const message = { code: 'cart.alert.disputeWaits', params: { number: 'ABCD-2345', openedAt: at } };
  const alert = {
    id: 'a',
    topic: 'alert',
    message,
    detail: null,
    link: '/dashboard/operator',
    at,
    read: true,
  } as const;
  await open(
    '/dashboard/notifications',
    { inbox: { list: () => ({ items: [alert], nextCursor: null }) } },
    { user: { ...ada, staff: 'operator', language: 'ha' } },
  );
  await sees(/sale ABCD-2345/);
});
