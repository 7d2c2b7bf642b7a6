import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { type BankAccountSnapshot, bankAccountSnapshot } from '@tunlo/contracts/settlement/events';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type * as z from 'zod';
import { advice, headline, links, type News } from './news.ts';
import type { Content } from './send.ts';
import { type Subject, subjects } from './subjects.ts';

/** What is kept of a bank account. Format 1 kept neither its owner nor its name. */
export const accountState = bankAccountSnapshot
  .omit({ preferred: true })
  .partial({ userId: true, bankName: true, lastDigits: true });
export type AccountState = z.infer<typeof accountState>;

/** Becoming the preferred one is no news. Coming back after being deleted is. */
export function bankAccountNews(before: AccountState | null, account: BankAccountSnapshot): News[] {
  const { id, version, userId, bankName, lastDigits, deleted } = account;
  if (before?.deleted === deleted) return [];
  const message = headline(deleted ? 'accountDeleted' : 'accountAdded', { bankName, lastDigits });
  return [
    {
      userId,
      key: `account:${id}:${version}`,
      topic: 'account',
      message,
      detail: advice('notYou'),
      link: links.payment,
      isWarning: true,
    },
  ];
}

/** `before` is the latest that was known of the agent, which need not be the version just before. */
export function agentNews(before: AgentSnapshot | null, agent: AgentSnapshot): News[] {
  const news: News[] = [];
  function add(message: Phrase, detail: Phrase | null, link: string, subject?: Subject): void {
    const key = `${message.code}:${agent.version}`;
    news.push({ userId: agent.id, key, topic: 'account', message, detail, link, subject });
  }
  const standing = subjects.standing(agent);
  if (!before)
    add(headline('agentRegistered', agent.place), advice('sellersCanChoose'), links.pending, standing);
  if (agent.verified && !before?.verified) add(headline('agentVerified'), null, links.pending);
  const { state } = agent.place;
  if (agent.movedFrom && state !== before?.place.state)
    add(headline('agentMoving', { state, movedFrom: agent.movedFrom }), null, links.pending);
  if (before?.movedFrom && !agent.movedFrom) add(headline('agentMoved', { state }), null, links.pending);
  if (agent.suspended && !before?.suspended)
    add(headline('agentSuspended'), advice('contactUs'), links.contact, standing);
  if (!agent.suspended && before?.suspended)
    add(headline('agentReinstated'), advice('sellersCanChoose'), links.pending, standing);
  return news;
}

export function newPhoneWarning(phone: string): Content {
  return {
    kind: 'news',
    message: phrase('notification.mail.newPhone', { lastDigits: phone.slice(-4) }),
    detail: phrase('notification.mail.newPhoneAdvice'),
    link: links.changePassword,
  };
}
