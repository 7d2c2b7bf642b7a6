import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type FloatMovement, floatMovement, type Tally } from '@tunlo/contracts/settlement/accounting';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { backlogOf } from '../../store/backlog.ts';
import { type FloatState, floatStateSchema, sameTopUpSpan } from '../domain/float.ts';

const STATES = 'float_states';
const ID = 'float';

const UNBOOKED_CREDIT = { status: { $in: ['waiting', 'setAside'] }, amountKobo: { $gt: 0 } };
const UNBOOKED = {
  credits: { status: 'waiting', amountKobo: { $gt: 0 } },
  setAside: { status: 'setAside' },
  charges: { status: 'waiting', amountKobo: { $lt: 0 } },
};

export type FloatStates = {
  read(): Promise<FloatState>;
  /** Reads by writing, so that whatever books or matches a top-up takes its turn. */
  lock(): Promise<FloatState>;
  change(changes: Partial<Omit<FloatState, 'id'>>): Promise<void>;
};

export function openFloatStates(db: Connection): FloatStates {
  const states = openCollection(db, { name: STATES, schema: floatStateSchema });
  const update = (changes: object): Promise<FloatState> =>
    states.model
      .findByIdAndUpdate(ID, changes, { upsert: true, returnDocument: 'after' })
      .orFail()
      .lean()
      .then(states.parse);
  return {
    read: async () => (await states.get(ID)) ?? states.parse({ _id: ID }),
    lock: () => update({ $inc: { locks: 1 } }),
    change: async (changes) => void (await update({ $set: changes })),
  };
}

export type FloatMovements = Pick<Collection<FloatMovement>, 'get' | 'byIds' | 'save' | 'insert'> & {
  pageOfCredits(request: PageRequest): Promise<Page<FloatMovement>>;
  /** The oldest credit of this sum, about this time and in this state. */
  creditLike(
    topUp: { amountKobo: number; at: Instant },
    status: FloatMovement['status'],
  ): Promise<FloatMovement | null>;
  tally(which: keyof typeof UNBOOKED): Promise<Tally>;
  markChargesBooked(): Promise<unknown>;
};

export function openFloatMovements(db: Connection): FloatMovements {
  const movements = openCollection(db, {
    name: 'float_movements',
    schema: floatMovement,
    indexes: [[{ status: 1, amountKobo: 1, at: 1 }]],
  });
  return {
    ...movements,
    pageOfCredits: (request) => movements.page(UNBOOKED_CREDIT, { by: 'at', direction: -1 }, request),
    creditLike({ amountKobo, at }, status) {
      const { since, until } = sameTopUpSpan(at);
      const filter = { status, amountKobo, at: { $gte: since, $lte: until } };
      return movements.findOne(filter, { by: 'at', direction: 1 });
    },
    tally: (which) => backlogOf(movements, UNBOOKED[which], { amount: 'amountKobo', since: 'at' }),
    markChargesBooked: () => movements.model.updateMany(UNBOOKED.charges, { status: 'booked' }).exec(),
  };
}

/** A new database has no migration run on it, so only books that never held a top-up get this mark. */
export const awaitCutOver: Migration = {
  onlyAdds: true,
  async run(db: Connection): Promise<void> {
    await db
      .collection<{ _id: string }>(STATES)
      .updateOne({ _id: ID }, { $set: { needsCutOver: true } }, { upsert: true });
  },
};
