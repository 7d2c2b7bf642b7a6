import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { startingWith } from '../../store/ranges.ts';
import { type Intake, intakeSchema } from '../domain/intake.ts';
import type { Portion } from '../domain/lots.ts';
import { type Holding, holdingSchema } from '../domain/stock.ts';
import { type Trace, traceSchema } from '../domain/trace.ts';
import { type Lots, openLots } from './lots.ts';
import { type Movements, openMovements } from './movements.ts';

const AT_ONCE = { limit: 100_000 };

export type Stock = {
  holdings: Pick<Collection<Holding>, 'get' | 'save'> & {
    /** Of one depot, or of all. */
    of(depotId?: string): Promise<Holding[]>;
  };
  lots: Lots;
  movements: Movements;
  intakes: Pick<Collection<Intake>, 'get' | 'byIds' | 'saveChanges'> & {
    /** Notes on each load what a count has drawn on it. */
    lose(productId: string, drawn: readonly Portion[]): Promise<void>;
  };
  traces: Pick<Collection<Trace>, 'get' | 'insert' | 'save'>;
};

export function openStock(db: Connection): Stock {
  const holdings = openCollection(db, { name: 'stock', schema: holdingSchema });
  const intakes = openCollection(db, { name: 'stock_intakes', schema: intakeSchema });
  return {
    holdings: {
      ...holdings,
      of: (depotId) => holdings.find(startingWith(depotId ? `${depotId}:` : ''), AT_ONCE),
    },
    lots: openLots(db),
    movements: openMovements(db),
    intakes: {
      ...intakes,
      async lose(productId, drawn) {
        const writes = drawn.flatMap(({ loadId, weightGrams }) => {
          if (loadId === null) return [];
          const filter = { _id: loadId, 'lines.productId': productId };
          return { updateOne: { filter, update: { $inc: { 'lines.$.lostGrams': weightGrams } } } };
        });
        if (writes.length > 0) await intakes.model.bulkWrite(writes);
      },
    },
    traces: openCollection(db, { name: 'stock_traces', schema: traceSchema }),
  };
}
