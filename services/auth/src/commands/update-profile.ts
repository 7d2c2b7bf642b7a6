import { refuse } from '@tunlo/contracts/auth/refusals';
import type { CallContext } from '@tunlo/service-kit/http/router';
import type { Context, Handle } from '../context.ts';
import { profileOf, type User } from '../domain/user.ts';
import { refusingTaken } from '../store/users.ts';
import { changeUser, confirmPassword, lockIfPasswordStands, signedIn } from './account.ts';

type EmailEdit = { email: string | undefined; password: string | undefined };

async function mayEdit(context: Context, call: CallContext, { email, password }: EmailEdit): Promise<User> {
  const user = signedIn(await context.users.get(call.caller.userId));
  if (email === undefined || email === user.email) return user;
  if (!password) throw refuse('passwordNeededForEmail').at('password');
  return confirmPassword(context, call, { field: 'password', password });
}

export function updateProfile(context: Context): Handle<'updateProfile'> {
  return async ({ password, ...edit }, call) => {
    const checked = await mayEdit(context, call, { email: edit.email, password });
    const saving = context.transact(async (transaction): Promise<User> => {
      const user = signedIn(await lockIfPasswordStands(context, checked));
      return changeUser(context, transaction, user, edit);
    });
    return profileOf(await refusingTaken(saving));
  };
}
