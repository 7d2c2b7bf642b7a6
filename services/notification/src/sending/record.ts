import { WalkInCodeSent } from '@tunlo/contracts/notification/events';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import { addMs, lagosDay } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { budgetWarning } from '../domain/budget.ts';
import { gradeOf, retryDelayMs } from '../domain/send.ts';
import { smsBudget } from '../queries/sms-usage.ts';
import type { Counted } from '../store/sms-days.ts';
import { noteAcceptance, noteRefusal } from './account-refusals.ts';
import { alertOperators } from './alert.ts';
import type { Attempt } from './attempt.ts';

/** Someone is at a screen that must not say that a code has left until it has. */
async function announce({ store, transact }: Context, { send, outcome }: Attempt): Promise<void> {
  const { content, userId, expiresAt } = send;
  const sent = outcome.status === 'sent';
  if (content.kind === 'code' && content.purpose === 'proof' && userId)
    await store.proofCodes.set(userId, { expiresAt, sent });
  const binId = (content.kind === 'walkInOffer' || content.kind === 'walkInTransferOffer') && content.binId;
  if (binId && sent)
    await transact(async (transaction) => transaction.emit(WalkInCodeSent, { binId, expiresAt }));
}

async function settle({ store, clock, log }: Context, attempts: readonly Attempt[]): Promise<void> {
  for (const { send, outcome } of attempts) {
    const about = {
      sendId: send.id,
      channel: send.channel,
      kind: send.content.kind,
      attempts: send.attempts,
    };
    if (outcome.status === 'givenUp') log.warn({ ...about, cause: outcome.why }, 'A send was given up');
    else if (outcome.status !== 'sent') {
      const refused = outcome.status === 'refused';
      log.warn({ ...about, cause: refused ? outcome.cause : outcome.why }, 'A send will be tried again');
      await store.sends.postpone(send, addMs(clock.now(), retryDelayMs(send.attempts)), refused);
    }
  }
  const finished = attempts.filter(({ outcome: { status } }) => status === 'sent' || status === 'givenUp');
  await store.sends.remove(finished.map(({ send }) => send));
}

function countedAs({ send, outcome }: Attempt): Counted[] {
  if (outcome.status === 'sent') return [gradeOf(send)];
  return outcome.status === 'givenUp' && outcome.limit ? ['withheld'] : [];
}

/** Counts the day's SMS, and tells the operators as each grade comes to the end of its share. */
async function spendBudget(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const at = context.clock.now();
  await context.store.smsDays.add(lagosDay(at), attempts.flatMap(countedAs));
  const alert = budgetWarning(await smsBudget(context));
  if (!alert) return;
  const key = `${alert.code}:${lagosDay(at)}:${context.settings.SMS_DAILY_BUDGET}`;
  await context.transact((transaction) => alertOperators(context, transaction, { key, alert, at }));
}

/** Stores what became of a batch, and what it showed of our account with the provider. */
export async function record(
  context: Context,
  channel: Channel,
  attempts: readonly Attempt[],
): Promise<void> {
  const outcomes = attempts.map(({ outcome }) => outcome);
  const sent = outcomes.filter((outcome) => outcome.status === 'sent');
  const refused = outcomes.find((outcome) => outcome.status === 'refused');
  await Promise.all(attempts.map((attempt) => announce(context, attempt)));
  await settle(context, attempts);
  await context.store.tallies.add(sent.flatMap(({ allowances }) => allowances.map(({ key }) => key)));
  if (channel === 'sms') await spendBudget(context, attempts);
  if (refused) await noteRefusal(context, channel, refused.cause);
  else if (sent.length > 0) await noteAcceptance(context, channel);
}
