import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run as rotate } from '../commands/rotate.ts';
import { run as secrets } from '../commands/secrets.ts';
import { readEnvFiles } from './env-files.ts';

async function newSecrets() {
  const folder = mkdtempSync(join(tmpdir(), 'tunlo-secrets-'));
  const quiet = vi.spyOn(console, 'info').mockReturnValue();
  onTestFinished(() => {
    quiet.mockRestore();
    rmSync(folder, { recursive: true });
  });
  await secrets([folder, '--url', 'https://tunlo.example']);
  const take = async (...steps: string[]) => {
    for (const step of steps) await rotate([step, folder]);
  };
  const holders = (setting: string) =>
    Object.entries(readEnvFiles(folder)).flatMap(([name, settings]) => (setting in settings ? name : []));
  return { folder, take, holders, file: (name: string) => join(folder, `${name}.env`) };
}

const SEALERS = ['agent', 'auth', 'cart', 'notification', 'settlement'];

test('each key goes only to the processes that need it', async () => {
  const { holders } = await newSecrets();
  expect(holders('JWT_PRIVATE_KEY')).toEqual(['auth', 'tools']);
  expect(holders('RECONCILER_TOKEN')).toEqual(['reconciler']);
  expect([holders('SEAL_KEY'), holders('FINGERPRINT_KEY')]).toEqual([SEALERS, SEALERS]);
  expect([holders('PAYSTACK_SECRET_KEY'), holders('TERMII_API_KEY')]).toEqual([
    ['settlement'],
    ['notification'],
  ]);
});

test("a rotation leaves no old key, takes back the needless ones of an older folder, and keeps the business's lines", async () => {
  const { folder, take, holders, file } = await newSecrets();
  const { SEAL_KEY, JWT_PRIVATE_KEY, JWT_PUBLIC_KEY } = readEnvFiles(folder).auth;
  appendFileSync(file('catalogue'), `SEAL_KEY=${SEAL_KEY}\n`);
  writeFileSync(file('reconciler'), `JWT_PRIVATE_KEY=${JWT_PRIVATE_KEY}\n`);
  appendFileSync(file('notification'), '# Ours\nCONTACT_ADDRESS=Shop #4, Ikeja');

  await take('add', 'add', 'switch', 'retire-jwt', 'retire-seal');

  const values = Object.values(readEnvFiles(folder)).flatMap(Object.values).join();
  for (const old of [SEAL_KEY, JWT_PRIVATE_KEY, JWT_PUBLIC_KEY]) expect(values).not.toContain(old);
  expect([holders('JWT_PRIVATE_KEY'), holders('SEAL_KEY')]).toEqual([['auth', 'tools'], SEALERS]);
  expect(readFileSync(file('notification'), 'utf8')).toContain('# Ours\nCONTACT_ADDRESS=Shop #4, Ikeja\n');
});

test('a step out of its turn is refused, and changes nothing', async () => {
  const { folder, take, file } = await newSecrets();
  const cart = readFileSync(file('cart'));
  await expect(take('switch')).rejects.toThrow('Begin with `tunlo rotate add`');
  await take('add');
  writeFileSync(file('cart'), cart);
  const before = readEnvFiles(folder);

  await expect(take('retire-seal')).rejects.toThrow('Run `tunlo rotate switch` first');
  await expect(take('switch')).rejects.toThrow('cart.env lacks the next');
  await expect(take('swich')).rejects.toThrow('Name one step');
  expect(readEnvFiles(folder)).toEqual(before);
});
