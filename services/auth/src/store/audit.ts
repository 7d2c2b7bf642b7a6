import type { AuditEntry } from '@tunlo/contracts/auth/views';
import type { PageRequest } from '@tunlo/contracts/page';
import { type Connection, Schema } from 'mongoose';

export type AuditLine = Omit<AuditEntry, 'staff' | 'person'>;

type Row = Omit<AuditLine, 'id'> & { _id: string };

export type AuditFilter = PageRequest & { subjectId?: string; staffId?: string };

/** Append-only. A line has its event's id, and those sort by when they were made, not by when they came. */
export type Audit = {
  append(line: AuditLine): Promise<void>;
  /** Newest first, with one row more than the limit. */
  list(filter: AuditFilter): Promise<AuditLine[]>;
};

const schema = new Schema<Row>(
  { _id: String, at: String, staffId: String, action: Object, subject: { kind: String, id: String } },
  { versionKey: false, minimize: false },
)
  .index({ 'subject.id': 1, _id: -1 })
  .index({ staffId: 1, _id: -1 });

export function openAudit(db: Connection): Audit {
  const lines = db.model('audit', schema);

  return {
    async append({ id, ...fields }: AuditLine): Promise<void> {
      await lines.updateOne({ _id: id }, { $setOnInsert: fields }, { upsert: true });
    },
    async list({ subjectId, staffId, cursor, limit }: AuditFilter): Promise<AuditLine[]> {
      const filter = {
        ...(subjectId && { 'subject.id': subjectId }),
        ...(staffId && { staffId }),
        ...(cursor && { _id: { $lt: cursor } }),
      };
      const rows = await lines
        .find(filter)
        .sort({ _id: -1 })
        .limit(limit + 1)
        .lean();
      return rows.map(({ _id, ...fields }: Row): AuditLine => ({ id: _id, ...fields }));
    },
  };
}
