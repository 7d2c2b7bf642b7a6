import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { createClient } from '@tunlo/service-kit/client';
import { createSealer, fingerprintKeyOf } from '@tunlo/service-kit/sealer';
import { createTokenSigner, reconcilerToken } from '@tunlo/service-kit/tokens';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { writer } from './notes.fixtures.ts';
import { newCaller, startWorld, type World } from './world.ts';

const operator = newCaller('operator');
let world: World;

beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

async function callWith(settings: object, api = writer.api) {
  const service = await world.start({ ...writer, api }, { ...settings });
  const client = createClient(api, [service.url]);
  onTestFinished(() => client.close().then(service.stop));
  return (token: string) => client.as({ token });
}

it('takes tokens signed by either key while the signing key changes', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const as = await callWith({
    JWT_PUBLIC_KEY: publicKey,
    OTHER_JWT_PUBLIC_KEYS: world.environment.JWT_PUBLIC_KEY,
  });
  for (const sign of [world.tokenFor, createTokenSigner(privateKey)])
    expect(await as(sign(operator)).whoAmI()).toBe(operator.userId);
});

it("opens to the reconciler's token the procedures marked for it, and no others", async () => {
  const stored = { ...writer.api.stored, access: 'operator', forReconciler: true };
  const as = await callWith({}, { ...writer.api, stored } as never);
  const reconciler = as(reconcilerToken(String(world.environment.JWT_PRIVATE_KEY)));

  expect(await reconciler.stored('n')).toBeNull();
  for (const call of [() => reconciler.whoAmI(), () => reconciler.write({ id: 'n', version: 1, text: 'x' })])
    await expect(call()).rejects.toMatchObject({ kind: 'unauthenticated' });
  await expect(as(world.tokenFor(newCaller())).stored('n')).rejects.toMatchObject({ kind: 'forbidden' });
});

it('starts without the old seal key only once every page of every collection is resealed', async () => {
  const oldKey = String(world.environment.SEAL_KEY);
  const SEAL_KEY = randomBytes(32).toString('base64');
  const retired = { SEAL_KEY, FINGERPRINT_KEY: fingerprintKeyOf(oldKey) };
  await (await world.start(writer)).stop();
  await expect(world.start(writer, retired)).rejects.toThrow('Put that key in OTHER_SEAL_KEYS');
  await expect(world.start(writer, { SEAL_KEY, OTHER_SEAL_KEYS: oldKey })).rejects.toThrow('FINGERPRINT_KEY');

  const switched = await world.start(writer, { ...retired, OTHER_SEAL_KEYS: oldKey });
  const vault = switched.db.collection('vault');
  const ids = Array.from({ length: 501 }, (_, index) => String(index));
  await vault.insertMany(
    ids.map((_id) => ({ _id, at: new Date(), codes: [{ sealed: world.sealer.seal(_id) }] })),
  );
  let progress = { count: 0, next: null };
  do progress = await switched.as(operator).reseal({ from: progress.next });
  while (progress.next);

  const { open } = createSealer(SEAL_KEY);
  const opened = (await vault.find().toArray()).map(({ codes }) => open(codes[0].sealed));
  expect(opened.sort()).toEqual(ids.sort());
  await world.start(writer, retired);
});
