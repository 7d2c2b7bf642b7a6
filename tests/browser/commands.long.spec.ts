import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@tunlo/local-servers/ports';
import { signIn } from '../support/people.ts';
import { inDatabase, settingsIn, tunlo } from '../support/tunlo.ts';
import { expect, test } from './support/fixtures.ts';

const data = () => process.env.TUNLO_TEST_DATA ?? '.tunlo';
const onDemo = (args, input?) => tunlo(args, { TUNLO_DATA: data() }, input);
const failure = (words) => ({ code: 1, stderr: expect.stringContaining(words) });

test('appoint gives a role and takes it away, and refuses an agent or a stranger', async ({ market }) => {
  const [user, agent] = await Promise.all([market.newUser(), market.newAgent()]);
  const roleAtSignIn = async () => {
    const { api } = await signIn(market.url, user.username, user.password);
    return (await api.session.current.query()).user.staff;
  };

  expect((await onDemo(['appoint', user.email.toUpperCase()])).stdout).toContain('is an operator');
  expect(await roleAtSignIn()).toBe('operator');
  await onDemo(['appoint', user.username, '--as', 'none']);
  expect(await roleAtSignIn()).toBeNull();

  expect(await onDemo(['appoint', agent.username])).toMatchObject(failure('agent'));
  expect((await agent.api.session.current.query()).user.staff).toBeNull();
  const stranger = await onDemo(['appoint', 'nobody-at-all']);
  expect(stranger).toMatchObject({ code: 1, stderr: expect.not.stringContaining('auth.') });
});

test('import-prices lists a dry run, and names a bad row, without changing a price', async ({ market }) => {
  const before = await market.product('PET');
  const asExcelSavesIt = Buffer.from('\ufeffName;Price\r\npet bottles;₦1,250\r\n', 'utf16le');
  const dryRun = await onDemo(['import-prices', '-', '--dry-run'], asExcelSavesIt);
  expect(dryRun.stdout).toMatch(
    /^Row 2: PET bottles from ₦250.00 to ₦1,250.00 per kg\nNothing was imported/i,
  );
  expect(dryRun.stderr).toContain('Warning: a big move. Row 2: PET bottles');
  expect(await onDemo(['import-prices', '-', '--strict'], asExcelSavesIt)).toMatchObject(
    failure('--strict refuses 1 big move'),
  );

  const spoilt = 'Name,Price\nPET bottles,300\nBrass,dear\n';
  expect(await onDemo(['import-prices', '-'], spoilt)).toMatchObject(failure('Row 3: '));
  expect(await onDemo(['import-prices', 'absent.csv'])).toMatchObject(failure('There is no file absent.csv'));
  expect(await market.product('PET')).toEqual(before);
});

test('reconcile runs on a timer, names a planted difference, and is clean without it', async ({ market }) => {
  const timerLog = () => readFileSync(join(data(), 'logs/reconciler.log'), 'utf8');
  await expect.poll(timerLog).toMatch(/Checked \d+ sales and \d+ transfers: no differences/);

  const { id: binId, sale } = await market.sale(await market.newSeller(), await market.newAgent());
  const changeLedgerBy = (amountKobo) =>
    inDatabase(data(), 'settlement', async (db) => {
      const result = await db
        .collection('entries')
        .updateOne({ binId, kind: 'sale' }, { $inc: { amountKobo } });
      return result.modifiedCount;
    });
  await expect.poll(() => changeLedgerBy(1)).toBe(1);
  const planted = await onDemo(['reconcile']).finally(() => changeLedgerBy(-1));

  expect(planted).toMatchObject(failure('1 difference.'));
  expect(planted.stdout).toBe(
    `Sale ${sale.number}: the sale entry should be ₦2,500.00, but the ledger has ₦2,500.01.\n`,
  );
  expect(await onDemo(['reconcile'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no differences'),
  });
});

test('parked events are listed, and a replay clears those that can now be handled', async () => {
  const event = await inDatabase(data(), 'catalogue', (db) =>
    db.collection('outbox').findOne({ type: 'ProductChanged' }),
  );
  const row = { type: 'ProductChanged', error: 'Error: a\nfault', parkedAt: '2026-01-02T03:04:05.000Z' };
  const payload = JSON.stringify({ ...JSON.parse(event.payload), id: randomUUID() });
  await inDatabase(data(), 'cart', (db) =>
    db.collection('parked_events').insertMany([
      { ...row, _id: 'mended', payload },
      { ...row, _id: 'damaged', payload: '{' },
    ]),
  );

  const listed = await onDemo(['parked']);
  const replayed = await onDemo(['replay', 'cart', '--all']);
  const left = await onDemo(['parked', 'cart']);
  await inDatabase(data(), 'cart', (db) => db.collection('parked_events').deleteOne({ _id: 'damaged' }));

  expect(listed.stdout).toContain('cart  mended  2026-01-02T03:04:05.000Z  ProductChanged  Error: a fault\n');
  expect(replayed).toMatchObject(failure('1 event could not be handled'));
  expect(replayed.stdout).toMatch(/^damaged {2}failed again: .+\nmended {2}handled\n$/);
  expect(left.stdout).toMatch(/^cart {2}damaged .+\n1 event parked.\n$/);
});

test("a command takes a deployment's settings, and names the one that is wrong", async () => {
  const { JWT_PRIVATE_KEY, CART_URLS } = settingsIn(data());
  const otherKey = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  const parked = (env) => tunlo(['parked', 'cart'], env);

  expect(await parked({ JWT_PRIVATE_KEY, CART_URLS })).toMatchObject({ code: 0 });
  expect(await parked({ JWT_PRIVATE_KEY })).toMatchObject(failure('CART_URLS is missing'));
  expect(await parked({ JWT_PRIVATE_KEY, CART_URLS: nowhere })).toMatchObject(
    failure(`answer at ${nowhere}`),
  );
  expect(await parked({ JWT_PRIVATE_KEY: otherKey, CART_URLS })).toMatchObject(failure('does not accept'));
  expect(await parked({ TUNLO_DATA: join(data(), 'logs') })).toMatchObject(failure('no demo is running'));
});

test('doctor passes what works in the demo, and fails it as unfit for real money', async ({ market }) => {
  const to = `${randomUUID()}@example.com`;
  const { code, stdout, stderr } = await onDemo(['doctor', '--send-to', to]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/\d+ things to mend/)]);
  expect(stdout).toMatch(/^ok +Webhook +http/m);
  expect(stdout).toMatch(/^MEND +Paystack +PAYSTACK_SECRET_KEY is a test key/m);
  expect(stdout).toMatch(/^MEND +Settings +TUNLO_DEMO is on/m);
  expect(stdout).toMatch(/^MEND +Staff +The demo's published password/m);
  expect(await market.sandbox.messages(to)).toHaveLength(1);
});
