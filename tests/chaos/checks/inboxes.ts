import { sumOf } from '@tunlo/units/money';
import type { Journal } from '../journal.ts';
import { indexBy } from './compare.ts';
import type { Evidence, Finding, InboxReading } from './evidence.ts';

type Range = [least: number, most: number];

const exactly = (count: number): Range => [count, count];

/** A transfer that was reversed may have been told as paid first, or not. Its retries' reversals are not told. */
function newsDueTo(userId: string, journal: Journal, { transfers }: Evidence): Record<string, Range> {
  const sold = exactly(journal.sales.filter(({ sellerId }) => sellerId === userId).length);
  const bought = exactly(journal.sales.filter(({ agentId }) => agentId === userId).length);
  const theirs = transfers.filter((transfer) => transfer.account_number === journal.accounts.get(userId));
  const paid = theirs.filter(({ status }) => status === 'success').length;
  return {
    ...{ binSent: sold, binWeighed: sold, sold, delivered: sold },
    ...{ binArrived: bought, bought },
    loadReceived: exactly(journal.loads.filter((agentId) => agentId === userId).length),
    paid: [paid, theirs.length],
    payoutFailed: [Math.min(1, theirs.length - paid), theirs.length - paid],
  };
}

function twins({ userId, notifications }: InboxReading): string[] {
  const told = notifications.map(
    ({ message, link, at }) => `${JSON.stringify(message)} at ${at} for ${link}`,
  );
  return told
    .filter((each, index) => told.indexOf(each) < index)
    .map((each) => `${userId} has twice ${each}`);
}

/** The same event told twice leaves twins. The same fact announced twice shows only in the count. */
export function toldExactlyOnce(journal: Journal, evidence: Evidence): Finding {
  function miscounts({ userId, notifications }: InboxReading): string[] {
    const withCode = indexBy(notifications, ({ message }) => message.code);
    return Object.entries(newsDueTo(userId, journal, evidence)).flatMap(([news, [least, most]]) => {
      const { length } = withCode(`notification.news.${news}`);
      const due = least === most ? least : `${least} to ${most}`;
      return length >= least && length <= most ? [] : `${userId} has ${length} of "${news}", not ${due}`;
    });
  }

  const { inboxes } = evidence;
  const count = sumOf(inboxes, ({ notifications }) => notifications.length);
  return {
    checked: `${count} notifications in ${inboxes.length} inboxes`,
    violations: inboxes.flatMap((inbox) => [...twins(inbox), ...miscounts(inbox)]),
  };
}
