import type { AuthApi } from '@tunlo/contracts/auth/api';
import type { InputOf } from '@tunlo/contracts/procedure';
import { type Services, unlessDown } from '../services.ts';

/** `sent` once the SMS provider has taken the code. Otherwise it waits in the queue for as long as it is good. */
export async function sendPhoneCode(
  { auth, notification }: Services,
  input: InputOf<AuthApi['sendPhoneCode']>,
): Promise<{ phone: string; sent: boolean }> {
  const { phone, expiresAt } = await auth.sendPhoneCode(input);
  return { phone, sent: await unlessDown(notification.isCodeSent({ expiresAt }), false) };
}
