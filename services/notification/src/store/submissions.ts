import { type Copies, openCopies } from '@tunlo/service-kit/store/copies';
import type { Connection } from 'mongoose';
import { ENDED, type Submission } from '../domain/submission.ts';

export type Submissions = Copies<Submission> & { endAllOf(userId: string): Promise<void> };

export function openSubmissions(db: Connection): Submissions {
  const copies = openCopies<Submission>(db, 'submissions', [{ sellerId: 1 }, { agentId: 1 }]);
  return {
    ...copies,
    async endAllOf(userId: string): Promise<void> {
      await copies.model.updateMany({ $or: [{ sellerId: userId }, { agentId: userId }] }, { version: ENDED });
    },
  };
}
