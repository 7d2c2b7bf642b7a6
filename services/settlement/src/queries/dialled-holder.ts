import { refuseCommonly } from '@tunlo/contracts/refusal';
import { claimOf, type Dialler } from '@tunlo/contracts/ussd';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import type { Context } from '../context.ts';
import { wouldHold } from './payee.ts';

type Transfer = { dialler: Dialler; accountId: string; agentId: string; amountKobo: number };

export async function dialledHolder(
  context: Context,
  { dialler, accountId, agentId, amountKobo }: Transfer,
): Promise<{ holder: string; wouldBeHeld: boolean }> {
  const { store, sealer, clock } = context;
  if (!provesPhone(sealer, dialler.proof, claimOf(dialler), clock.now()))
    throw refuseCommonly('signInRequired');
  const [account, held] = await Promise.all([
    store.accounts.get(accountId),
    wouldHold(context, { agentIds: [agentId], amountKobo }),
  ]);
  if (account?.userId !== dialler.userId) throw refuseCommonly('notFound');
  return { holder: account.accountName, wouldBeHeld: held.length > 0 };
}
