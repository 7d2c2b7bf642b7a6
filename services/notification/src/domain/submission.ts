import type { BinSnapshot } from '@tunlo/contracts/cart/events';
import { versioned } from '@tunlo/contracts/event-fields';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { headline, links, type News } from './news.ts';

/** One bin's time with one agent, to which a chat belongs. */
export const submissionSchema = z.object({
  ...versioned,
  binId: z.string(),
  sellerId: z.string(),
  agentId: z.string(),
});
export type Submission = z.infer<typeof submissionSchema>;

/** The version of a submission that ended without a sale. It outranks every event that comes late. */
export const ENDED = Number.MAX_SAFE_INTEGER;

/** Null for a walk-in, who has no one to chat with or to tell. */
export function submissionOf({ id, submissionId, version, seller, agentId }: BinSnapshot): Submission | null {
  return seller.kind === 'user'
    ? { id: submissionId, version, binId: id, sellerId: seller.id, agentId }
    : null;
}

export function isOpen(submission: Submission): boolean {
  return submission.version !== ENDED;
}

export function peopleOf({ sellerId, agentId }: Submission): string[] {
  return [sellerId, agentId];
}

/** However lively the chat, the other person's inbox gets one line about it in an hour. */
export function chatNews(submission: Submission, senderId: string, at: Instant): News {
  const { id, binId, sellerId, agentId } = submission;
  const hour = at.slice(0, 13);
  const told =
    senderId === sellerId
      ? { userId: agentId, message: headline('chatFromSeller'), link: links.validate(binId) }
      : { userId: sellerId, message: headline('chatFromAgent'), link: links.sale(binId) };
  return { ...told, key: `chat:${id}:${hour}`, topic: 'chat', detail: null, causedBy: sellerId };
}
