import { signedIn } from '../commands/account.ts';
import type { Context, Handle } from '../context.ts';
import { profileOf } from '../domain/user.ts';

export function profile({ users }: Context): Handle<'profile'> {
  return async (_input, { caller }) => profileOf(signedIn(await users.get(caller.userId)));
}

export function myData(context: Context): Handle<'myData'> {
  return async (input, call) => ({
    profile: await profile(context)(input, call),
    signIns: await context.signIns.latestOf(call.caller.userId),
  });
}

export function security({ users, signIns, clock }: Context): Handle<'security'> {
  return async (_input, { caller }) => {
    const { secondFactor } = signedIn(await users.get(caller.userId));
    const live = await signIns.liveOf(caller.userId, clock.now());
    return {
      secondFactor: secondFactor && { recoveryCodesLeft: secondFactor.recoveryHashes.length },
      signIns: live.map(({ id, startedAt, device }) => ({
        id,
        startedAt,
        device,
        current: id === caller.signInId,
      })),
    };
  };
}
