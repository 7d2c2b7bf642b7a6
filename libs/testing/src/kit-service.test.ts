import { generateKeyPairSync } from 'node:crypto';
import { createClient } from '@tunlo/service-kit/client';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { closedAddress } from './closed-address.ts';
import { writer } from './notes.fixtures.ts';
import { newCaller, startWorld, type TestService, type World } from './world.ts';

const operator = newCaller('operator');
let world: World;
let service: TestService<typeof writer.api>;

beforeAll(async () => {
  world = await startWorld();
  service = await world.start(writer);
});
afterAll(() => world.stop());

function clientOf(...urls: string[]) {
  const client = createClient(writer.api, urls);
  onTestFinished(client.close);
  return client;
}

describe('a call', () => {
  it('is admitted by role', async () => {
    expect(await service.as(operator).whoAmI()).toBe(operator.userId);
    await expect(service.as(null).whoAmI()).rejects.toMatchObject({ kind: 'unauthenticated' });
    await expect(service.as(newCaller('clerk')).whoAmI()).rejects.toMatchObject({ kind: 'forbidden' });
  });

  it('is refused with a token that is expired, damaged or signed by another key', async () => {
    const otherKey = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
    const tokens = [
      createTokenSigner(String(world.environment.JWT_PRIVATE_KEY), 1)(operator),
      createTokenSigner(String(otherKey))(operator),
      'not.a.token',
    ];
    const client = clientOf(service.url);
    for (const token of tokens) {
      await expect
        .poll(() =>
          client
            .as({ token })
            .whoAmI()
            .catch((error) => error.kind),
        )
        .toBe('unauthenticated');
    }
  });

  it('has each bad field named', async () => {
    const refused = service.as(operator).write({ id: { $ne: '' }, text: 'x'.repeat(21) } as never);
    await expect(refused).rejects.toMatchObject({
      kind: 'invalid',
      fields: {
        id: [{ code: 'common.wrongType', params: { expected: 'string' } }],
        version: [{ code: 'common.required' }],
        text: [{ code: 'common.tooLong', params: { max: 20 } }],
      },
    });
  });

  it('goes to another replica when one is down, and is unavailable when all are', async () => {
    const down = `http://${await closedAddress()}`;
    const token = world.tokenFor(operator);
    await clientOf(down, service.url).as({ token }).write({ id: 'n', version: 1, text: 'kept' });
    expect(await service.as(null).stored('n')).toMatchObject({ text: 'kept' });
    await expect(clientOf(down).as({ token }).whoAmI()).rejects.toMatchObject({ kind: 'unavailable' });
  });
});

describe('starting', () => {
  it('names every setting that is missing or wrong', async () => {
    await expect(world.start(writer, { SEAL_KEY: '', JWT_PUBLIC_KEY: 'secret' })).rejects.toThrow(
      /JWT_PUBLIC_KEY is wrong: expected an Ed25519 public key in PEM form\nThe setting SEAL_KEY is missing/,
    );
  });
});
