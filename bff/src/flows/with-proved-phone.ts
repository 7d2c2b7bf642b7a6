import type { Services } from '../services.ts';

/** Does something that needs the proof of a phone. The phone becomes the account's only if that succeeds. */
export async function withProvedPhone<T>(
  { auth }: Services,
  given: { phone: string; code: string },
  act: (phoneProof: string) => Promise<T>,
): Promise<T> {
  const { phoneProof } = await auth.provePhone({ ...given, checkOnly: true });
  const result = await act(phoneProof);
  await auth.provePhone(given);
  return result;
}
