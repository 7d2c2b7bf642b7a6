import type { ProviderAccount, ProviderInspection } from '@tunlo/contracts/settlement/reports';
import { msBetween } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { answerOrFailure, type Gateway, KeyRefused, ProviderUnavailable } from '../providers/provider.ts';
import { position } from './position.ts';

async function readAccount({ clock, log }: Context, gateway: Gateway): Promise<ProviderAccount> {
  const answer = await answerOrFailure(Promise.all([gateway.balanceKobo(), gateway.now()]), log);
  if (answer instanceof KeyRefused) return { status: 'refused' };
  if (answer instanceof ProviderUnavailable) return { status: 'unavailable', problem: answer.message };
  const [balanceKobo, now] = answer;
  return { status: 'accepted', balanceKobo, aheadMs: now ? msBetween(clock.now(), now) : null };
}

/** It only reads, and the webhook that it sends is about no transfer. */
export async function inspectProvider(
  context: Context,
  { webhookUrl }: { webhookUrl?: string },
): Promise<ProviderInspection> {
  const { gateway } = context.provider;
  const [{ owedToSellersKobo, owedToAgentsKobo }, account, webhookProblem] = await Promise.all([
    position(context),
    gateway && readAccount(context, gateway),
    gateway && webhookUrl ? gateway.tryWebhook(webhookUrl) : null,
  ]);
  return {
    owedKobo: owedToSellersKobo + owedToAgentsKobo,
    report: gateway && account && { isTest: gateway.isTest, account, webhookProblem },
  };
}
