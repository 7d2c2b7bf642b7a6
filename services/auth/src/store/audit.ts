import type { Days } from '@tunlo/contracts/days';
import { instant, storedPhrase } from '@tunlo/contracts/event-fields';
import { auditSubject } from '@tunlo/contracts/operator-events';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Index, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST, type Order } from '@tunlo/service-kit/store/order';
import { withinDays } from '@tunlo/service-kit/store/within-days';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const schema = z.object({
  id: z.string(),
  at: instant,
  staffId: z.string(),
  action: storedPhrase,
  subject: auditSubject,
});
export type AuditLine = z.infer<typeof schema>;

/** Append-only. A line has its event's id, and those sort by when they were made, not by when they came. */
export type Audit = {
  append(line: AuditLine): Promise<void>;
  /** Newest first. */
  list(filter: PageRequest & Days & { subjectId?: string; staffId?: string }): Promise<Page<AuditLine>>;
};

/** Where a line says whom or what it is about. */
const ABOUT = ['subject.id', 'action.params.agentId', 'action.params.payeeId'];

/** For a range of days, so that one index both finds and sorts it. */
const LATEST_FIRST: Order = { by: 'at', direction: -1 };

export function openAudit(db: Connection): Audit {
  const lines = openCollection(db, {
    name: 'audit',
    schema,
    indexes: [
      ...[...ABOUT, 'staffId'].map((field: string): Index => [{ [field]: 1, _id: -1 }]),
      [{ at: -1, _id: -1 }],
    ],
  });
  return {
    async append({ id, ...fields }) {
      await lines.model.updateOne({ _id: id }, { $setOnInsert: fields }, { upsert: true });
    },
    list: ({ subjectId, staffId, from, to, ...request }) =>
      lines.page(
        {
          ...(subjectId && { $or: ABOUT.map((field: string) => ({ [field]: subjectId })) }),
          ...(staffId && { staffId }),
          ...withinDays('at', { from, to }),
        },
        from || to ? LATEST_FIRST : NEWEST_FIRST,
        request,
      ),
  };
}
