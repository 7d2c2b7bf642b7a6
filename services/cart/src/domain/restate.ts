import {
  BinDelivered,
  BinReceived,
  BinSold,
  BinSubmitted,
  BinValidated,
  BinVoided,
} from '@tunlo/contracts/cart/events';
import type { Load } from '@tunlo/contracts/cart/sale';
import { type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import type { Bin } from './bin.ts';
import { snapshotOf } from './decision.ts';

/** For a void whose verdicts were not kept. No money moves on a republished event. */
const PAY_NOTHING = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;

/** The event that brought a bin to its status. An open bin has none, nor has a walk-in's until it is sold. */
export function restate(stored: Bin, loads: ReadonlyMap<string, Load>): DomainEvent[] {
  if (stored.status === 'open') return [];
  const bin = snapshotOf(stored);
  switch (stored.status) {
    case 'submitted':
      return [domainEvent(BinSubmitted, { bin })];
    case 'validated':
      if (stored.seller.kind === 'walkIn') return [];
      return [domainEvent(BinValidated, { bin, cashOffered: stored.validation.cashOffered })];
    case 'sold':
      return [domainEvent(BinSold, { bin, sale: stored.sale })];
    case 'delivered':
      return [domainEvent(BinDelivered, { bin, sale: stored.sale })];
    case 'received': {
      const { loadId, shortfallKobo } = stored.receipt;
      const load = loads.get(loadId);
      if (!load) throw new Error(`Load ${loadId} of bin ${stored.id} is missing`);
      return [domainEvent(BinReceived, { bin, sale: stored.sale, load, shortfallKobo })];
    }
    case 'voided':
      return [domainEvent(BinVoided, { bin, sale: stored.sale, dues: stored.voiding.dues ?? PAY_NOTHING })];
  }
}
