import { roleOf } from '@tunlo/contracts/caller';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { claimOf } from '@tunlo/contracts/ussd';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import type { Context, Handle } from '../context.ts';
import { hashToken } from '../secrets.ts';

/** Whoever has the gateway's secret speaks for the network. They get no token, only a proof that the menu's calls take. */
export function identifyDialler({ settings, users, sealer, clock }: Context): Handle<'identifyDialler'> {
  const expected = settings.USSD_SECRET && hashToken(settings.USSD_SECRET);
  return async ({ secret, phone }) => {
    if (hashToken(secret) !== expected) throw refuseCommonly('signInRequired');
    const user = await users.byName({ kind: 'phone', value: phone });
    const language = user?.language ?? null;
    if (user && roleOf(user)) return { dialler: null, language };
    const who = { phone, userId: user?.id ?? null };
    return { dialler: { ...who, proof: issuePhoneProof(sealer, claimOf(who), clock.now()) }, language };
  };
}
