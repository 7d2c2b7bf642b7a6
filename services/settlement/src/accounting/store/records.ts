import { type Days, spanOf } from '@tunlo/contracts/days';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type BookRecord, bookRecord, recordTypes, type Tally } from '@tunlo/contracts/settlement/accounting';
import { type Collection, type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { backlogOf } from '../../store/backlog.ts';
import { LOOSELY } from '../../store/loosely.ts';
import { sameTopUpSpan } from '../domain/float.ts';

const MOST_OF_ONE_REFERENCE = 1000;
const STANDING_TOP_UP = { type: 'topUp', reversal: null };

const LISTS = {
  topUps: { type: 'topUp' },
  standingTopUps: STANDING_TOP_UP,
  others: { type: { $in: recordTypes.filter((type) => type !== 'topUp') } },
};

export type RecordsRequest = PageRequest & Days & { only: keyof typeof LISTS; reference?: string };

export type Records = Pick<Collection<BookRecord>, 'get' | 'save'> & {
  page(request: RecordsRequest): Promise<Page<BookRecord>>;
  ofCommand(commandKey: string): Promise<BookRecord | null>;
  topUpWithReference(reference: string): Promise<BookRecord | null>;
  /** The oldest top-up of this sum and about this time that has come only one way, and so lacks the other's mark. */
  topUpLacking(
    mark: 'reference' | 'movementId',
    like: { amountKobo: number; at: Instant },
    enteredSince?: Instant,
  ): Promise<BookRecord | null>;
  /** Every provider's charge that was ever entered by hand. */
  chargesByHand(): Promise<Tally>;
  /** Those entered by hand that the provider's ledger does not show. */
  unseenTopUps(since: Instant, enteredSince?: Instant): Promise<Tally>;
};

export function openRecords(db: Connection): Records {
  const records = openCollection(db, {
    name: 'book_records',
    schema: bookRecord,
    indexes: [
      [{ type: 1, at: 1, _id: 1 }],
      [{ type: 1, movementId: 1, at: 1 }],
      [{ commandKey: 1 }],
      [{ reference: 1 }, { collation: LOOSELY }],
    ],
  });
  async function withReference(reference: string): Promise<Filter> {
    const found = await records.find({ reference }, { limit: MOST_OF_ONE_REFERENCE, collation: LOOSELY });
    return { _id: { $in: found.map(({ id }) => id) } };
  }
  return {
    get: records.get,
    save: records.save,
    async page({ only, reference, ...request }) {
      const { since = '', until = '9999' } = spanOf(request);
      const found = reference ? await withReference(reference) : {};
      const filter = { ...LISTS[only], ...found, at: { $gte: since, $lte: until } };
      return records.page(filter, { by: 'at', direction: -1 }, request);
    },
    ofCommand: (commandKey) => records.findOne({ commandKey }),
    async topUpWithReference(reference) {
      const [found] = await records.find({ ...STANDING_TOP_UP, reference }, { limit: 1, collation: LOOSELY });
      return found ?? null;
    },
    topUpLacking(mark, { amountKobo, at }, enteredSince = '') {
      const { since, until } = sameTopUpSpan(at);
      const filter = {
        ...STANDING_TOP_UP,
        amountKobo,
        [mark]: null,
        at: { $gte: since, $lte: until },
        enteredAt: { $gte: enteredSince },
      };
      return records.findOne(filter, { by: 'at', direction: 1 });
    },
    chargesByHand: () =>
      backlogOf(records, { type: 'providerCharge', movementId: null }, { amount: 'amountKobo', since: 'at' }),
    unseenTopUps: (since, enteredSince = '') =>
      backlogOf(
        records,
        { ...STANDING_TOP_UP, movementId: null, at: { $gte: since }, enteredAt: { $gte: enteredSince } },
        { amount: 'amountKobo', since: 'at' },
      ),
  };
}
