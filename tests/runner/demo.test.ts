import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { serviceNames } from '@tunlo/contracts/services';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { isAlive } from '../../deploy/bootstrap/pid-lock.js';
import { launchDemo, startDemo, type TestDemo } from '../browser/support/stack.ts';

const PATIENTLY = { timeout: 200_000, interval: 100 };
const SCALE = { cart: 2, bff: 2 };
const OWN_SERVERS = { MONGODB_URL: undefined, NATS_URL: undefined };

/** Starting is slow, so the tests share one demo, and each leaves it running. */
let demo: TestDemo;
let interruptedOutput: string;

async function startAgain() {
  const env = { ...OWN_SERVERS, PORT: new URL(demo.url).port, TUNLO_DATA: demo.dataFolder };
  demo = await launchDemo({ scale: SCALE, env });
  await demo.ready();
}

async function call(procedure, input) {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(input),
  };
  return (await fetch(`${demo.url}/trpc/${procedure}`, request)).status;
}

const signIn = (username, password = demoPassword) => call('session.login', { username, password });
const readiness = async () => (await fetch(`${demo.url}/readyz`)).status;
const transfers = async () => (await fetch(`${demo.sandboxUrl}/transfers`)).json();
const runnerPid = () => Number(readFileSync(join(demo.dataFolder, 'runner.pid'), 'utf8'));

// The demo under test is one whose first start was interrupted in the middle of seeding.
beforeAll(async () => {
  demo = await launchDemo({ env: OWN_SERVERS });
  await vi.waitFor(async () => expect(await transfers(), demo.output()).not.toEqual([]), PATIENTLY);
  await demo.stop('SIGINT');
  interruptedOutput = demo.output();
  await startAgain();
});

afterAll(() => demo.remove());

test('an interrupted seeding is done afresh, and every demo account can sign in', async () => {
  expect(interruptedOutput).not.toContain('Starting the services');
  expect(demo.output()).toContain('Adding sample');
  expect(demo.output()).toContain(demoPassword);
  for (const account of demoAccounts) expect(await signIn(account)).toBe(200);
});

test('processes.json names every process and every copy', () => {
  const processes = demo.processes();
  const names = ['mongodb', 'nats', 'sandbox', 'reconciler', 'bff', 'bff-2', 'cart-2', ...serviceNames];
  expect(Object.keys(processes).sort()).toEqual(names.sort());
  expect(new Set(Object.values(processes).filter(isAlive)).size).toBe(names.length);
});

test('killed processes are restarted, and the demo works again', async () => {
  const before = demo.processes();
  const victims = ['mongodb', 'nats', 'auth', 'bff'];
  for (const name of victims) process.kill(before[name], 'SIGKILL');

  await expect.poll(() => victims.filter((name) => demo.processes()[name] === before[name])).toEqual([]);
  await expect.poll(readiness, PATIENTLY).toBe(200);
  await expect.poll(() => signIn('seller'), PATIENTLY).toBe(200);
  expect(demo.processes().cart).toBe(before.cart);
});

test('a second demo is kept out of the data folder', async () => {
  const before = demo.processes();
  await expect(startDemo({ env: { TUNLO_DATA: demo.dataFolder } })).rejects.toThrow('in use by another demo');
  expect(demo.processes()).toEqual(before);
});

test('SIGINT leaves nothing running, and the data is there after a restart', async () => {
  const password = 'a long walk to the yard';
  const names = { username: 'ada', firstName: 'Ada', lastName: 'Obi', gender: 'female' };
  const contacts = {
    email: 'ada@example.com',
    phone: '0913 123 4567',
    address: '4 Allen Avenue',
    state: 'Lagos',
  };
  expect(await call('account.register', { ...names, ...contacts, password })).toBe(200);
  const pids = [runnerPid(), ...Object.values(demo.processes())];
  const paid = await transfers();

  expect(await demo.stop('SIGINT')).toBe(0);
  expect(pids.filter(isAlive)).toEqual([]);

  await startAgain();
  expect(demo.output()).not.toMatch(/Adding sample|Building|Installing/);
  expect(await signIn('ada', password)).toBe(200);
  expect(await transfers()).toEqual(paid);
});

test.each([
  ['the runner', () => process.kill(runnerPid(), 'SIGKILL')],
  ['npm', () => demo.stop('SIGKILL')],
])('killing %s outright leaves nothing running, and the demo starts again', async (_victim, kill) => {
  const pids = [runnerPid(), ...Object.values(demo.processes())];
  await kill();
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);

  await startAgain();
  expect(await signIn('seller')).toBe(200);
});
