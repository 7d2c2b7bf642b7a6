import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Bin } from './bin.ts';
import type { BinContext } from './context.ts';
import { type Decision, decision, timelineEntry } from './decision.ts';
import { isDone, requireOpen } from './transitions.ts';

/** It changes no status, and is open to whoever may deliver the goods. Once they have, it goes without saying. */
export function confirmCash(bin: Bin, context: BinContext): Decision {
  if (isDone(bin, 'deliver', context) || (bin.status === 'sold' && bin.cashHandedAt)) return decision(bin);
  requireOpen(bin, 'deliver', context);
  const { payment, totalKobo } = bin.sale;
  if (payment.method !== 'cash') throw refuse('notForCash');
  const [revision, at] = [bin.revision + 1, context.now];
  const entry = { revision, at, by: 'agent', ...timelineEntry('cashHanded', { totalKobo }) } as const;
  const timeline = [...bin.timeline, entry];
  return decision({ ...bin, version: bin.version + 1, revision, timeline, cashHandedAt: at });
}
