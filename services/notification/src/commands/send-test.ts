import type { ChannelCheck } from '@tunlo/contracts/notification/views';
import type { Phrase } from '@tunlo/units/phrase';
import { lagosDay } from '@tunlo/units/time';
import { check, finding } from '../channels/check.ts';
import { handOver } from '../channels/providers.ts';
import type { Context } from '../context.ts';
import { mailTo, textTo } from '../domain/letter.ts';
import { links } from '../domain/news.ts';
import { testMail, testText } from '../domain/wording.ts';
import { noteAcceptance } from '../sending/account-refusals.ts';

/** It goes past the queue, so that the answer is the provider's own. */
export function sendTest(context: Context, to: string): Promise<ChannelCheck> {
  const { providers, settings, store, clock } = context;
  const letter = to.includes('@')
    ? mailTo(to, testMail(settings.PUBLIC_URL + links.operator))
    : textTo(to, testText());
  return check(letter.channel === 'sms' ? 'Test SMS' : 'Test e-mail', async (): Promise<Phrase> => {
    await handOver(providers, letter);
    if (letter.channel === 'sms') await store.smsDays.add(lagosDay(clock.now()), ['alert']);
    await noteAcceptance(context, letter.channel);
    return finding('sent', { to });
  });
}
