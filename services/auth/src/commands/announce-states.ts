import { UserChanged } from '@tunlo/contracts/auth/events';
import { MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import type { Job } from '@tunlo/service-kit/jobs';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { DAY_MS } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import type { Context } from '../context.ts';
import { snapshotOf } from '../domain/user.ts';

const BACKFILLS = 'backfills';
const STATES = 'states';

/** Users from before prices by state were published with no state. A migration has no outbox, so it leaves a note. */
export const askToAnnounceStates: Migration = {
  onlyAdds: true,
  async run(db: Connection): Promise<void> {
    await db
      .collection<{ _id: string; id: string; cursor: null }>(BACKFILLS)
      .replaceOne({ _id: STATES }, { id: STATES, cursor: null }, { upsert: true });
  },
};

/** While the note is there, it republishes the users a page at a time. */
export function announceStatesJob({ users, transact }: Context, db: Connection): Job {
  const schema = z.object({ id: z.string(), cursor: z.string().nullable() });
  const backfills = openCollection(db, { name: BACKFILLS, schema });

  async function announcePage(transaction: Transaction): Promise<'more' | 'done'> {
    const note = await backfills.get(STATES);
    if (!note) return 'done';
    const page = await users.search({
      cursor: note.cursor,
      limit: MAX_PAGE_SIZE,
      terms: [],
      staffOnly: false,
    });
    for (const user of page.items)
      transaction.emit(UserChanged, { user: snapshotOf(user) }, { republished: true });
    if (page.nextCursor) await backfills.save({ ...note, cursor: page.nextCursor });
    else await backfills.remove({ _id: STATES });
    return 'more';
  }

  return { name: 'announce-states', everyMs: DAY_MS, run: () => transact(announcePage) };
}
