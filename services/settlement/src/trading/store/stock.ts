import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { type Intake, intakeSchema } from '../domain/intake.ts';
import { type Holding, holdingSchema } from '../domain/stock.ts';
import { type Trace, traceSchema } from '../domain/trace.ts';
import { type Lots, openLots } from './lots.ts';
import { type Movements, openMovements } from './movements.ts';
import { startingWith } from './ranges.ts';

const AT_ONCE = { limit: 100_000 };

export type Stock = {
  holdings: Pick<Collection<Holding>, 'get' | 'save'> & {
    /** Of one depot, or of all. */
    of(depotId?: string): Promise<Holding[]>;
  };
  lots: Lots;
  movements: Movements;
  intakes: Pick<Collection<Intake>, 'get' | 'byIds' | 'saveChanges'>;
  traces: Pick<Collection<Trace>, 'get' | 'insert'>;
};

export function openStock(db: Connection): Stock {
  const holdings = openCollection(db, { name: 'stock', schema: holdingSchema });
  return {
    holdings: {
      ...holdings,
      of: (depotId) => holdings.find(startingWith(depotId ? `${depotId}:` : ''), AT_ONCE),
    },
    lots: openLots(db),
    movements: openMovements(db),
    intakes: openCollection(db, { name: 'stock_intakes', schema: intakeSchema }),
    traces: openCollection(db, { name: 'stock_traces', schema: traceSchema }),
  };
}
