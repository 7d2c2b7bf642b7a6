import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Context, Handle } from '../context.ts';
import { limits } from '../domain/limits.ts';
import { hasPassword } from '../domain/user.ts';
import { signedIn } from './account.ts';
import { textAccessCode } from './challenge.ts';

export function sendStandInCode(context: Context): Handle<'sendStandInCode'> {
  return async (_input, { caller, address }) => {
    const user = signedIn(await context.users.get(caller.userId));
    if (hasPassword(user)) throw refuse('usePassword');
    const { id: holder, phone, language } = user;
    await context.guard.spendByAddress('messages', address);
    await context.guard.spend(limits.standInCodesByUser, holder);
    await textAccessCode(context, { holder, purpose: 'standIn', phone, language, isForNewcomer: false });
    return { phone };
  };
}
