import { SignInChanged } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { DAY_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { signInWarnings } from '../domain/sign-in-warnings.ts';
import { enqueue } from '../sending/enqueue.ts';

/** Or one account could write to any number of strangers, by putting their numbers in its profile in turn. */
const WARNINGS = { name: 'sign-in-warnings', most: 10, windowMs: DAY_MS };

/** No preference stops these: whoever made the change could have changed that too. */
export function onSignInChanged(context: Context): Consumer {
  return on(SignInChanged, async (change, transaction, { at }) => {
    if (await context.isErased(change.userId)) return;
    if (await context.throttle.allows(WARNINGS, change.userId, at))
      await enqueue(context, transaction, ...signInWarnings(change, at));
  });
}
