import { instant, storedPhrase } from '@tunlo/contracts/event-fields';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** A provider's refusal of our account, under the name of its channel, for as long as it lasts. */
const schema = z.object({ id: z.string(), since: instant, remedy: storedPhrase, probeAt: instant });

export type Refusals = Pick<Collection<z.infer<typeof schema>>, 'get' | 'byIds' | 'save' | 'remove'>;

export function openRefusals(db: Connection): Refusals {
  return openCollection(db, { name: 'account_refusals', schema });
}
