import { names, versioned } from '@tunlo/contracts/event-fields';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { openProjection, type Projection } from '@tunlo/service-kit/store/projection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Intake, intakeSchema } from '../domain/intake.ts';
import { type Holding, holdingSchema } from '../domain/stock.ts';
import { type Trace, traceSchema } from '../domain/trace.ts';
import { type Lots, openLots } from './lots.ts';
import { type Movements, openMovements } from './movements.ts';
import { startingWith } from './ranges.ts';

const AT_ONCE = { limit: 100_000 };

const material = z.object({ ...versioned, names });

export type Stock = {
  holdings: Pick<Collection<Holding>, 'get' | 'save'> & {
    /** Of one depot, or of all. */
    of(depotId?: string): Promise<Holding[]>;
  };
  lots: Lots;
  movements: Movements;
  intakes: Pick<Collection<Intake>, 'get' | 'byIds' | 'saveChanges'>;
  traces: Pick<Collection<Trace>, 'get' | 'insert'>;
  /** The catalogue's products, for a count that finds what no load brought. */
  materials: Pick<Projection<z.infer<typeof material>>, 'get' | 'put'>;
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
    materials: openProjection(db, { name: 'materials', schema: material }),
  };
}
