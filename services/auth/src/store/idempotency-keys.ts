import type { TakenKey } from '@tunlo/contracts/auth/idempotency-api';
import { sealed } from '@tunlo/contracts/event-fields';
import { newId } from '@tunlo/service-kit/ids';
import type { Kit } from '@tunlo/service-kit/kit';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';

type Request = { userId: string; key: string; digest: string };

/** Each key is forgotten a day after its first use. An answer may hold a phone number, so it is sealed. */
export type IdempotencyKeys = {
  /** Null if the key is another request's. */
  take(request: Request): Promise<TakenKey | null>;
  /** These two leave a key that has its answer alone. */
  answer(request: Request, answer: string): Promise<void>;
  free(request: Request): Promise<void>;
};

export function openIdempotencyKeys({ db, sealer }: Pick<Kit, 'db' | 'sealer'>): IdempotencyKeys {
  const { model, parse, remove } = openCollection(db, {
    name: 'idempotency_keys',
    schema: z.object({ request: z.string(), commandId: z.string(), sealedAnswer: sealed.optional() }),
    indexes: [[{ takenAt: 1 }, { expireAfterSeconds: DAY_MS / SECOND_MS }]],
  });
  const rowOf = ({ userId, key, digest }: Request): { _id: string; request: string } => ({
    _id: sealer.fingerprint(`idempotency-key:${userId}:${key}`),
    request: sealer.fingerprint(digest),
  });
  const unanswered = { sealedAnswer: { $exists: false } };

  return {
    async take(given) {
      const { _id, request } = rowOf(given);
      const taken = { $setOnInsert: { request, commandId: newId(), takenAt: new Date() } };
      const row = parse(
        await model.findByIdAndUpdate(_id, taken, { upsert: true, returnDocument: 'after' }).orFail().lean(),
      );
      if (row.request !== request) return null;
      return { commandId: row.commandId, answer: row.sealedAnswer ? sealer.open(row.sealedAnswer) : null };
    },
    async answer(given, answer) {
      await model.updateOne({ ...rowOf(given), ...unanswered }, { sealedAnswer: sealer.seal(answer) });
    },
    free: (given) => remove({ ...rowOf(given), ...unanswered }),
  };
}
