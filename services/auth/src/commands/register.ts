import { refuse } from '@tunlo/contracts/auth/refusals';
import { type FieldProblems, refuseFields } from '@tunlo/contracts/refusal';
import { newId } from '@tunlo/service-kit/ids';
import { profileOf, type User } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';
import { refusingTaken } from '../store/users.ts';
import { saveUser } from './account.ts';

/** The unique indexes decide a race, but they name only one field, and only after the costly hash. */
async function refuseIfTaken({ users }: Parts, wanted: Pick<User, 'email' | 'username'>): Promise<void> {
  const fields: FieldProblems = {};
  for (const kind of ['email', 'username'] as const) {
    if (await users.byName({ kind, value: wanted[kind] })) fields[kind] = [refuse(`${kind}Taken`).reason];
  }
  if (Object.keys(fields).length > 0) throw refuseFields(fields);
}

export function register(parts: Parts): Handle<'register'> {
  return async ({ password, ...details }, { address }) => {
    await parts.throttle.spendByAddress('registrations', address);
    await refuseIfTaken(parts, details);
    const joinedAt = parts.clock.now();
    const user: User = {
      ...details,
      id: newId(),
      version: 1,
      passwordHash: await parts.passwords.hash(password),
      about: '',
      phoneProved: false,
      phoneRecoversFrom: joinedAt,
      staff: null,
      joinedAt,
    };
    await refusingTaken(parts.transact((transaction) => saveUser(parts, transaction, user)));
    return profileOf(user);
  };
}
