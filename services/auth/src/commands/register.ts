import { refuse } from '@tunlo/contracts/auth/refusals';
import { type FieldProblems, Refusal, refuseFields } from '@tunlo/contracts/refusal';
import { newId } from '@tunlo/service-kit/ids';
import type { Context, Handle } from '../context.ts';
import { profileOf, type User } from '../domain/user.ts';
import { refusingTaken } from '../store/users.ts';
import { changeUser, lockIfPasswordStands, saveUser, signedIn } from './account.ts';
import { hashNewPassword } from './new-password.ts';

type Registration = Parameters<Handle<'register'>>[0];

/** The unique indexes decide a race, but they name only one field, and only after the costly hash. */
async function refuseIfTaken({ users }: Context, wanted: Pick<User, 'email' | 'username'>): Promise<void> {
  const fields: FieldProblems = {};
  for (const kind of ['email', 'username'] as const) {
    if (await users.byName({ kind, value: wanted[kind] })) fields[kind] = [refuse(`${kind}Taken`).reason];
  }
  if (Object.keys(fields).length > 0) throw refuseFields(fields);
}

async function createUser(
  context: Context,
  { password, commandId, ...details }: Registration,
): Promise<User> {
  await refuseIfTaken(context, details);
  const joinedAt = context.clock.now();
  const user: User = {
    ...details,
    id: newId(),
    version: 1,
    passwordHash: await hashNewPassword(context, { field: 'password', password }),
    about: '',
    phoneProved: false,
    phoneRecoversFrom: joinedAt,
    registrationId: commandId ?? null,
    secondFactor: null,
    pendingSecondFactor: null,
    staff: null,
    joinedAt,
  };
  await refusingTaken(context.transact((transaction) => saveUser(context, transaction, user)));
  return user;
}

/** The account that this same registration made before its reply was lost, with whatever was retyped since. */
async function resume(
  context: Context,
  { commandId, username, password, ...details }: Registration,
  address: string | null,
): Promise<User | null> {
  const made = await context.users.byName({ kind: 'username', value: username });
  // It can change the e-mail on the password alone, which must not open an account with a second factor.
  if (!made || made.registrationId !== commandId || made.secondFactor) return null;
  const isRight = (): Promise<boolean> => context.passwords.matches(made.passwordHash, password);
  const guesser = { account: made.id, standing: 'stranger', address } as const;
  if (!(await context.guard.guessPassword(guesser, isRight))) return null;
  return refusingTaken(
    context.transact(async (transaction): Promise<User> => {
      const user = signedIn(await lockIfPasswordStands(context, made));
      return changeUser(context, transaction, user, details);
    }),
  );
}

export function register(context: Context): Handle<'register'> {
  return async (registration, { address }) => {
    await context.guard.spendByAddress('registrations', address);
    try {
      return profileOf(await createUser(context, registration));
    } catch (error) {
      // Looked for only now, since the first attempt may still have been under way when this one began.
      const made = error instanceof Refusal && (await resume(context, registration, address));
      if (!made) throw error;
      return profileOf(made);
    }
  };
}
