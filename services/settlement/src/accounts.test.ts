import { UserErased } from '@tunlo/contracts/auth/events';
import { BankAccountChanged } from '@tunlo/contracts/settlement/events';
import { newCaller } from '@tunlo/testing/world';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { type Market, refusal, startMarket } from './market.fixtures.ts';

let market: Market;

beforeAll(async () => {
  market = await startMarket();
});
afterEach(() => market.sandbox.setFaults({ lookup: 'ok' }));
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

  test("may be at any open bank on the provider's list, to its last page", async () => {
    const names = (await market.service().as(null).banks()).map(({ name }) => name);
    expect(names.slice(0, 4)).toEqual(['First Bank', 'GTBank', 'Access Bank', 'Zenith Bank']);
    expect(names.length).toBeGreaterThan(200);
    expect(names.filter((name) => /Heritage|Guaranty|GTBank|Sandbox/.test(name))).toEqual([
      'GTBank',
      'Sandbox Microfinance Bank',
    ]);
    const user = market.as(newCaller());
    expect(await user.addAccount({ ...typed, bank: 'sandbox mfb' })).toMatchObject({
      bankName: names.at(-1),
    });
    await expect(user.addAccount({ ...typed, bank: 'Heritage Bank' })).rejects.toMatchObject({
      fields: { bank: [{ code: 'nigeria.bankUnknown' }] },
    });
  });

  test('always have one preferred, and only their owner changes them', async () => {
    const owner = await market.person();
    const second = await market.addAccount(owner);
    const preferred = async () =>
      (await market.as(owner).accounts()).filter((one) => one.preferred).map(({ id }) => id);
    await market.as(owner).preferAccount(second);
    expect(await preferred()).toEqual([second.accountId]);
    await expect(market.as(newCaller()).deleteAccount(second)).rejects.toMatchObject(
      refusal('accountNotFound'),
    );
    await expect(market.as(newCaller()).preferAccount(second)).rejects.toMatchObject(
      refusal('accountNotFound'),
    );
    await market.as(owner).deleteAccount(second);
    expect(await preferred()).toEqual([owner.accountId]);
  });

  test('cannot be listed or added once their owner is erased, whose sales stay in the books', async () => {
    const seller = await market.person();
    const sale = await market.sell(seller, await market.agent());
    expect(await market.as(seller).outstanding()).toEqual({
      outstanding: false,
      amountKobo: 0,
      tooSmall: false,
    });
    await market.world.publish(UserErased, { userId: seller.userId });
    await market.world.settled();
    expect(await market.as(seller).myData()).toMatchObject({
      accounts: [],
      dues: [{ binId: sale.binId }],
    });
    await expect(market.addAccount(seller)).rejects.toMatchObject({ kind: 'unauthenticated' });
  });
});
