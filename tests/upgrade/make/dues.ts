import type { BinView } from '@tunlo/contracts/cart/views';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import { addAccount } from '../../support/people.ts';
import { callSandbox } from '../provider.ts';
import { type Context, dueOf, newSeller, newUser, transferOutside, until } from './context.ts';
import type { Agents } from './opening.ts';

/** Tunlo's own minimum is under the provider's for a while, so that the provider refuses a payout. */
export const LOW_MINIMUM = { PAYOUT_MINIMUM_NAIRA: '50' };

/** Enough for the smallest of the unsent payouts alone. */
export const LAST_FLOAT_KOBO = 1000_00;

const reason = 'Agreed by phone';

/** Dues that are held, released in part, cancelled, voided and withheld, and two short loads. */
export async function addHolds(context: Context, { capped, verified }: Agents): Promise<void> {
  const { market, operator } = context;
  const { money, sales } = operator.api.operator;
  const seller = await newSeller(context, 'held');
  const held = async (): Promise<DueView> => dueOf(context, await market.sale(seller, capped), 'overLimit');
  await money.releaseDue.mutate({ dueId: (await held()).id, payKobo: 1500_00, reason });
  await money.cancelDue.mutate({ dueId: (await held()).id, reason });
  const dues = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;
  await sales.voidSale.mutate({ binId: (await held()).binId, reason, dues });
  await held();
  const paid = await dueOf(context, await market.sale(seller, verified), 'paid');
  await sales.voidSale.mutate({ binId: paid.binId, reason, dues: { ...dues, sale: 'pay' } });

  async function shortLoad(): Promise<DueView> {
    const bin = await market.sale(seller, capped, { lines: { PET: 100 }, until: 'delivered' });
    const materials = [{ productId: (await market.product('PET')).id, receivedGrams: 60_000 }];
    await sales.receive.mutate({ binIds: [bin.id], materials });
    return dueOf(context, bin, 'shortLoad', 'profit');
  }
  const { loadId, amountKobo } = await shortLoad();
  await money.releaseLoad.mutate({ loadId: loadId ?? '', withholdKobo: amountKobo, reason });
  await shortLoad();
}

/** Dues with no account, with too little in them, and refused by the bank or by the provider. */
export async function addUnpayable(context: Context, { unbanked, verified }: Agents): Promise<void> {
  const { market, operator, stack } = context;
  const small = await newSeller(context, 'small');
  const bought = await market.sale(small, unbanked);
  await dueOf(context, bought, 'paid');
  await operator.api.operator.sales.receive.mutate({ binIds: [bought.id] });
  await dueOf(context, bought, 'noAccount', 'profit');
  await dueOf(context, await market.sale(small, verified, { lines: { PET: 0.3 } }), 'stopped');
  await dueOf(context, await market.sale(small, verified, { lines: { PET: 0.1 } }), 'belowMinimum');
  // Once it is sold, there is enough to send.
  await market.fillBin(small);

  const mistaken = await newUser(context, 'mistaken');
  await callSandbox(stack, 'PUT /faults', { lookup: 'down' });
  await addAccount(mistaken, '0000000000');
  await callSandbox(stack, 'PUT /faults', { lookup: 'ok' });
  await dueOf(context, await market.sale(mistaken, verified), 'accountRefused');
}

export type Unsent = { failing: BinView; mismatched: string };

/** Empties the float, so that three payouts stay unsent. The largest is still so in the backup. */
export async function leaveUnsent(context: Context, { verified }: Agents): Promise<Unsent> {
  const { market, operator, stack } = context;
  await until(
    'every payout to end',
    async () => (await operator.api.operator.money.position.query()).dues.paying.count === 0,
  );
  await callSandbox(stack, 'PUT /float', { balance: 0 });
  async function unsent(username: string, kg: number): Promise<[BinView, DueView]> {
    const bin = await market.sale(await newSeller(context, username), verified, { lines: { PET: kg } });
    return [bin, await dueOf(context, bin, 'delayed')];
  }
  await unsent('delayed', 40);
  const [failing] = await unsent('retrying', 2);
  const [, { reference }] = await unsent('mismatched', 20);
  return { failing, mismatched: reference ?? '' };
}

/** Under the manual provider: a batch with a payout in each state, and a due that waits for the next. */
export async function payByHand(context: Context, { verified }: Agents): Promise<void> {
  const { money } = context.operator.api.operator;
  const ready = async (username: string): Promise<BinView> => {
    const bin = await context.market.sale(await newSeller(context, username), verified);
    await dueOf(context, bin, 'nextBatch');
    return bin;
  };
  const bins = [
    await ready('handpaid'),
    await ready('handfailed'),
    await ready('handreversed'),
    await ready('handpending'),
  ];
  await money.batchRows.query({ batchId: (await money.createBatch.mutate()).id });
  const [paid = '', failed = '', reversed = ''] = await Promise.all(
    bins.map(async (bin) => (await dueOf(context, bin, 'paying')).reference ?? ''),
  );
  for (const reference of [paid, reversed])
    await money.recordPayoutPaid.mutate({
      reference,
      bankReference: `FT${reference.slice(6, 14)}`,
      feeKobo: 10_75,
    });
  for (const reference of [failed, reversed])
    await money.recordPayoutFailed.mutate({ reference, reason: 'Dormant account' });
  await ready('nextbatch');
}

/** While a stray transfer pauses payouts, no due is looked at again, so each keeps its state for the backup. */
export async function addPaused(context: Context, { verified }: Agents, unsent: Unsent): Promise<void> {
  const { market, operator, stack } = context;
  const { money } = operator.api.operator;
  const [stray] = await until('two stray transfers', async () => {
    const { items } = await money.strayTransfers.query({});
    return items.length === 2 && items;
  });
  await money.writeOffStray.mutate({ reference: stray?.reference ?? '', reason });
  await dueOf(context, await market.sale(await newSeller(context, 'paused'), verified), 'paused');

  await callSandbox(stack, 'PUT /faults', { transfer: 'fail' });
  await callSandbox(stack, 'PUT /float', { balance: LAST_FLOAT_KOBO });
  await dueOf(context, unsent.failing, 'failed');
  await callSandbox(stack, 'PUT /faults', { transfer: 'ok' });
  await transferOutside(context, unsent.mismatched);
  await until('the amounts to be found to differ', async () => {
    const { items } = await money.duesByStatus.query({ status: 'paying' });
    const binId = items.find(({ reference }) => reference === unsent.mismatched)?.binId ?? '';
    return (await money.moneyOfSale.query({ binId })).payouts.some(({ recordable }) => recordable);
  });
}
