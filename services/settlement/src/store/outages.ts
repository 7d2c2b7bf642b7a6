import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { type Outage, type OutageKind, outageSchema } from '../domain/outage.ts';

export type Outages = {
  /** Those of these kinds that have not ended. */
  among(kinds: readonly OutageKind[]): Promise<Outage[]>;
  save(outage: Outage): Promise<void>;
  end(kinds: readonly OutageKind[]): Promise<void>;
};

export function openOutages(db: Connection): Outages {
  const outages = openCollection(db, { name: 'outages', schema: outageSchema });
  return {
    among: outages.byIds,
    save: outages.save,
    end: (kinds) => outages.remove({ _id: { $in: kinds } }),
  };
}
