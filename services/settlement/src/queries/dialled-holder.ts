import { refuseCommonly } from '@tunlo/contracts/refusal';
import { claimOf, type Dialler } from '@tunlo/contracts/ussd';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import type { Context } from '../context.ts';

export async function dialledHolder(
  { store, sealer, clock }: Context,
  { dialler, accountId }: { dialler: Dialler; accountId: string },
): Promise<string> {
  if (!provesPhone(sealer, dialler.proof, claimOf(dialler), clock.now()))
    throw refuseCommonly('signInRequired');
  const account = await store.accounts.get(accountId);
  if (account?.userId !== dialler.userId) throw refuseCommonly('notFound');
  return account.accountName;
}
