import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { serviceNames } from '@tunlo/contracts/services';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { checkHttp } from '@tunlo/local-servers/processes/until-ready';
import { startServers } from '@tunlo/local-servers/servers';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { isAlive } from '../../deploy/bootstrap/pid-lock.js';
import { recordSeeded } from '../../deploy/src/demo/namespace.ts';
import { launchDemo, startDemo, type TestDemo } from '../browser/support/stack.ts';
import { apiClient, cookieHeader } from '../support/api-client.ts';
import { type Market, openMarket } from '../support/market.ts';
import { expectPaid } from '../support/payouts.ts';
import { signIn, signInAs } from '../support/people.ts';
import { TUNLO, tunlo } from '../support/tunlo.ts';

const PATIENTLY = { timeout: 200_000, interval: 50 };
const SCALABLE = [...serviceNames, 'bff'];
const OWN_SERVERS = { MONGODB_URL: undefined, NATS_URL: undefined };

/** Starting is slow, so the tests share one demo, and all but the last leave it running. */
let demo: TestDemo;
let market: Market;
let interruptedOutput: string;

async function startAgain(scale = {}) {
  const env = { ...OWN_SERVERS, PORT: new URL(demo.url).port, TUNLO_DATA: demo.dataFolder };
  demo = await launchDemo({ scale, env });
  await demo.ready();
}

const onDemo = (args, input?) => tunlo(args, { TUNLO_DATA: demo.dataFolder }, input);
const inData = (name) => join(demo.dataFolder, name);
const transfers = async () => (await fetch(`${demo.sandboxUrl}/transfers`)).json();
const runnerPid = () => Number(readFileSync(inData('runner.pid'), 'utf8'));
const everyPid = () => [runnerPid(), ...Object.values(demo.processes())];
const urlsOf = (name) => demo.settings()[`${name.toUpperCase()}_URLS`].split(',');
const newPair = () => Promise.all([market.newSeller(), market.newAgent()]);

// The demo under test is one whose first start was interrupted in the middle of seeding.
beforeAll(async () => {
  demo = await launchDemo({ env: OWN_SERVERS });
  await vi.waitFor(async () => expect(await transfers(), demo.output()).not.toEqual([]), PATIENTLY);
  await demo.stop('SIGINT');
  interruptedOutput = demo.output();
  await startAgain(Object.fromEntries(SCALABLE.map((name) => [name, 2])));
  market = openMarket(demo.url);
});

afterAll(() => demo.remove());

test('an interrupted seeding is done afresh, and every demo account can sign in', async () => {
  expect(interruptedOutput).not.toContain('Starting the services');
  expect(demo.output()).toContain('Adding sample');
  expect(demo.output()).toContain(demoPassword);
  for (const username of demoAccounts) expect(await signInAs(demo.url, username)).toMatchObject({ username });
});

describe('with two replicas of everything', () => {
  test('processes.json names every process and every replica', () => {
    const processes = demo.processes();
    const replicas = SCALABLE.flatMap((name) => [name, `${name}-2`]);
    const names = ['mongodb', 'nats', 'sandbox', 'reconciler', ...replicas];
    expect(Object.keys(processes).sort()).toEqual(names.sort());
    expect(new Set(Object.values(processes).filter(isAlive)).size).toBe(names.length);
  });

  test('what is done at one BFF is a live update at the other, and a logout ends the sign-in at both', async () => {
    const [here, there] = urlsOf('bff');
    const [seller, agent] = await newPair();
    const agentAt = (url) => apiClient(url, new Map(agent.cookies)).api;
    const live = await fetch(`${here}/trpc/live.changes`, {
      headers: { cookie: cookieHeader(agent.cookies) },
    });
    let heard = '';
    const ended = (async () => {
      for await (const text of live.body.pipeThrough(new TextDecoderStream())) heard += text;
    })();
    await expect.poll(() => heard).toContain('connected');
    expect(heard).not.toContain('"bin"');

    await market.sale({ ...seller, ...apiClient(there, seller.cookies) }, agent, { until: 'submitted' });
    await expect.poll(() => heard).toContain('"topic":"bin"');

    expect((await agentAt(here).session.current.query()).user).toMatchObject({ id: agent.id });
    await agentAt(there).session.logout.mutate();
    await ended;
    await expect(agentAt(here).bin.mine.query()).rejects.toMatchObject({ data: { httpStatus: 401 } });
  });

  test('each replica is restarted in turn while sales go on: no request fails, and each sale is paid once', async () => {
    const [seller, agent] = await newPair();
    const failures: unknown[] = [];
    let sold = 0;
    let isSelling = true;
    const selling = (async () => {
      for (; isSelling; sold += 1)
        await market.sale(seller, agent, { lines: { PET: 1 }, until: 'delivered' });
    })().catch((error) => failures.push(error));

    async function restart(role, index) {
      const name = index === 0 ? role : `${role}-2`;
      const pid = demo.processes()[name];
      process.kill(pid, 'SIGTERM');
      await expect.poll(() => demo.processes()[name], PATIENTLY).not.toBe(pid);
      await vi.waitFor(() => checkHttp(`${urlsOf(role)[index]}/readyz`), PATIENTLY);
      expect(demo.output()).toContain(`${name} exited with code 0`);
    }

    // As in a rolling upgrade, where every deployment replaces one replica at a time.
    for (const index of [0, 1]) {
      const soldBefore = sold;
      await Promise.all(SCALABLE.map((role) => restart(role, index)));
      await expect.poll(() => sold > soldBefore || failures.length > 0, PATIENTLY).toBe(true);
      expect(failures, `while replica ${index + 1} of each restarted`).toEqual([]);
    }
    isSelling = false;
    await selling;

    expect(failures).toEqual([]);
    await expectPaid(market, seller, sold);
    expect(await onDemo(['reconcile', '--grace', '0s'])).toMatchObject({ code: 0 });
  });
});

test('killed processes are restarted, and the demo works again', async () => {
  const before = demo.processes();
  const victims = ['mongodb', 'nats', 'auth', 'auth-2', 'bff'];
  for (const name of victims) process.kill(before[name], 'SIGKILL');

  await expect.poll(() => victims.filter((name) => demo.processes()[name] === before[name])).toEqual([]);
  await vi.waitFor(() => signInAs(demo.url, 'seller'), PATIENTLY);
  expect(demo.processes().cart).toBe(before.cart);
});

test('a second demo is kept out of the data folder', async () => {
  const before = demo.processes();
  await expect(startDemo({ env: { TUNLO_DATA: demo.dataFolder } })).rejects.toThrow('in use by another demo');
  expect(demo.processes()).toEqual(before);
});

test('SIGINT leaves nothing running, and the data is there after a restart', async () => {
  const { id, username, password } = await vi.waitFor(() => market.newUser(), PATIENTLY);
  const imported = await onDemo(['import-prices', '-'], 'Name,Price\nBrass,4321.50\n');
  expect(imported.stdout).toContain('Imported: 1 change');
  const [pids, paid] = [everyPid(), await transfers()];

  expect(await demo.stop('SIGINT')).toBe(0);
  expect(pids.filter(isAlive)).toEqual([]);

  await startAgain();
  expect(demo.output()).not.toMatch(/Adding sample|Building|Installing/);
  expect(await signIn(demo.url, username, password)).toMatchObject({ id });
  expect(await market.product('Brass')).toMatchObject({ koboPerKg: 432_150 });
  expect(await transfers()).toEqual(paid);
});

async function restoreIntoEmptyServers(backup, { TUNLO_NAMESPACE }) {
  for (const server of ['mongodb', 'nats']) rmSync(inData(server), { recursive: true });
  const supervisor = new Supervisor({ logFolder: inData('logs'), report: console.info });
  try {
    const search = { env: { ...process.env, ...OWN_SERVERS }, report: console.info };
    const { mongodbUrl } = await startServers(supervisor, demo.dataFolder, search);
    const restored = await tunlo(['restore', '-'], { MONGODB_URL: mongodbUrl, TUNLO_NAMESPACE }, backup);
    expect(restored).toMatchObject({ code: 0 });
    const { demoId } = JSON.parse(readFileSync(inData('secrets.json'), 'utf8'));
    await recordSeeded(mongodbUrl, demoId, TUNLO_NAMESPACE);
  } finally {
    await supervisor.stop();
  }
}

test('after the runner is killed and all data lost, a restore finishes the sales under way and pays none twice', async () => {
  const [[early, agent], late] = await Promise.all([newPair(), market.newSeller()]);
  const underWay = (seller) => market.sale(seller, agent, { until: 'validated' });
  const [earlyBin, lateBin] = await Promise.all([underWay(early), underWay(late)]);
  const sell = (seller, { id }) => seller.api.bin.sell.mutate({ binId: id, payment: { method: 'transfer' } });
  // Through standard output and input, as in a container.
  const backup = execFileSync(process.execPath, [TUNLO, 'backup', '-'], {
    env: { TUNLO_DATA: demo.dataFolder },
    maxBuffer: 2 ** 26,
  });
  // The provider remembers this payout, and the backup does not.
  await sell(early, earlyBin);
  await expectPaid(market, early);
  const [pids, settings, paid] = [everyPid(), demo.settings(), await transfers()];

  process.kill(runnerPid(), 'SIGKILL');
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
  await restoreIntoEmptyServers(backup, settings);
  await startAgain();

  expect(await early.api.bin.get.query({ binId: earlyBin.id })).toMatchObject({ status: 'validated' });
  await Promise.all([sell(early, earlyBin), sell(late, lateBin)]);
  await Promise.all([expectPaid(market, early), expectPaid(market, late)]);
  expect(await transfers()).toHaveLength(paid.length + 1);
  expect(await onDemo(['reconcile', '--grace', '0s'])).toMatchObject({ code: 0 });
  expect((await onDemo(['parked'])).stdout).toBe('No event is parked.\n');
});

test('killing npm outright leaves nothing running', async () => {
  const pids = everyPid();
  await demo.stop('SIGKILL');
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});
