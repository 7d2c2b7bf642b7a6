import { UserErased } from '@tunlo/contracts/auth/events';
import { BinSold } from '@tunlo/contracts/cart/events';
import { BankAccountChanged, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { sign } from '@tunlo/sandbox/paystack/webhooks';
import { newCaller } from '@tunlo/testing/world';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { eventOf, type Market, type Person, SECRET_KEY, startMarket } from './market.fixtures.ts';

let market: Market;
let agent: Person;
const why = (name: string) => ({ code: `settlement.why.${name}` });
const refusal = (name: string) => ({ code: `settlement.${name}` });
const reason = 'Checked by phone';

beforeAll(async () => {
  market = await startMarket();
  agent = await market.agent();
});
afterEach(() => market.sandbox.setFaults({ transfer: 'ok', webhook: 'ok', lookup: 'ok' }));
afterAll(() => market.stop());

describe('bank accounts', () => {
  const typed = { bank: ' gtb ', accountNumber: '012 345 6785', accountName: ' Ọláyẹmí  Adéṣínà ' };

  test('are read as typed, added once, and rest and travel without their number', async () => {
    const user = market.as(newCaller());
    const added = await Promise.all([1, 2, 3].map(() => user.addAccount(typed)));
    const expected = {
      bankName: 'GTBank',
      accountNumber: '0123456785',
      accountName: 'Ọláyẹmí Adéṣínà',
      preferred: true,
    };
    expect(await user.accounts()).toMatchObject([expected]);
    expect(new Set(added.map(({ id }) => id)).size).toBe(1);
    const stored = await market.service().db.collection('accounts').find().toArray();
    expect(JSON.stringify([stored, await market.service().emitted(BankAccountChanged)])).not.toContain(
      '0123456785',
    );
  });

  test('are looked up first, but a look-up that cannot be made refuses nothing', async () => {
    const user = market.as(newCaller());
    expect(await user.lookUpAccount(typed)).toEqual({ accountName: 'IFE OKAFOR', doubtful: false });
    await expect(user.addAccount({ ...typed, accountNumber: '0000000000' })).rejects.toMatchObject(
      refusal('accountNotAtBank'),
    );
    await expect(user.addAccount({ ...typed, accountName: ' ' })).rejects.toMatchObject(
      refusal('allFieldsRequired'),
    );
    for (const lookup of ['quota', 'down'] as const) {
      market.sandbox.setFaults({ lookup });
      expect(await user.lookUpAccount({ ...typed, accountNumber: '0123456780' })).toEqual({
        accountName: null,
        doubtful: true,
      });
    }
    expect(await user.addAccount(typed)).toMatchObject({ preferred: true });
  });

  test('always have one preferred, and only their owner changes them', async () => {
    const owner = await market.person();
    const second = await market.addAccount(owner);
    const preferred = async () =>
      (await market.as(owner).accounts()).filter((one) => one.preferred).map(({ id }) => id);
    await market.as(owner).preferAccount(second);
    expect(await preferred()).toEqual([second.accountId]);
    await expect(market.as(agent).deleteAccount(second)).rejects.toMatchObject(refusal('accountNotFound'));
    await expect(market.as(agent).preferAccount(second)).rejects.toMatchObject(refusal('accountNotFound'));
    await market.as(owner).deleteAccount(second);
    expect(await preferred()).toEqual([owner.accountId]);
  });

  test('go with their owner, whose sales stay in the books', async () => {
    const seller = await market.person();
    const sale = await market.sell(seller, agent);
    expect(await market.as(seller).outstanding()).toEqual({ outstanding: false, amountKobo: 0 });
    await market.world.publish(UserErased, { userId: seller.userId });
    await market.world.settled();
    expect(await market.as(seller).myData()).toMatchObject({
      accounts: [],
      dues: [{ binId: sale.binId, account: null }],
    });
    await expect(market.addAccount(seller)).rejects.toMatchObject({ kind: 'unauthenticated' });
  });
});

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
    const { items } = await market.as(seller).myDues({ unpaidOnly: true });
    expect(items).toMatchObject([
      { reason: { params: { detail: 'Account cannot receive funds' } }, actions: ['redirect'] },
    ]);
    expect(await market.as(seller).outstanding()).toEqual({ outstanding: true, amountKobo: 250_000 });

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

describe('exposure', () => {
  test('holds a transfer until its agent is verified, and again once they are suspended', async () => {
    const [seller, newcomer] = [await market.person(), await market.agent(false)];
    const agentIds = [agent.userId, newcomer.userId];
    expect(await market.as(seller).wouldHold({ agentIds, amountKobo: 250_000 })).toEqual([newcomer.userId]);
    const sale = await market.sell(seller, newcomer);
    expect(await market.dueOf(sale)).toMatchObject({ status: 'held', reason: why('overLimit') });
    await market.setAgent(newcomer, { version: 2 });
    expect(await market.statusOf(sale)).toBe('paid');
    await market.setAgent(newcomer, { version: 4, suspended: true });
    await market.setAgent(newcomer, { version: 3 });
    expect(await market.statusOf(await market.sell(seller, newcomer))).toBe('held');
  });

  test('never passes the limit when sales race through two copies, and falls as goods are received', async () => {
    const [limited, copy] = [await market.agent(), await market.start()];
    await market.operator().setAgentLimit({ agentId: limited.userId, limitKobo: 750_000 });
    const sellers = await Promise.all(Array.from({ length: 8 }, () => market.person()));
    const sales = await Promise.all(sellers.map((seller) => market.sell(seller, limited)));
    const statuses = () => Promise.all(sales.map((sale) => market.statusOf(sale)));
    const first = await statuses();
    expect(first.filter((status) => status === 'paid')).toHaveLength(3);
    await market.receive(sales.filter((_, index) => first[index] === 'paid'));
    expect((await statuses()).filter((status) => status === 'paid')).toHaveLength(6);
    expect(await market.moneyOf(limited)).toMatchObject({ exposureKobo: 750_000 });
    await copy.stop();
  });

  test('alerts the operator after a day, who may pay in part or cancel', async () => {
    const [seller, newcomer] = [await market.person(), await market.agent(false)];
    const [first, second] = [await market.sell(seller, newcomer), await market.sell(seller, newcomer)];
    expect(await market.alerts()).not.toContain('heldLong');
    await market.pass(DAY_MS);
    expect(await market.alerts()).toContain('heldLong');
    const release = (payKobo: number) =>
      market.operator().releaseDue({ dueId: `${first.binId}:sale`, payKobo, reason });
    await expect(release(250_001)).rejects.toMatchObject(refusal('moreThanIsDue'));
    expect(await release(200_000)).toMatchObject({ amountKobo: 200_000, withheldKobo: 50_000 });
    await expect(release(200_000)).rejects.toMatchObject(refusal('cannotRelease'));
    await market.operator().cancelDue({ dueId: `${second.binId}:sale`, reason });
    await market.world.settled();
    expect(market.transfersTo(seller)).toEqual([[200_000, 'success']]);
    expect((await market.audited()).slice(-2)).toEqual(['released', 'cancelled']);
  });
});

describe("an agent's dues", () => {
  test('are the profit and the cash advanced, in one payout for the load, once they have an account', async () => {
    const buyer = newCaller();
    await market.setAgent(buyer, { version: 1 });
    const sales = [
      await market.sell(await market.person(), buyer),
      await market.sell(null, buyer, [['copper', 0.125, 8000]]),
    ];
    const dueKobo = 200_00 + 1000_00 + 2_50;
    expect(await market.as(buyer).myEarnings()).toMatchObject({ awaitingReceiptKobo: dueKobo, owedKobo: 0 });
    await market.receive(sales);
    const { items } = await market.as(buyer).myDues({});
    expect(items.map((due) => due.reason)).toEqual(Array(3).fill(why('noAccount')));
    const account = await market.addAccount(buyer);
    await market.world.settled();
    expect(market.transfersTo(account)).toEqual([[dueKobo, 'success']]);
    expect(await market.moneyOf(buyer)).toMatchObject({
      awaitingReceiptKobo: 0,
      owedKobo: 0,
      paidKobo: dueKobo,
      exposureKobo: 0,
    });
  });

  test('are held when 960 kg of PET arrive without their 40 kg of copper', async () => {
    const buyer = await market.agent();
    const sale = await market.sell(null, buyer, [
      ['pet', 960, 250],
      ['copper', 40, 8000],
    ]);
    const { id: loadId } = await market.receive([sale], ['copper']);
    expect(await market.dueOf(sale, 'cashAdvance')).toMatchObject({
      status: 'held',
      reason: why('shortLoad'),
    });
    expect((await market.operator().heldLoads({})).items).toMatchObject([
      { shortfallKobo: 320_000_00, agentHeldKobo: 580_000_00 },
    ]);
    expect(market.transfersTo(buyer)).toEqual([]);
    await market.operator().releaseLoad({ loadId, withholdKobo: 320_000_00, reason });
    await expect(market.operator().releaseLoad({ loadId, reason })).rejects.toMatchObject(
      refusal('loadNotHeld'),
    );
    await market.world.settled();
    expect(market.transfersTo(buyer)).toEqual([[260_000_00, 'success']]);
  });

  test('are decided one by one when the sale is voided, even if that is the first heard of it', async () => {
    const [seller, buyer] = [await market.person(), await market.agent()];
    const sale = market.saleOf(seller, buyer);
    await market.voidSale(sale, { sale: 'cancel', profit: 'pay', cashAdvance: 'pay' });
    await market.deliver(sale);
    await market.world.settled();
    expect(await market.dueOf(sale)).toMatchObject({ status: 'cancelled', reason: why('voided') });
    expect([market.transfersTo(seller), market.transfersTo(buyer)]).toEqual([[], [[200_00, 'success']]]);
  });
});
