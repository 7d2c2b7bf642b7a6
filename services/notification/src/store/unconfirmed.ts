import { instant } from '@tunlo/contracts/event-fields';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** A payment whose money has come back before, under the id of its first due. Its payee is told if it lasts. */
const schema = z.object({ id: z.string(), change: PayoutChanged.schema, tellAt: instant });

export type Unconfirmed = Pick<Collection<z.infer<typeof schema>>, 'save' | 'find' | 'remove'>;

export function openUnconfirmed(db: Connection): Unconfirmed {
  return openCollection(db, { name: 'unconfirmed_payments', schema, indexes: [[{ tellAt: 1 }]] });
}
