import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { Position } from '@tunlo/contracts/settlement/reports';

export type View = DueStatus | 'loads' | 'batches' | 'strays';

/** The most urgent tab that has work in it, or else what is on its way, or else what was paid. */
export function openingView({ attention, unrecordedCount, dues }: Position): View {
  for (const { see } of attention) if (see !== 'float' && see !== 'reconciliation') return see;
  if (unrecordedCount > 0) return 'batches';
  return (['waiting', 'paying'] as const).find((status) => dues[status].count > 0) ?? 'paid';
}
