import { ACCESS_TOKEN_MS } from '@tunlo/service-kit/tokens';
import { addMs, SECOND_MS } from '@tunlo/units/time';
import type { Context, Handle } from '../context.ts';

/** A sign-in is stamped as ended before that commits, and a transaction may take 15 s. */
const OVERLAP_MS = 20 * SECOND_MS;

export function revocations({ signIns, clock }: Context): Handle<'revocations'> {
  return async ({ since }) => {
    const asOf = clock.now();
    const oldestThatMatters = addMs(asOf, -ACCESS_TOKEN_MS);
    const from = since !== null && since > oldestThatMatters ? since : oldestThatMatters;
    return { signInIds: await signIns.endedSince(addMs(from, -OVERLAP_MS)), asOf };
  };
}
