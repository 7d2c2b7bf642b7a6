import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { withBuying } from '../domain/agent.ts';
import { saveChange } from './save-agent.ts';

const BATCH = 50;

/** "Not buying today" ends with the day, so an agent who forgets the switch does not vanish for good. */
export function resumeBuying(context: Context): Promise<'more' | 'done'> {
  return context.transact(async (transaction: Transaction): Promise<'more' | 'done'> => {
    const now = context.clock.now();
    const paused = await context.agents.pausedUntil(now, BATCH);
    for (const agent of paused) await saveChange(context, transaction, agent, withBuying(agent, true, now));
    return paused.length === BATCH ? 'more' : 'done';
  });
}
