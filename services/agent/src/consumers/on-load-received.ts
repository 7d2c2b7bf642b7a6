import type { Load } from '@tunlo/contracts/cart/sale';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import type { EventMeta } from '@tunlo/service-kit/events/consumer';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { phrase } from '@tunlo/units/phrase';
import { saveChange } from '../commands/save-agent.ts';
import type { Context } from '../context.ts';
import { steadyGapOf } from '../domain/weight-check.ts';

export async function onLoadReceived(
  context: Context,
  transaction: Transaction,
  load: Load,
  { republished }: EventMeta,
): Promise<void> {
  const recentLoads = await context.tallies.countLoad(load);
  if (!recentLoads) return;
  transaction.invalidate('operator', 'staff');
  const agent = await context.agents.get(load.agentId);
  const steadyGap = steadyGapOf(recentLoads);
  if (!agent || agent.steadyGap === steadyGap) return;
  await saveChange(context, transaction, agent, { ...agent, steadyGap });
  if (!steadyGap || republished) return;
  const alert = phrase(`agent.alert.${steadyGap}`, { agentId: agent.id });
  transaction.emit(OperatorAlerted, { key: `steady-gap:${load.id}`, alert });
}
