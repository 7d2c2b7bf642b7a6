import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Context } from '../context.ts';
import { isCommonPassword } from '../domain/common-password.ts';

/** Every password that is set passes through here. */
export async function hashNewPassword(
  { settings, passwords }: Context,
  { field, password }: { field: string; password: string },
): Promise<string> {
  if (settings.REFUSE_COMMON_PASSWORDS) {
    // The list takes megabytes, so it is loaded only where it is wanted.
    const { listedPasswords } = await import('../listed-passwords.ts');
    if (isCommonPassword(password, listedPasswords)) throw refuse('passwordCommon').at(field);
  }
  return passwords.hash(password);
}
