import { BinSold } from '@tunlo/contracts/cart/events';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { sign } from '@tunlo/sandbox/paystack/webhooks';
import { HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import {
  eventOf,
  type Market,
  type Person,
  reason,
  refusal,
  SECRET_KEY,
  startMarket,
  why,
} from './market.fixtures.ts';

let market: Market;
let agent: Person;

beforeAll(async () => {
  market = await startMarket();
  agent = await market.agent();
});
afterEach(() => market.sandbox.setFaults({ transfer: 'ok', webhook: 'ok' }));
afterAll(() => market.stop());

describe('a transfer', () => {
  test('of 8.2 kg at ₦350 is 287000 kobo, to the account chosen even if it has been deleted', async () => {
    const seller = await market.person('0123456788');
    await market.addAccount(seller);
    await market.as(seller).deleteAccount(seller);
    const sale = await market.sell(seller, agent, [['pet', 8.2, 350]]);
    expect(market.transfersTo(seller)).toEqual([[287_000, 'success']]);
    const events = (await market.service().emitted(PayoutChanged)).filter(
      ({ payeeId }) => payeeId === seller.userId,
    );
    expect(events.map(({ dues }) => dues.map((due) => due.status))).toEqual([['paying'], ['paid']]);
    expect((await market.operator().moneyOfSale(sale)).payouts).toMatchObject([
      { status: 'paid', feeKobo: 1000 },
    ]);
  });

  test('is never made for a sale that is only republished', async () => {
    const seller = await market.person();
    const sale = market.saleOf(seller, agent);
    await market.world.publish(BinSold, eventOf(sale), { republished: true });
    await market.world.settled();
    expect(await market.operator().moneyOfSale(sale)).toMatchObject({ dues: [], payouts: [] });
  });

  test('is made once when BinDelivered comes before BinSold, and both come twice', async () => {
    const seller = await market.person();
    const sale = market.saleOf(seller, agent);
    for (const _ of [1, 2]) {
      await market.deliver(sale);
      await market.world.publish(BinSold, eventOf(sale));
      await market.world.settled();
    }
    expect(market.transfersTo(seller)).toEqual([[250_000, 'success']]);
  });

  test('is made once when its reply is lost and no webhook comes', async () => {
    const seller = await market.person();
    market.sandbox.setFaults({ transfer: 'lose-reply', webhook: 'drop' });
    const sale = await market.sell(seller, agent);
    expect(await market.statusOf(sale)).toBe('paid');
    expect(market.transfersTo(seller)).toEqual([[250_000, 'success']]);
  });

  test.each(['down', 'slow', 'rate-limit'] as const)(
    'keeps its reference while the provider is %s',
    async (transfer) => {
      const seller = await market.person();
      market.sandbox.setFaults({ transfer });
      const sale = await market.sell(seller, agent);
      await market.pass(2 * HOUR_MS);
      const due = await market.dueOf(sale);
      expect(due).toMatchObject({ status: 'paying', actions: [] });
      expect((await market.operator().position()).attention.map(({ see }) => see)).toContain('paying');
      await expect(market.operator().cancelDue({ dueId: `${due?.id}`, reason })).rejects.toMatchObject(
        refusal('cannotCancel'),
      );
      market.sandbox.setFaults({ transfer: 'ok' });
      await expect.poll(() => market.pass(10 * MINUTE_MS).then(() => market.statusOf(sale))).toBe('paid');
      expect(market.transfersTo(seller)).toEqual([[250_000, 'success']]);
      expect((await market.dueOf(sale))?.reference).toBe(due?.reference);
    },
  );

  test('waits out a low balance, and tells the operator', async () => {
    const seller = await market.person();
    market.sandbox.setBalance(1000);
    const sale = await market.sell(seller, agent);
    expect(await market.dueOf(sale)).toMatchObject({ status: 'paying', reason: why('delayed') });
    expect(await market.alerts()).toContain('lowBalance');
    expect((await market.operator().position()).attention).toContainEqual({
      see: 'float',
      problem: { code: 'settlement.attention.lowFloat', params: { shortKobo: 249_000 } },
    });
    market.sandbox.setBalance(1e11);
    await market.pass(MINUTE_MS);
    expect(await market.dueOf(sale)).toMatchObject({ status: 'paid', reason: null });
  });

  test('that wants a code stays on its way, and tells the operator', async () => {
    market.sandbox.setFaults({ transfer: 'otp' });
    const sale = await market.sell(await market.person(), agent);
    expect(await market.statusOf(sale)).toBe('paying');
    expect(await market.alerts()).toContain('otp');
  });

  test('that fails says why, and its payee alone may send it elsewhere', async () => {
    const seller = await market.person();
    market.sandbox.setFaults({ transfer: 'fail' });
    const sale = await market.sell(seller, agent);
    await expect.poll(() => market.pass(1000).then(() => market.statusOf(sale))).toBe('failed');
    // Keeps the automatic retry from overtaking the payee.
    market.world.clock.advance(-HOUR_MS);
    const { items } = await market.as(seller).myDues({ unpaidOnly: true });
    expect(items).toMatchObject([
      { reason: { params: { detail: 'Account cannot receive funds' } }, actions: ['redirect'] },
    ]);
    expect(await market.as(seller).outstanding()).toEqual({
      outstanding: true,
      amountKobo: 250_000,
      tooSmall: false,
    });

    market.sandbox.setFaults({ transfer: 'ok' });
    const other = await market.addAccount(seller);
    const dueId = `${sale.binId}:sale`;
    await expect(market.as(agent).redirectDue({ ...agent, dueId })).rejects.toMatchObject(
      refusal('dueNotFound'),
    );
    await expect(market.as(seller).redirectDue({ ...agent, dueId })).rejects.toMatchObject(
      refusal('accountNotFound'),
    );
    await market.as(seller).redirectDue({ ...other, dueId });
    await market.pass(2 * HOUR_MS);
    expect([market.transfersTo(seller), market.transfersTo(other)]).toEqual([
      [[250_000, 'failed']],
      [[250_000, 'success']],
    ]);
  });

  test('into a first account, added with a password that a code set since, waits for an operator', async () => {
    const payee = await market.agent();
    await market.as(payee).deleteAccount(payee);
    const sale = await market.sell(null, payee);
    await market.receive([sale]);
    await expect
      .poll(() => market.pass(1000).then(() => market.dueOf(sale, 'profit')))
      .toMatchObject({ reason: why('noAccount') });
    const other = await market.addAccount({ ...payee, byCodeAt: market.world.clock.now() });
    await expect.poll(() => market.pass(1000).then(() => market.statusOf(sale, 'profit'))).toBe('held');
    expect(market.transfersTo(other)).toEqual([]);
    await market.operator().releaseDue({ dueId: `${sale.binId}:profit`, reason });
    await expect
      .poll(() => market.pass(1000).then(() => market.transfersTo(other)))
      .toEqual([[20_000, 'success']]);
  });

  test('that fails for a while is paid once, within seconds of the bank coming back', async () => {
    const seller = await market.person();
    market.sandbox.setFaults({ transfer: 'fail' });
    const sale = await market.sell(seller, agent);
    const attempts = () => market.transfersTo(seller).map(([, status]) => status);
    await expect.poll(() => market.pass(2000).then(() => attempts().length)).toBeGreaterThan(2);
    await expect.poll(() => market.statusOf(sale)).toBe('failed');
    market.sandbox.setFaults({ transfer: 'ok' });
    await market.pass(15_000);
    expect(await market.statusOf(sale)).toBe('paid');
    expect(attempts().filter((status) => status !== 'failed')).toEqual(['success']);
  });

  test('that is reversed with no webhook is found, and made again', async () => {
    const seller = await market.person();
    market.sandbox.setFaults({ transfer: 'reverse', webhook: 'drop' });
    const sale = await market.sell(seller, agent);
    market.sandbox.setFaults({ transfer: 'ok' });
    await expect.poll(() => market.transfersTo(seller)[0]).toEqual([250_000, 'reversed']);
    await market.service().runJob('reversals');
    await market.pass(MINUTE_MS);
    expect(market.transfersTo(seller)).toEqual([
      [250_000, 'reversed'],
      [250_000, 'success'],
    ]);
    expect(await market.statusOf(sale)).toBe('paid');
  });

  test('waits under the minimum, then goes with the next', async () => {
    const seller = await market.person();
    const small = await market.sell(seller, agent, [['pet', 0.24, 250]]);
    expect(await market.dueOf(small)).toMatchObject({ status: 'waiting', reason: why('belowMinimum') });
    expect(await market.as(seller).outstanding()).toMatchObject({ tooSmall: true });
    await market.sell(seller, agent, [['pet', 0.16, 250]]);
    expect(market.transfersTo(seller)).toEqual([[100_00, 'success']]);
  });

  test('takes only signed webhooks, and accepts signed ones that it does not know', async () => {
    const send = (body: string, key = SECRET_KEY) =>
      market.as(null).paystackWebhook({ body, signature: sign(key, body) });
    await expect(send('{"event":"transfer.success"}', 'wrong')).rejects.toMatchObject(
      refusal('badSignature'),
    );
    await expect(send('{"event":"charge.success","data":{}}')).resolves.toBeUndefined();
  });
});
