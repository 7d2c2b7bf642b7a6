import type { Channel } from '@tunlo/contracts/notification/preferences';
import { AccountRefused, Undeliverable } from '../channels/errors.ts';
import { handOver } from '../channels/providers.ts';
import type { Context } from '../context.ts';
import { isMessageAtFault } from '../domain/account-refusal.ts';
import type { Letter } from '../domain/letter.ts';
import type { Outcome } from '../domain/outcome.ts';
import {
  type Allowance,
  allowancesOf,
  newcomersAllowance,
  type Ration,
  rationer,
  waitsForRoom,
} from '../domain/rationing.ts';
import { gradeOf, isDelayed, isForNewcomer, isForWalkIn, isOutdated } from '../domain/send.ts';
import { smsBudget } from '../queries/sms-usage.ts';
import type { QueuedSend } from '../store/sends.ts';
import { compose, readersOf } from './compose.ts';

export type Attempt = { send: QueuedSend; outcome: Outcome };
type Ready = { send: QueuedSend; letter: Letter; allowances: Allowance[] };

const NO_BUDGET = { spent: 0, most: Infinity };

function failure(error: unknown, send: QueuedSend): Outcome {
  if (error instanceof AccountRefused && !isMessageAtFault(error.reason, send.recoveries))
    return { status: 'refused', cause: error.reason };
  const isFinal = error instanceof Undeliverable || error instanceof AccountRefused;
  return { status: isFinal ? 'givenUp' : 'postponed', why: String(error) };
}

/** Words each send that is still worth sending. */
async function prepare(context: Context, batch: readonly QueuedSend[]): Promise<(Ready | Attempt)[]> {
  const now = context.clock.now();
  const delayed = batch.filter((send) => isDelayed(send, now));
  const [readers, versions] = await Promise.all([
    readersOf(context, batch),
    context.store.versions.of(delayed.flatMap(({ subject }) => subject?.id ?? [])),
  ]);
  return batch.map((send): Ready | Attempt => {
    const giveUp = (why: string): Attempt => ({ send, outcome: { status: 'givenUp', why } });
    if (send.expiresAt <= now) return giveUp('It expired before it could be sent');
    if (delayed.includes(send) && isOutdated(send, versions)) return giveUp('It no longer holds');
    try {
      const letter = compose(context, send, readers);
      if (!letter) return giveUp('Its reader has no address on this channel');
      const origin = {
        grade: gradeOf(send),
        causedBy: send.causedBy ?? null,
        isForWalkIn: isForWalkIn(send),
      };
      const allowances = allowancesOf({ ...letter, ...origin }, now);
      if (isForNewcomer(send)) allowances.push(newcomersAllowance(context.settings.SMS_DAILY_BUDGET, now));
      return { send, letter, allowances };
    } catch (error) {
      return { send, outcome: failure(error, send) };
    }
  });
}

async function deliver({ providers }: Context, ready: Ready, ration: Ration): Promise<Outcome> {
  const { send, letter, allowances } = ready;
  if (ration !== 'allowed') {
    const why = ration === 'capped' ? 'It would pass a cap' : "The day's budget has no room for it";
    return { status: waitsForRoom(gradeOf(send), ration) ? 'postponed' : 'givenUp', why, limit: ration };
  }
  try {
    await handOver(providers, letter);
    return { status: 'sent', allowances };
  } catch (error) {
    return failure(error, send);
  }
}

/** Hands a batch to its provider, but for what is outdated or would pass a cap or the budget. */
export async function attemptAll(
  context: Context,
  channel: Channel,
  batch: readonly QueuedSend[],
): Promise<Attempt[]> {
  const prepared = await prepare(context, batch);
  const keys = prepared.flatMap((each) => ('letter' in each ? each.allowances.map(({ key }) => key) : []));
  const [used, budget] = await Promise.all([
    context.store.tallies.of(keys),
    channel === 'sms' ? smsBudget(context) : NO_BUDGET,
  ]);
  const ration = rationer(used, budget);
  return Promise.all(
    prepared.map(async (each): Promise<Attempt> => {
      if (!('letter' in each)) return each;
      const { send, allowances } = each;
      return { send, outcome: await deliver(context, each, ration(gradeOf(send), allowances)) };
    }),
  );
}
