import { refuse } from '@tunlo/contracts/cart/refusals';
import { expect, test, vi } from 'vitest';
import type { Services } from '../services.ts';
import { withProvedPhone } from './with-proved-phone.ts';

test("a phone becomes the account's only once what it was proved for has succeeded", async () => {
  const given = { phone: '+2348031234567', code: '123456' };
  const provePhone = vi.fn(async () => ({ phoneProof: 'proof' }));
  const services = { auth: { provePhone } } as unknown as Services;

  const refused = withProvedPhone(services, given, () => Promise.reject(refuse('numberUnknown')));
  await expect(refused).rejects.toMatchObject({ code: 'cart.numberUnknown' });
  expect(provePhone.mock.calls).toEqual([[{ ...given, checkOnly: true }]]);

  expect(await withProvedPhone(services, given, async (proof) => proof)).toBe('proof');
  expect(provePhone).toHaveBeenLastCalledWith(given);
});
