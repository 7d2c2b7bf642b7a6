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
