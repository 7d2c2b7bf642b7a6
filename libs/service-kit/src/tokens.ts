import type { Caller, StaffRole } from '@tunlo/contracts/caller';
import { DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import { createSigner } from 'fast-jwt';

export const ACCESS_TOKEN_MS = 15 * MINUTE_MS;
export const TOKEN_ALGORITHM = 'EdDSA';
export const TOKEN_ISSUER = 'tunlo';
/** Another issuer, so that nothing mistakes the reconciler's token for a person's. */
export const RECONCILER_ISSUER = 'tunlo-reconciler';
const RECONCILER_TOKEN_MS = 10 * 365 * DAY_MS;

export type AccessClaims = Pick<Caller, 'office' | 'enrolling' | 'byCode' | 'byCodeAt'> & {
  sub: string;
  sid: string;
  staff?: StaffRole;
  exp: number;
};

/** Who acts when the seed or a `tunlo` command does: whoever holds the signing key. */
export const systemCaller: Caller = { userId: 'system', signInId: 'system', staff: 'operator' };

export type TokenSigner = (caller: Caller) => string;

export function createTokenSigner(privateKey: string, lifeMs = ACCESS_TOKEN_MS): TokenSigner {
  const sign = createSigner({
    key: privateKey,
    algorithm: TOKEN_ALGORITHM,
    iss: TOKEN_ISSUER,
    expiresIn: lifeMs,
  });
  return ({ userId, signInId, staff, office, enrolling, byCode, byCodeAt }: Caller): string =>
    sign({ sub: userId, sid: signInId, ...(staff && { staff }), office, enrolling, byCode, byCodeAt });
}

/** Opens the procedures marked `forReconciler` and no others, until its signing key is retired. */
export function reconcilerToken(privateKey: string): string {
  const options = {
    algorithm: TOKEN_ALGORITHM,
    iss: RECONCILER_ISSUER,
    expiresIn: RECONCILER_TOKEN_MS,
  } as const;
  return createSigner({ key: privateKey, ...options })({ sub: 'reconciler', sid: 'reconciler' });
}
