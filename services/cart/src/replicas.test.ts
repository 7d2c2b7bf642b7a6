import { newId } from '@tunlo/service-kit/ids';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cart, newPair, person, refused, staff, useCart, world } from './cart.fixtures.ts';
import type { Bin } from './domain/bin.ts';
import { cartService } from './service.ts';
import { rowOf } from './store/bin-rows.ts';

type BinRow = { _id: string; bin: Bin };

useCart();

let second: typeof cart;
beforeAll(async () => {
  second = await world.start(cartService);
});
afterAll(() => second.stop());

const on = ({ id, revision }: { id: string | null; revision: number }) => ({
  binId: id as string,
  revision,
  commandId: newId(),
});

test('a command is refused if another replica has changed the bin since its revision', async () => {
  const seller = person();
  const pet = { productId: 'pet', weightGrams: 1000 };
  const shown = await seller.api.setLine(pet);
  await second.as(seller.caller).setLine({ ...pet, weightGrams: 2000 });
  await expect(seller.api.setLine({ ...on(shown), ...pet })).rejects.toMatchObject(refused('staleRevision'));
  expect(await seller.api.myBin()).toMatchObject({ weightGrams: 2000 });
});

test('a command that another replica has carried out is answered, not refused or repeated', async () => {
  const seller = person();
  const first = await seller.api.setLine({ productId: 'pet', weightGrams: 1000 });
  const command = { ...on(first), productId: 'cans', weightGrams: 500 };
  const made = await second.as(seller.caller).setLine(command);
  expect(await seller.api.setLine(command)).toEqual(made);
});

test('at every step a row holds the keys and fields of its status, and no others', async () => {
  const { seller, agent } = await newPair();
  let bin: { id: string | null; revision: number } = await seller.api.setLine({
    productId: 'pet',
    weightGrams: 1,
  });
  const binId = bin.id as string;
  const steps = [
    // More than a bin remembers, so that the oldest commands are dropped.
    ...Array.from(
      { length: 52 },
      (_, n) => () => seller.api.setLine({ ...on(bin), productId: 'pet', weightGrams: 1000 + n }),
    ),
    () => seller.api.setLine({ commandId: newId(), productId: 'cans', weightGrams: 700 }),
    () => seller.api.removeLine({ ...on(bin), productId: 'pet' }),
    () => seller.api.submit({ ...on(bin), agentId: agent.id }),
    () => agent.api.validate(on(bin)),
    () => seller.api.withdraw(on(bin)),
    () => seller.api.submit({ ...on(bin), agentId: agent.id }),
    () => agent.api.weigh({ ...on(bin), productId: 'cans', weightGrams: 650 }),
    () => agent.api.validate(on(bin)),
    () => seller.api.sell(on(bin)),
    async () => (await agent.api.deliver({ binIds: [binId] }))[0],
    () =>
      staff().api.voidSale({
        binId,
        reason: 'Invented',
        dues: { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' },
      }),
  ];
  const fieldsIn = {
    open: ['returned'],
    submitted: ['expiresAt', 'submission'],
    validated: ['submission', 'validation'],
    sold: ['account', 'sale', 'submission'],
    delivered: ['account', 'deliveredAt', 'sale', 'submission'],
    voided: ['account', 'deliveredAt', 'sale', 'submission', 'voiding'],
  };
  for (const step of steps) {
    const reply = await step();
    bin = reply;
    const row = (await cart.db.collection<BinRow>('bins').findOne({ _id: binId })) as BinRow;
    expect(row).toEqual(rowOf(row.bin));
    const {
      id,
      seller: _seller,
      startedAt,
      version,
      revision,
      declared,
      timeline,
      commands,
      status,
      ...state
    } = row.bin;
    expect(Object.keys(state).sort()).toEqual(fieldsIn[status]);
    expect(await second.as(seller.caller).bin({ binId })).toMatchObject({
      revision: reply.revision,
      lines: reply.lines,
      status: reply.status,
    });
  }
  expect((await cart.db.collection<BinRow>('bins').findOne({ _id: binId }))?.bin.commands).toHaveLength(50);
});
