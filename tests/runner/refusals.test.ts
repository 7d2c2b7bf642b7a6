import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serviceNames } from '@tunlo/contracts/services';
import { freePort } from '@tunlo/local-servers/ports';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { prepare } from '../../deploy/bootstrap/prepare.js';
import { CHECKOUT, launchDemo } from '../browser/support/stack.ts';

beforeAll(() => prepare());

function runBuilt(name, args = []) {
  const options = { env: {}, encoding: 'utf8', timeout: 60_000 };
  return spawnSync(process.execPath, [join(CHECKOUT, 'dist', `${name}.js`), ...args], options);
}

async function expectRefusal(env, message) {
  const demo = await launchDemo({ env });
  onTestFinished(demo.remove);
  await expect(demo.ready()).rejects.toThrow(message);
  expect(await demo.stop()).toBe(1);
  expect(demo.output()).not.toMatch(/^\s+at /m);
}

test.each([0, 1])('a taken PORT+%d is named', async (offset) => {
  const port = await freePort(2);
  const squatter = createServer().listen(port + offset, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  await expectRefusal({ PORT: String(port) }, `Port ${port + offset} is already in use`);
});

test('an outside NATS that is not there is named', async () => {
  await expectRefusal({ NATS_URL: `nats://127.0.0.1:${await freePort()}` }, 'Check NATS_URL');
});

test.each([
  ...serviceNames.map((name) => [name, name === 'catalogue' ? 'MONGODB_URL' : 'SEAL_KEY']),
  ['auth', 'JWT_PRIVATE_KEY'],
  ['bff', 'JWT_PUBLIC_KEY'],
])('outside the demo, %s does not start without %s', (name, setting) => {
  const { status, stderr } = runBuilt(name);
  expect(stderr).toContain(`${setting} is missing`);
  expect(status).toBe(1);
});

test('tunlo tells its version and commands, and refuses what it does not know', () => {
  const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
  expect(runBuilt('tunlo', ['--version']).stdout).toBe(`${version}\n`);
  expect(runBuilt('tunlo', ['--help']).stdout).toMatch(/^ {2}demo /m);
  expect(runBuilt('tunlo', ['demo', '--help']).stdout).toContain('--scale name=N');
  expect(runBuilt('tunlo', ['dmeo'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no command "dmeo"/),
  });
  expect(runBuilt('tunlo', ['demo', '--fast'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--fast/),
  });
});

test('tunlo secrets says what is left to fill in, and never replaces keys', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tunlo-secrets-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const secrets = (...args) => runBuilt('tunlo', ['secrets', folder, ...args]);
  const authFile = () => readFileSync(join(folder, 'auth.env'), 'utf8');

  expect(secrets('--url', 'http://tunlo.example').stderr).toContain('--url takes the https address');
  const outside = ['--url', 'Tunlo.example', '--nats-url', 'tls://a.example:4222,tls://b.example:4222'];
  expect(secrets(...outside).stdout).toContain('Fill in, in settlement.env: PAYOUT_PROVIDER');
  const first = authFile();
  expect(first).toMatch(/^NATS_URL=tls:\/\/auth:\w{40,}@a.example:4222,tls:\/\/b.example:4222$/m);
  expect(secrets(...outside)).toMatchObject({ status: 1, stderr: expect.stringContaining('is not empty') });
  expect(authFile()).toBe(first);
});
