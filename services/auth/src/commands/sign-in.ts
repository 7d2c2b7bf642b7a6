import { refuse } from '@tunlo/contracts/auth/refusals';
import { roleOf } from '@tunlo/contracts/caller';
import type { Context, Handle } from '../context.ts';
import { callerOf, idleBefore } from '../domain/sign-in.ts';
import { hashToken } from '../secrets.ts';
import { confirmPassword, signedIn } from './account.ts';

/** A refresh is no activity: a page that is left open makes them by itself. */
export function refresh({ signIns, users, clock, settings, signToken }: Context): Handle<'refresh'> {
  return async (input) => {
    const now = clock.now();
    const signIn = await signIns.live(hashToken(input.refresh), now);
    if (!signIn) throw refuse('signInEnded');
    const user = signedIn(await users.get(signIn.userId));
    const idleAt = roleOf(user) && idleBefore(settings, now);
    if (idleAt && (signIn.activeAt ?? signIn.startedAt) <= idleAt) {
      await signIns.endOne(signIn, now);
      throw refuse('signInEnded');
    }
    return { access: signToken(callerOf(user, signIn, settings)) };
  };
}

export function currentAccess({ signIns, users, settings, signToken }: Context): Handle<'currentAccess'> {
  return async (_input, { caller }) => {
    // In this order: a set-up made in another sign-in ends this one as it commits.
    const user = signedIn(await users.get(caller.userId));
    if (await signIns.hasEnded(caller.signInId)) throw refuse('signInEnded');
    const signIn = { id: caller.signInId, byCodeAt: caller.byCode && caller.byCodeAt };
    return { access: signToken(callerOf(user, signIn, settings)) };
  };
}

export function logout({ signIns, clock }: Context): Handle<'logout'> {
  return async (input) => {
    await signIns.end(hashToken(input.refresh), clock.now());
    return null;
  };
}

/** It needs the password, or whoever borrowed one phone could shut the owner out of the rest. */
export function endSignIns(context: Context): Handle<'endSignIns'> {
  const { signIns, clock } = context;
  return async ({ password, signInId }, call) => {
    const { id: userId } = await confirmPassword(context, call, { field: 'password', password });
    if (signInId) await signIns.endOne({ userId, id: signInId }, clock.now());
    else await signIns.endOthers({ userId, id: call.caller.signInId }, clock.now());
    return null;
  };
}
