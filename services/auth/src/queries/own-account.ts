import { signedIn } from '../commands/account.ts';
import { profileOf } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';

export function profile({ users }: Parts): Handle<'profile'> {
  return async (_input, { caller }) => profileOf(signedIn(await users.get(caller.userId)));
}

export function myData(parts: Parts): Handle<'myData'> {
  return async (input, context) => ({
    profile: await profile(parts)(input, context),
    signIns: await parts.signIns.latestOf(context.caller.userId),
  });
}
