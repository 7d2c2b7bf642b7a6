import { binStatuses } from '@tunlo/contracts/cart/statuses';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import { type DueStatus, dueStatuses } from '@tunlo/contracts/settlement/events';
import { expect } from 'vitest';
import type { Api } from '../support/api-client.ts';
import { newAccountNumber } from '../support/people.ts';

const ALL = { limit: 500 };
const reason = 'Settled after the restore';

/** A restored marketplace, and the client of each person in it. */
export type Restored = {
  operator: Api['operator'];
  apiOf(userId: string | null | undefined): Api;
  userIds: string[];
  walkInCodes: Record<string, string>;
};

export async function everyBin({ operator }: Restored): Promise<BinSummary[]> {
  const pages = await Promise.all(binStatuses.map((status) => operator.sales.find.query({ status, ...ALL })));
  return pages.flatMap(({ items }) => items);
}

export async function everyDue(
  { operator }: Restored,
  statuses: readonly DueStatus[] = dueStatuses,
): Promise<DueView[]> {
  const pages = await Promise.all(
    statuses.map((status) => operator.money.duesByStatus.query({ status, ...ALL })),
  );
  return pages.flatMap(({ items }) => items);
}

/** Writes off what pauses payouts, and gives everyone an account that the bank accepts. */
export async function clearTheWay({ operator, apiOf, userIds }: Restored): Promise<void> {
  for (const { reference } of (await operator.money.strayTransfers.query(ALL)).items)
    await operator.money.writeOffStray.mutate({ reference, reason });
  for (const { payment } of userIds.map(apiOf)) {
    const account = { bank: 'GTBank', accountNumber: newAccountNumber(), accountName: 'Ada Okafor' };
    const saved = await payment.accounts.query();
    if (saved.every(({ accountNumber }) => accountNumber === '0000000000'))
      await payment.preferAccount.mutate({ accountId: (await payment.addAccount.mutate(account)).id });
  }
}

/** Takes a bin from wherever it stands to delivered. An open one goes to `agentId`. */
async function deliver({ apiOf, walkInCodes }: Restored, bin: BinSummary, agentId: string): Promise<void> {
  const binId = bin.id;
  const agent = apiOf(bin.submission?.agentId ?? agentId);
  let { status } = bin;
  if (status === 'open') {
    const seller = apiOf(bin.seller.id);
    for (const { productId } of bin.lines.filter(({ retired }) => retired))
      await seller.bin.removeLine.mutate({ productId });
    ({ status } = await seller.bin.submit.mutate({ agentId }));
  }
  if (status === 'submitted') ({ status } = await agent.buying.validate.mutate({ binId }));
  if (status === 'validated') {
    const method = bin.submission?.cashOffered ? 'cash' : 'transfer';
    await (bin.walkIn
      ? agent.walkIn.sell.mutate({ binId, code: walkInCodes[binId] ?? null })
      : apiOf(bin.seller.id).bin.sell.mutate({ binId, payment: { method } }));
  }
  await agent.buying.deliver.mutate({ binIds: [binId] });
}

export async function receiveEveryBin(restored: Restored): Promise<void> {
  const { sales } = restored.operator;
  const bins = (await everyBin(restored)).filter(
    ({ status }) => status !== 'received' && status !== 'voided',
  );
  const buyerId = bins.find(({ status }) => status === 'submitted')?.submission?.agentId ?? '';
  await Promise.all(bins.map((bin) => deliver(restored, bin, buyerId)));
  for (const { agentId } of (await sales.deliveries.query(ALL)).items) {
    const { items } = await sales.receivable.query({ agentId, ...ALL });
    await sales.receive.mutate({ binIds: items.map(({ id }) => id) });
  }
}

/** Does what the operator or the payee must do for a due that will not move by itself. */
async function help({ operator: { money }, apiOf }: Restored, due: DueView): Promise<unknown> {
  const dueId = due.id;
  if (due.reason?.code === 'settlement.why.accountRefused') {
    const { payment } = apiOf(due.payeeId);
    const preferred = (await payment.accounts.query()).find(({ preferred }) => preferred);
    return payment.redirectDue.mutate({ dueId, accountId: preferred?.id ?? '' });
  }
  if (due.status === 'failed') return due.retryAt ?? money.retryDue.mutate({ dueId, reason });
  const { payouts } = await money.moneyOfSale.query({ binId: due.binId });
  const payout = payouts.find(({ reference }) => reference === due.reference);
  if (!payout?.recordable) return null;
  const { reference } = payout;
  // A manual payout has no reason. One that has is the provider's, whose record disagreed with ours.
  if (!payout.reason) return money.recordPayoutPaid.mutate({ reference, bankReference: 'FT0001' });
  return money.recordPayoutFailed.mutate({ reference, reason });
}

/** Comes before the sales are finished, so that a due too small to send goes with its payee's next. */
export async function freeStuckDues(restored: Restored): Promise<void> {
  const { money } = restored.operator;
  for (const { id: loadId } of (await money.heldLoads.query(ALL)).items)
    await money.releaseLoad.mutate({ loadId, reason });
  for (const due of await everyDue(restored, ['failed', 'paying'])) await help(restored, due);
}

export async function untilEveryDueIsPaid(restored: Restored): Promise<void> {
  await expect
    .poll(() => everyDue(restored, ['waiting', 'held', 'paying', 'failed']), {
      interval: 250,
      timeout: 60_000,
    })
    .toEqual([]);
}
