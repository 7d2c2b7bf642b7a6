import { DisputeChanged } from '@tunlo/contracts/cart/events';
import { type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { allItems } from '@tunlo/contracts/page';
import { AwardChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { StateSource } from '@tunlo/service-kit/events/republish';
import type { Job } from '@tunlo/service-kit/jobs';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import { MINUTE_MS } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { type Dispute, revised } from '../domain/dispute.ts';
import { withoutWords } from './domain/notes.ts';
import { withAward } from './domain/ruling.ts';
import { snapshotOf } from './domain/view.ts';
import { loadSale } from './load.ts';
import { type Step, saveDispute } from './save.ts';

const ALERTS_AT_ONCE = 100;

function stepBetween(before: Dispute, after: Dispute): Step | undefined {
  if (after.status !== before.status) return { name: 'decided', by: 'staff' };
  return after.ruling ? undefined : { name: 'reopened', by: 'staff' };
}

export function onAwardChanged(cart: Cart): Consumer {
  return on(AwardChanged, async (award, transaction): Promise<void> => {
    // Cart lacks it only after a restore, and reconciliation then names the award.
    const before = await cart.disputes.get(award.disputeId);
    const after = before && withAward(before, award);
    if (!before || !after || after === before) return;
    const bin = await loadSale(cart, 'system', after.binId);
    await saveDispute(cart, transaction, bin, after, stepBetween(before, after));
  });
}

async function alertTo(cart: Cart, transaction: Transaction, disputeId: string): Promise<void> {
  const dispute = await cart.disputes.get(disputeId);
  if (!dispute?.alertAt) return;
  await cart.disputes.save(revised(dispute, { alertAt: null }));
  const alert = phrase('cart.alert.disputeWaits', { number: dispute.saleNumber, openedAt: dispute.openedAt });
  transaction.emit(OperatorAlerted, { key: `cart.disputeWaits:${disputeId}`, alert });
}

export function waitingDisputesJob(cart: Cart): Job {
  return {
    name: 'alert-to-disputes',
    everyMs: MINUTE_MS,
    async run(): Promise<'more' | null> {
      const ids = await cart.disputes.idsToAlert(cart.clock.now(), ALERTS_AT_ONCE);
      for (const id of ids) await cart.transact((transaction: Transaction) => alertTo(cart, transaction, id));
      return ids.length === ALERTS_AT_ONCE ? 'more' : null;
    },
  };
}

export async function forgetDisputesOf({ disputes }: Cart, userId: string): Promise<void> {
  for (const dispute of await allItems((request) => disputes.ofUser(userId, request))) {
    await disputes.photos.remove({ disputeId: dispute.id });
    await disputes.save(withoutWords(dispute));
  }
}

export function disputeStates(cart: Cart): StateSource {
  return async (request) => {
    const page = await cart.disputes.queue(undefined, request);
    const items: DomainEvent[] = [];
    for (const dispute of page.items) {
      const { sale } = await loadSale(cart, 'system', dispute.binId);
      items.push(domainEvent(DisputeChanged, { dispute: snapshotOf(dispute), sale }));
    }
    return { ...page, items };
  };
}
