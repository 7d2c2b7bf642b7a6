import { randomBytes } from 'node:crypto';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { expect, it } from 'vitest';
import { issuePhoneProof, provesPhone } from './phone-proof.ts';
import { createSealer } from './sealer.ts';

const newSealer = () => createSealer(randomBytes(32).toString('base64'));
const sealer = newSealer();

it('opens only what it sealed', () => {
  const sealed = sealer.seal('0123456785');
  expect(sealed).not.toBe(sealer.seal('0123456785'));
  expect(sealer.open(sealed)).toBe('0123456785');
  expect(() => newSealer().open(sealed)).toThrow('unable to authenticate');
  expect(() => sealer.open(sealed.slice(0, -2))).toThrow('unable to authenticate');
});

it('takes a phone proof for one user and one phone, for ten minutes', () => {
  const now = '2027-01-01T00:00:00.000Z';
  const proved = { userId: 'u1', phone: '+2348031234567' };
  const proof = issuePhoneProof(sealer, proved, now);
  expect(provesPhone(sealer, proof, proved, addMs(now, 9 * MINUTE_MS))).toBe(true);
  expect(provesPhone(sealer, proof, proved, addMs(now, 10 * MINUTE_MS))).toBe(false);
  expect(provesPhone(sealer, proof, { ...proved, userId: 'u2' }, now)).toBe(false);
  expect(provesPhone(sealer, proof, { ...proved, phone: '+2348031234568' }, now)).toBe(false);
  expect(provesPhone(sealer, `9${proof}`, proved, now)).toBe(false);
});
