import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { serviceNames } from '@tunlo/contracts/services';
import { freePort } from '@tunlo/local-servers/ports';
import { checkHttp } from '@tunlo/local-servers/processes/until-ready';
import { withMongodb } from '@tunlo/local-servers/replica-set';
import { createSealer } from '@tunlo/service-kit/sealer';
import { Agent, setGlobalDispatcher } from 'undici';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { apiClient } from '../support/api-client.ts';
import { type Market, openMarket } from '../support/market.ts';
import { completeSale } from '../support/payouts.ts';
import { newPhone, register, signIn, signInAs } from '../support/people.ts';
import { authenticator } from '../support/second-factor.ts';
import { tunlo } from '../support/tunlo.ts';
import { commandOf, isTunlo, type Project, readProject } from './support/compose-project.ts';
import { composeUp, PATIENTLY, type Running } from './support/compose-up.ts';
import { buildImage, type Image } from './support/image.ts';
import { processSchemas, unreadSettings } from './support/readers.ts';
import { SAFEGUARDS } from './support/safeguards.ts';
import { expectSoundMongodb, expectSoundNats } from './support/servers.ts';
import { addSecrets, cleanCopy, exec, newFolder, TOOLS_PATH } from './support/workspace.ts';

const SCALABLE = [...serviceNames, 'bff'];

const [demoPort, httpPort, httpsPort] = [await freePort(2), await freePort(), await freePort()];
const productionUrl = `https://localhost:${httpsPort}`;
const projects: Record<string, Project> = {};
let copy: string;
let image: Image;

const ports = { PORT: demoPort, SANDBOX_PORT: demoPort + 1, HTTP_PORT: httpPort, HTTPS_PORT: httpsPort };
const readProduction = () =>
  readProject(copy, ['docker-compose.yml', 'docker-compose.production.yml'], ports);

beforeAll(async () => {
  copy = await cleanCopy();
  await addSecrets(copy, productionUrl, await freePort());
  projects.demo = await readProject(copy, ['docker-compose.yml'], ports);
  projects.production = await readProduction();
  image = await buildImage(copy);
});

test("the image is not root's, is built on its own release of Node, and sets only what is read", async () => {
  expect(image.user).toMatch(/^[1-9]\d*:/);
  const [, major] = /^v(\d+)/.exec(await exec('node', ['--version'], copy, { PATH: TOOLS_PATH }));
  expect(image.from).toMatch(`node:${major}-`);
  expect(unreadSettings(['dist/bff.js'], image.env)).toEqual(['PATH', 'NODE_ENV']);
});

describe.each(['demo', 'production'])('the %s project', (kind) => {
  test('publishes the edge alone, and lets each process be scaled and checked', () => {
    const { services } = projects[kind];
    expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['edge']);
    for (const name of SCALABLE) {
      expect(services[name]).not.toHaveProperty('container_name');
      expect(services[name]).toMatchObject({ read_only: true, healthcheck: { test: expect.any(Array) } });
    }
  });

  test('has a MongoDB that starts on a new kernel and frees dead locks, and a NATS that syncs each event', () => {
    const { mongodb, nats } = projects[kind].services;
    expectSoundMongodb({ command: mongodb.command, env: mongodb.environment });
    const { source } = nats.volumes.find(({ target }) => target === '/etc/nats');
    expectSoundNats(nats, (name) => readFileSync(join(source, name), 'utf8'));
  });

  test('gives each program only settings that it reads', () => {
    const ours = Object.entries(projects[kind].services).filter(([, service]) => isTunlo(service));
    expect(ours.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(processSchemas)));
    for (const [name, service] of ours) {
      expect(unreadSettings(commandOf(service), service.environment ?? {}), name).toEqual([]);
    }
  });
});

test('production has nothing of the demo, and the signing key reaches auth and the commands alone', () => {
  const { name, services } = projects.production;
  expect(name).not.toBe(projects.demo.name);
  expect(JSON.stringify(services)).not.toMatch(/sandbox|seed\.js|demo\.env|TUNLO_DEMO|UNVERIFIED/);
  const signers = Object.keys(services).filter((service) => services[service].environment?.JWT_PRIVATE_KEY);
  expect(signers.sort()).toEqual(['auth', 'tunlo']);
  expect(services.auth.environment).toHaveProperty('ADDRESS_LIMIT_PER_HOUR');
  expect(services.bff.environment).toHaveProperty('TRUSTED_PROXIES', '1');
  expect(statSync(join(copy, 'secrets/auth.env')).mode & 0o077).toBe(0);
});

test.each(Object.entries(SAFEGUARDS))(
  "the safeguards of %s are on in production, and in the demo are the shell's to set",
  async (name, settings) => {
    expect(projects.production.services[name].environment).toMatchObject(settings);
    for (const setting of Object.keys(settings))
      expect(projects.demo.services[name].environment[setting]).toBe('');
    const asked = await readProject(copy, ['docker-compose.yml'], settings);
    expect(asked.services[name].environment).toMatchObject(settings);
  },
);

test("the demo, started with the file's own commands and settings, pays for a sale", async () => {
  const { run } = await composeUp(projects.demo, image);
  const url = `http://127.0.0.1:${demoPort}`;
  expect(await (await fetch(`${url}/login`)).text()).toContain('<script');
  await completeSale(openMarket(url));

  // A second `up` runs these again.
  for (const name of ['keys', 'mongodb-setup', 'seed']) await run(name);
  expect(await run('tunlo', ['reconcile'])).toContain('no differences');
});

/** What NATS answers to a client that speaks its protocol by hand. */
async function natsAnswer(natsUrl: string, login: object, subject: string): Promise<string> {
  const socket = connect(Number(new URL(natsUrl).port), '127.0.0.1').setEncoding('utf8');
  await once(socket, 'data');
  socket.write(`CONNECT ${JSON.stringify({ verbose: false, ...login })}\r\nPUB ${subject} 0\r\n\r\nPING\r\n`);
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return answer;
}

async function expectKeptApart({ cart }): Promise<void> {
  const { MONGODB_URL, NATS_URL } = cart.env;
  const read = (url, db) => withMongodb(url, (client) => client.db(db).collection('meta').findOne());
  expect(await read(MONGODB_URL, 'tunlo_cart')).toMatchObject({ _id: 'schema' });
  await expect(read(MONGODB_URL, 'tunlo_settlement')).rejects.toThrow('not authorized');
  await expect(read(MONGODB_URL.replace(/\w+:\w+@/, ''), 'tunlo_cart')).rejects.toThrow(
    'requires authentication',
  );

  const { username: user, password: pass } = new URL(NATS_URL);
  expect(await natsAnswer(NATS_URL, {}, 'tunlo.auth.UserErased._')).toContain('Authorization Violation');
  expect(await natsAnswer(NATS_URL, { user, pass }, 'tunlo.auth.UserErased._')).toContain(
    'Permissions Violation',
  );
}

async function expectAlertsToHaveTheirSeries({ settlement }): Promise<void> {
  const metrics = await (await fetch(`http://127.0.0.1:${settlement.env.METRICS_PORT}/metrics`)).text();
  const rules = readFileSync(join(copy, 'deploy/monitoring/alerts.yml'), 'utf8');
  for (const series of rules.match(/tunlo_\w+/g)) expect(metrics).toMatch(new RegExp(`^${series}[ {]`, 'm'));
  expect(await (await fetch(`${productionUrl}/metrics`)).text()).not.toContain('tunlo_requests_total');
}

/** No provider is reachable, there is one operator, and the local NATS may be too old to sync. The rest is the files'. */
async function expectDoctorToPassTheFiles({ tunlo: { env } }): Promise<void> {
  const { code, stdout } = await tunlo(['doctor'], env);
  const toMend = stdout.split('\n').filter((line) => line.startsWith('MEND'));
  expect(toMend.filter((line) => !/TERMII|SMTP_URL|With 1 operator|\(2\.9\./.test(line))).toEqual([]);
  expect(stdout).toMatch(/^ok +MongoDB +A dead process's transaction ends within 15 s/m);
  expect(stdout).not.toContain('not checked');
  expect(code).toBe(1);
}

async function startProduction(): Promise<Running> {
  const running = await composeUp(projects.production, image);
  const authority = running.containers.edge.localise('/data/pki/authorities/local/root.crt');
  const ca = await vi.waitFor(() => readFileSync(authority), PATIENTLY);
  setGlobalDispatcher(new Agent({ connect: { ca } }));
  await vi.waitFor(() => checkHttp(`${productionUrl}/readyz`), PATIENTLY);
  return running;
}

/** A first operator, with the second factor that production asks for, and the products. */
async function openForBusiness({ run }: Running): Promise<Market & { nextCode(): string }> {
  const { username, password } = await register(productionUrl, { username: 'operator' });
  await run('tunlo', ['appoint', username]);
  const operator = await signIn(productionUrl, username, password);
  await expect(operator.api.operator.money.position.query()).rejects.toMatchObject({
    data: { httpStatus: 403 },
  });
  const nextCode = authenticator((await operator.api.account.startSecondFactor.mutate({ password })).secret);
  await operator.api.account.confirmSecondFactor.mutate({ code: nextCode() });
  expect(await run('tunlo', ['import-prices', 'dist/samples/price-list.csv'])).toContain(
    'Imported: 27 changes',
  );
  return { ...openMarket(productionUrl, operator), nextCode };
}

test('production, started likewise, goes from empty to a sale in the books, over TLS and with credentials', async () => {
  const running = await startProduction();
  const { run, containers } = running;
  const plain = await fetch(`http://localhost:${httpPort}/login`, { redirect: 'manual' });
  expect(plain.headers.get('location')).toMatch(/^https:\/\/localhost\b.*\/login$/);
  expect(await apiClient(productionUrl).api.session.current.query()).toEqual({ user: null, demo: null });
  await expect(signInAs(productionUrl, 'operator')).rejects.toMatchObject({
    message: 'Invalid credentials!',
    data: { httpStatus: 401 },
  });

  const market = await openForBusiness(running);
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  expect([...seller.cookies.keys()]).toEqual(Array(3).fill(expect.stringMatching(/^__Host-/)));
  await market.sale(seller, agent);
  await expect.poll(async () => (await seller.api.payment.myDues.query({})).items).toHaveLength(1);

  expect(await run('reconciler', ['reconcile', '--grace', '0s'])).toMatch(/^Checked 1 sale .*no differences/);
  await expect(run('reconciler', ['appoint', seller.username])).rejects.toThrow(
    'does not accept this RECONCILER_TOKEN',
  );
  const backup = join(newFolder(), 'backup.gz');
  await run('tunlo', ['backup', backup]);
  await expect(run('tunlo', ['restore', backup])).rejects.toThrow('is in use, so nothing was restored');
  expect(await run('mongodb-setup')).toContain('with 7 users');
  await expectKeptApart(containers);
  await expectDoctorToPassTheFiles(containers);
  await expectAlertsToHaveTheirSeries(containers);
});

/** No SMS leaves this deployment, so the code is taken from auth's event. */
async function lastCodeSent({ auth }: Running['containers']): Promise<string> {
  const event = await withMongodb(auth.env.MONGODB_URL, (client) =>
    client
      .db('tunlo_auth')
      .collection('outbox')
      .findOne({ type: 'PhoneCodeIssued' }, { sort: { _id: -1 } }),
  );
  return createSealer(auth.env.SEAL_KEY).open(JSON.parse(event.payload).data.sealedCode);
}

test("production's keys are rotated as the runbook says, and all that the old ones made still works", async () => {
  const running = await startProduction();
  const market = await openForBusiness(running);
  const [operator, seller, agent] = await Promise.all([
    market.operator(),
    market.newSeller(),
    market.newAgent(),
  ]);
  const phone = newPhone();
  const weighed = [{ productId: (await market.product('PET')).id, weightGrams: 2000 }];
  const { id: binId } = await agent.api.walkIn.weigh.mutate({ commandId: 'weighing', phone, weighed });
  await agent.api.walkIn.sell.mutate({ binId, code: null });
  const [number, key] = (await agent.api.receipts.get.query({ binId })).checkUrl.split('/').slice(-2);
  const [, oldToken] = [...seller.cookies].find(([name]) => name.includes('access'));
  const withOldToken = async () =>
    (await fetch(`${productionUrl}/api/item`, { headers: { authorization: `Bearer ${oldToken}` } })).status;

  async function expectWorking(): Promise<void> {
    await vi.waitFor(() => checkHttp(`${productionUrl}/readyz`), PATIENTLY);
    expect(await apiClient(productionUrl).api.receipts.check.query({ number, key })).toMatchObject({
      number,
    });
    for (const { api } of [seller, await signIn(productionUrl, seller.username, seller.password)]) {
      expect(JSON.stringify(await api.payment.accounts.query())).toContain(seller.accountNumber);
      await api.bin.mine.query();
    }
  }

  async function rotate(...steps: string[]): Promise<void> {
    for (const step of steps)
      expect(await tunlo(['rotate', step, join(copy, 'secrets')])).toMatchObject({ code: 0 });
    await running.redeploy(await readProduction(), expectWorking);
  }

  await rotate('add');
  await rotate('switch');
  expect(await withOldToken()).toBe(200);
  expect(await running.run('tunlo', ['reseal'])).toMatch(/^settlement: resealed [1-9]/m);
  expect(await running.run('tunlo', ['reseal'])).not.toMatch(/[1-9]/);
  // What the runbook's 15 minutes bring about.
  for (const name of seller.cookies.keys()) if (name.includes('access')) seller.cookies.delete(name);
  await rotate('retire-jwt', 'retire-seal');

  expect(await withOldToken()).toBe(401);
  await seller.api.account.sendPhoneCode.mutate({ phone });
  await seller.api.walkIn.claim.mutate({ phone, number, code: await lastCodeSent(running.containers) });
  expect(await seller.api.receipts.get.query({ binId })).toMatchObject({ number });
  const { username, password } = operator;
  await apiClient(productionUrl).api.session.login.mutate({ username, password, code: market.nextCode() });
  expect(await running.run('reconciler', ['reconcile'])).toContain('no differences');
});
