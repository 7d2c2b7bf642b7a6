import { randomBytes } from 'node:crypto';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { expect, it } from 'vitest';
import { issuePhoneProof, provesPhone } from './phone-proof.ts';
import { createSealer, fingerprintKeyOf, WrongKeyError } from './sealer.ts';

const newKey = () => randomBytes(32).toString('base64');
const newSealer = () => createSealer(newKey());
const sealer = newSealer();

it('opens only what it sealed', () => {
  const sealed = sealer.seal('0123456785');
  expect(sealed).not.toBe(sealer.seal('0123456785'));
  expect(sealer.open(sealed)).toBe('0123456785');
  expect(() => newSealer().open(sealed)).toThrow(WrongKeyError);
  expect(() => sealer.open(sealed.slice(0, -2))).toThrow(WrongKeyError);
});

it('keeps its fingerprints under a new key, and seals afresh only what an old one sealed', () => {
  const [oldKey, key] = [newKey(), newKey()];
  const before = createSealer(oldKey);
  const after = createSealer(key, { otherKeys: [oldKey], fingerprintKey: fingerprintKeyOf(oldKey) });
  const [fresh, foreign] = [after.seal('fresh'), sealer.seal('foreign')];

  const resealed = JSON.parse(after.reseal(JSON.stringify([before.seal('old'), fresh, foreign, 'v1.2'])));

  expect(after.fingerprint('+2348031234567')).toBe(before.fingerprint('+2348031234567'));
  expect(createSealer(key).open(resealed[0])).toBe('old');
  expect(resealed.slice(1)).toEqual([fresh, foreign, 'v1.2']);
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
