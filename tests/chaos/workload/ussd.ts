import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@tunlo/local-servers/message-of';
import { newPhone } from '../../support/people.ts';
import { dial, type UssdCall } from '../../support/ussd.ts';
import type { Random } from '../random.ts';
import type { Cast } from './cast.ts';
import { type RunContext, retryCommand } from './phone.ts';

const BEFORE_SENDING_AGAIN_MS = 1000;
const OUTAGE = /^(END Tunlo cannot answer|NO ANSWER)/;

/** Sends a step until it is answered. An outage is the only excuse for any screen but the one expected. */
async function insist(
  { stage, journal }: RunContext,
  call: UssdCall,
  text: string,
  expected: RegExp,
): Promise<void> {
  for (;;) {
    const screen = await call(text).catch((error: unknown): string => `NO ANSWER: ${messageOf(error)}`);
    if (expected.test(screen)) return;
    if (!OUTAGE.test(screen)) throw new Error(`USSD ${text} answered: ${screen}`);
    journal.retaps++;
    await sleep(BEFORE_SENDING_AGAIN_MS, undefined, { signal: stage.stop });
  }
}

/**
 * A walk-in's goods are weighed again between the screen and their yes, which must then count for nothing. They say
 * yes to the new total, and the gateway repeats it. The agent must find it there, once.
 */
export async function agreeByUssd(
  context: RunContext,
  { agents, traded }: Cast,
  random: Random,
  acknowledged: (what: string, isThere: () => Promise<boolean>) => void,
): Promise<void> {
  const { api } = random.pick(agents);
  const [phone, productId] = [newPhone(), random.pick(traded).id];
  const weigh = (weightGrams: number): Promise<{ id: string }> =>
    retryCommand(context, 'weighWalkIn', (commandId) =>
      api.walkIn.weigh.mutate({ phone, weighed: [{ productId, weightGrams }], commandId }),
    );
  const call = dial(context.stage.demo.url, phone);
  await weigh(40_000);
  await insist(context, call, '3', /40 kg.*\n1 Sell for cash/);
  const { id: binId } = await weigh(30_000);
  await insist(context, call, '3*1', /^CON Changed\. Not sold\.\n.*30 kg.*\n1 Sell for cash/);
  await Promise.all([1, 2].map(() => insist(context, call, '3*1*1', /^END You accepted/)));
  acknowledged(`the yes by USSD to bin ${binId}`, async () => {
    const { timeline } = await api.buying.get.query({ binId });
    return timeline.filter(({ what }) => what.code === 'cart.timeline.agreedByUssd').length === 1;
  });
}
