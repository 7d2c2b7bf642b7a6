import { refuse } from '@tunlo/contracts/auth/refusals';
import type { CallContext } from '@tunlo/service-kit/http/router';
import { profileOf, type User } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';
import { refusingTaken } from '../store/users.ts';
import { changeUser, confirmPassword, lockIfPasswordStands, signedIn } from './account.ts';

type EmailEdit = { email: string | undefined; password: string | undefined };

async function mayEdit(parts: Parts, context: CallContext, { email, password }: EmailEdit): Promise<User> {
  const user = signedIn(await parts.users.get(context.caller.userId));
  if (email === undefined || email === user.email) return user;
  if (!password) throw refuse('passwordNeededForEmail').at('password');
  return confirmPassword(parts, context, { field: 'password', password });
}

export function updateProfile(parts: Parts): Handle<'updateProfile'> {
  return async ({ password, ...edit }, context) => {
    const checked = await mayEdit(parts, context, { email: edit.email, password });
    const saving = parts.transact(async (transaction): Promise<User> => {
      const user = signedIn(await lockIfPasswordStands(parts, checked));
      return changeUser(parts, transaction, user, edit);
    });
    return profileOf(await refusingTaken(saving));
  };
}
