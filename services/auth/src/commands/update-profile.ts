import { refuse } from '@tunlo/contracts/auth/refusals';
import type { CallContext } from '@tunlo/service-kit/http/router';
import type { Context, Handle } from '../context.ts';
import { hasPassword, profileOf, type User } from '../domain/user.ts';
import { refusingTaken } from '../store/users.ts';
import { changeUser, confirmPassword, lockIfPasswordStands, signedIn } from './account.ts';

type ContactEdit = { email?: string; phone?: string; password?: string };

/** Released programs send a new phone with no password, so there it is checked only if given, or if a
 * code began the sign-in. */
async function mayEdit(context: Context, call: CallContext, edit: ContactEdit): Promise<User> {
  const user = signedIn(await context.users.get(call.caller.userId));
  const { email = user.email, phone = user.phone, password } = edit;
  // An unproved number would leave them no way in.
  if (phone !== user.phone && !hasPassword(user)) throw refuse('proveNewPhone').at('phone');
  if (email !== user.email && !password) throw refuse('passwordNeededForEmail').at('password');
  if (phone !== user.phone && call.caller.byCode && !password)
    throw refuse('passwordNeededForPhone').at('password');
  if (!password || (email === user.email && phone === user.phone)) return user;
  return confirmPassword(context, call, { field: 'password', password });
}

export function updateProfile(context: Context): Handle<'updateProfile'> {
  return async ({ password, ...edit }, call) => {
    const checked = await mayEdit(context, call, { ...edit, password });
    const saving = context.transact(async (transaction): Promise<User> => {
      const user = signedIn(await lockIfPasswordStands(context, checked));
      return changeUser(context, transaction, user, edit);
    });
    return profileOf(await refusingTaken(saving));
  };
}
