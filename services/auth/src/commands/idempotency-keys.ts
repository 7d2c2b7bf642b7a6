import type { idempotencyApi } from '@tunlo/contracts/auth/idempotency-api';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Handlers } from '@tunlo/service-kit/http/router';
import type { Context } from '../context.ts';

export function idempotencyHandlers({ idempotencyKeys: keys }: Context): Handlers<typeof idempotencyApi> {
  return {
    async takeKey(input, { caller: { userId } }) {
      const taken = await keys.take({ ...input, userId });
      if (!taken) throw refuse('keyReused');
      return taken;
    },
    settleKey: ({ answer, ...input }, { caller: { userId } }) =>
      answer === null ? keys.free({ ...input, userId }) : keys.answer({ ...input, userId }, answer),
  };
}
