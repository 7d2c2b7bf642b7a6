import { refuse } from '@tunlo/contracts/auth/refusals';
import { type FieldProblems, refuseFields } from '@tunlo/contracts/refusal';
import { newId } from '@tunlo/service-kit/ids';
import type { Context, Handle } from '../context.ts';
import { profileOf, type User } from '../domain/user.ts';
import { refusingTaken } from '../store/users.ts';
import { saveUser } from './account.ts';

/** The unique indexes decide a race, but they name only one field, and only after the costly hash. */
async function refuseIfTaken({ users }: Context, wanted: Pick<User, 'email' | 'username'>): Promise<void> {
  const fields: FieldProblems = {};
  for (const kind of ['email', 'username'] as const) {
    if (await users.byName({ kind, value: wanted[kind] })) fields[kind] = [refuse(`${kind}Taken`).reason];
  }
  if (Object.keys(fields).length > 0) throw refuseFields(fields);
}

export function register(context: Context): Handle<'register'> {
  return async ({ password, ...details }, { address }) => {
    await context.guard.spendByAddress('registrations', address);
    await refuseIfTaken(context, details);
    const joinedAt = context.clock.now();
    const user: User = {
      ...details,
      id: newId(),
      version: 1,
      passwordHash: await context.passwords.hash(password),
      about: '',
      phoneProved: false,
      phoneRecoversFrom: joinedAt,
      staff: null,
      joinedAt,
    };
    await refusingTaken(context.transact((transaction) => saveUser(context, transaction, user)));
    return profileOf(user);
  };
}
