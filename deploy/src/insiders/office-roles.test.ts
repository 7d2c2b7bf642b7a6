import { StaffChanged, UserChanged } from '@tunlo/contracts/auth/events';
import { officeRoles } from '@tunlo/contracts/caller';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Marketplace, PAY_ALL, type Person, reason, startMarketplace } from './marketplace.fixtures.ts';

let market: Marketplace;
let first: Person;
let second: Person;
let seller: Person;
let binId: string;

beforeAll(async () => {
  market = await startMarketplace({ STAFF_DAILY_LIMIT_NAIRA: '100000' });
  [first, second, seller] = await Promise.all([market.staff(), market.staff(), market.person()]);
  // An agent who is not verified has no limit, so the seller's payment is held.
  binId = await market.sell(seller, await market.agent(false), { pet: 10 });
});
afterAll(() => market.stop());

describe.each(officeRoles)('%s', (office) => {
  test('is appointed as other staff are, in fields that leave an older release seeing a user', async () => {
    const { auth, settlement, world } = market;
    const { userId: id } = await market.appoint(await market.person(), office, first);
    await world.settled();
    expect((await auth.emitted(UserChanged)).at(-1)?.user).toMatchObject({ id, staff: null, office });
    expect((await auth.emitted(StaffChanged)).at(-1)?.appointment).toMatchObject({ id, role: null, office });
    const made = office === 'support' ? 'madeSupport' : 'madeAccountant';
    expect((await auth.emitted(OperatorAlerted)).at(-1)?.alert.code).toBe(`auth.alert.${made}`);
    const { items: lines } = await auth.as(first).auditLog({ subjectId: id });
    expect(lines).toMatchObject([{ staffId: first.userId, action: { code: `auth.audit.${made}` } }]);
    expect((await auth.as(first).findUsers({ staffOnly: true })).items[0]).toMatchObject({ id, office });

    const [approval] = (await settlement.as(second).approvals({})).items;
    expect(approval).toMatchObject({ action: 'appointment', subject: { id } });
    await settlement.as(second).decideApproval({ approvalId: approval?.id ?? '', approve: true, reason });
    expect(await settlement.as(second).staffBound({ staffId: id })).toMatchObject({ approved: true });

    expect(await auth.as(first).appointStaff({ userId: id, staff: 'clerk' })).toMatchObject({ office: null });
    expect(await auth.as(first).appointStaff({ userId: id, staff: null })).toMatchObject({
      staff: null,
      office: null,
    });
  });

  test('reads a sale and its money whole, and is offered and allowed no action on them', async () => {
    const { cart, settlement } = market;
    const reader = await market.staff(office);
    const [bin, money] = [
      await cart.as(first).bin({ binId }),
      await settlement.as(first).moneyOfSale({ binId }),
    ];
    expect([bin.actions, money.dues[0]?.actions]).toEqual([
      ['receive', 'void'],
      ['release', 'cancel'],
    ]);
    expect(await cart.as(reader).bin({ binId })).toEqual({ ...bin, actions: [] });
    expect((await cart.as(reader).findBins({})).items).toMatchObject([{ id: binId, actions: [] }]);
    expect(await cart.as(reader).receipt({ binId })).toEqual(await cart.as(first).receipt({ binId }));
    expect(await settlement.as(reader).moneyOfSale({ binId })).toEqual({
      ...money,
      dues: money.dues.map((due) => ({ ...due, actions: [] })),
    });

    await expect(cart.as(reader).deliver({ binIds: [binId] })).rejects.toMatchObject({
      code: 'cart.notYours',
    });
    for (const act of [
      () => cart.as(reader).receive({ binIds: [binId] }),
      () => cart.as(reader).voidSale({ binId, reason, dues: PAY_ALL }),
      () => settlement.as(reader).releaseDue({ dueId: money.dues[0]?.id ?? '', reason }),
      () => settlement.as(reader).editBusiness({ vatBasisPoints: 750 }),
    ])
      await expect(act()).rejects.toMatchObject({ code: 'common.forbidden' });
  });
});

test("the business's details are audited, and stay on receipts while settlement is down", async () => {
  const { auth, cart, settlement, world } = market;
  expect(await settlement.as(first).business()).toMatchObject({ name: '', vatBasisPoints: 0 });
  expect(await cart.as(null).business()).toBeNull();
  expect(await cart.as(seller).receipt({ binId })).not.toHaveProperty('business');

  await Promise.all([
    settlement.as(first).editBusiness({ name: '  Eze   Metals ', taxId: '123' }),
    settlement.as(second).editBusiness({ vatBasisPoints: 750 }),
  ]);
  const again = await settlement.as(first).editBusiness({ name: 'Eze Metals' });
  expect(again).toMatchObject({ version: 2, name: 'Eze Metals', taxId: '123', vatBasisPoints: 750 });
  await world.settled();
  const { items } = await auth.as(systemCaller).auditLog({ subjectId: 'business' });
  expect(items.map(({ action }) => action.code).sort()).toEqual(
    ['name', 'taxId', 'vat'].map((field) => `settlement.audit.business.${field}`),
  );
  const alerts = (await settlement.emitted(OperatorAlerted)).map(({ alert }) => alert);
  expect(alerts).toContainEqual({ code: 'settlement.alert.vatChanged', params: { was: '0', now: '7.5' } });

  await settlement.stop();
  const business = { name: 'Eze Metals', address: '', registrationNumber: '', taxId: '123' };
  const receipt = await cart.as(seller).receipt({ binId });
  const checked = await cart.as(null).checkReceipt(receipt);
  expect([receipt.business, checked.business, await cart.as(null).business()]).toEqual(
    Array(3).fill(business),
  );
});
