import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { feeKoboFor } from './paystack/fees.ts';
import { sign } from './paystack/webhooks.ts';
import { startSandbox } from './sandbox.ts';

const reference = (n = 1) => `reference-number-${n}`;

async function start(SANDBOX_DATA?: string) {
  const events: string[] = [];
  const sandbox = await startSandbox(
    { PAYSTACK_SECRET_KEY: 'key', TERMII_API_KEY: 'sms-key', SANDBOX_DATA },
    async ({ body, signature }) => events.push(signature === sign('key', body) && JSON.parse(body).event),
  );
  onTestFinished(sandbox.stop);
  async function call(method: string, path: string, body?: object, key = 'key') {
    const response = await fetch(sandbox.url + path, {
      method,
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    return {
      code: response.status,
      headers: response.headers,
      text,
      body: /^[[{]/.test(text) ? JSON.parse(text) : null,
    };
  }
  const account = { type: 'nuban', name: 'Ada', account_number: '0123456785', bank_code: '058' };
  const recipient = (await call('POST', '/transferrecipient', account)).body.data.recipient_code;
  const pay = (n = 1, amount = 287_000) =>
    call('POST', '/transfer', { source: 'balance', amount, recipient, reference: reference(n) });
  const balance = async () => (await call('GET', '/balance')).body.data[0].balance;
  return { sandbox, call, pay, balance, events };
}

describe('as Paystack', () => {
  test('signs as Paystack does', () => {
    expect(sign('test-secret', '{"event":"transfer.success"}')).toMatch(/^c9d75d2117b155bc.*3cdd2aa10599d8$/);
  });

  test('charges by band, with stamp duty', () => {
    const fees = [5_000, 5_001, 10_000, 50_000, 50_001].map((naira) => feeKoboFor(naira * 100) / 100);
    expect(fees).toEqual([10, 25, 75, 75, 100]);
  });

  test('pays a reference once, and takes the fee on top', async () => {
    const { sandbox, call, pay, balance, events } = await start();
    sandbox.setBalance(300_000);
    expect((await pay()).body.data).toMatchObject({ status: 'success', recipient: expect.any(Number) });
    expect((await pay()).body.code).toBe('duplicate_transfer_reference');
    expect((await pay(2)).body.message).toMatch(/^Your balance is not enough/);
    expect((await pay(2, 99_99)).body.code).toBe('invalid_amount');
    expect((await call('GET', `/transfer/verify/${reference(2)}`)).code).toBe(404);
    expect((await call('GET', '/balance', undefined, 'wrong')).code).toBe(401);
    expect(await balance()).toBe(12_000);
    expect((await call('GET', '/transfers')).body).toEqual([
      { reference: reference(), account_number: '0123456785', amount: 287_000, status: 'success' },
    ]);
    await vi.waitFor(() => expect(events).toEqual(['transfer.success']));
  });

  test('resolves every account but one', async () => {
    const { call } = await start();
    const resolve = (number: string) => call('GET', `/bank/resolve?account_number=${number}&bank_code=058`);
    expect((await resolve('0123456785')).body.data.account_name).toBe('IFE OKAFOR');
    expect((await resolve('0000000000')).code).toBe(422);
  });

  test.each([
    ['fail', ['transfer.failed']],
    ['reverse', ['transfer.success', 'transfer.reversed']],
  ])('under the fault %s the money comes back', async (transfer, expected) => {
    const { call, pay, balance, events } = await start();
    const before = await balance();
    await call('PUT', '/faults', { transfer });
    await pay();
    await vi.waitFor(() => expect(events).toEqual(expected), 5_000);
    expect(await balance()).toBe(before);
  });

  test('pays nothing while down, and pays before losing a reply', async () => {
    const { sandbox, call, pay } = await start();
    expect((await call('PUT', '/faults', { transfer: 'sideways' })).code).toBe(400);
    sandbox.setFaults({ transfer: 'down' });
    expect(await pay()).toMatchObject({ code: 502, body: null });
    expect(sandbox.transfers()).toEqual([]);
    sandbox.setFaults({ transfer: 'lose-reply' });
    await expect(pay()).rejects.toThrow('fetch failed');
    expect(sandbox.transfers()).toMatchObject([{ status: 'success' }]);
  });

  test('refuses every call under a bad key', async () => {
    const { sandbox, call, pay } = await start();
    await call('PUT', '/faults', { transfer: 'bad-key' });
    const answers = [await pay(), await call('GET', '/bank/resolve?account_number=0000000000&bank_code=058')];
    expect([answers.map(({ code }) => code), sandbox.transfers()]).toEqual([[401, 401], []]);
  });

  test('enforces each live limit apart from the others, and a test key has one for all', async () => {
    const { sandbox, call, pay } = await start();
    const verify = (n: number) => call('GET', `/transfer/verify/${reference(n)}`);
    sandbox.setFaults({ limits: 'live' });
    for (let n = 0; n < 600; n += 1) expect((await verify(n)).code).toBe(404);
    const { code, headers } = await verify(600);
    expect([code, Number(headers.get('x-ratelimit-reset')) > 0]).toEqual([429, true]);
    expect((await pay()).code).toBe(200);

    sandbox.setFaults({ limits: 'test' });
    for (let n = 0; n < 100; n += 1) expect((await call('GET', '/balance')).code).toBe(200);
    expect((await pay(2)).code).toBe(429);
    sandbox.setFaults({ limits: 'ok' });
    expect((await verify(1)).code).toBe(200);
  });

  test('lists pending transfers unless told otherwise, by a cursor that must be encoded', async () => {
    const { call, pay } = await start();
    for (const n of [1, 2, 3]) await pay(n);
    expect((await call('GET', '/transfer')).body.data).toEqual([]);
    const path = '/transfer?status=success&per_page=2';
    const { next } = (await call('GET', path)).body.meta;
    expect((await call('GET', `${path}&next=${next}`)).code).toBe(400);
    expect((await call('GET', `${path}&next=${encodeURIComponent(next)}`)).body).toMatchObject({
      data: [{ reference: reference(1) }],
      meta: { next: null },
    });
  });
});

test('keeps SMS and decoded e-mail, and shows them as text', async () => {
  const { sandbox, call } = await start();
  const sms = {
    api_key: 'sms-key',
    to: '2348031234567',
    from: 'Tunlo',
    sms: '<b>x</b>',
    type: 'plain',
    channel: 'dnd',
  };
  expect((await call('POST', '/api/sms/send', { ...sms, api_key: 'wrong' })).code).toBe(401);
  expect((await call('POST', '/api/sms/send', { ...sms, to: '+2348031234567' })).code).toBe(400);
  expect((await call('POST', '/api/sms/send', sms)).text).toMatch(/"message_id":\d{25},/);
  const text = `Ọláyẹmí, ₦1,250 ${'http://localhost/?a=b&'.repeat(9)}`;
  await createTransport(sandbox.smtpUrl).sendMail({ from: 'a@example.com', to: 'ada@example.com', text });

  expect((await call('GET', '/messages?to=2348031234567')).body).toMatchObject([
    { channel: 'sms', text: '<b>x</b>' },
  ]);
  expect(sandbox.messages('Ada@example.com').map((message) => message.text.trim())).toEqual([text]);
  expect((await call('GET', '/')).text).toContain('&#60;b&#62;x');
});

test('remembers everything across a restart, even after a torn write', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tunlo-sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await start(folder);
  await first.pay();
  const balance = await first.balance();
  await first.sandbox.stop();
  appendFileSync(join(folder, 'transfers.jsonl'), '["torn');

  const second = await start(folder);
  expect(await second.balance()).toBe(balance);
  expect((await second.pay()).body.code).toBe('duplicate_transfer_reference');
  await second.pay(2);
  expect((await start(folder)).sandbox.transfers()).toHaveLength(2);
});
