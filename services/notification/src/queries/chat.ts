import { refuse } from '@tunlo/contracts/notification/refusals';
import type { Chat } from '@tunlo/contracts/notification/views';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Context } from '../context.ts';
import { isOpen, peopleOf, type Submission } from '../domain/submission.ts';

/** A bin submitted just now may not have reached us yet. To anyone but its two people, it never has. */
export async function loadSubmission(
  { store }: Context,
  submissionId: string,
  userId: string,
): Promise<Submission> {
  const submission = await waitBriefly(() => store.submissions.get(submissionId));
  if (!submission || !peopleOf(submission).includes(userId)) throw refuse('chatNotFound');
  return submission;
}

export async function readChat(context: Context, submissionId: string, userId: string): Promise<Chat> {
  const submission = await loadSubmission(context, submissionId, userId);
  const rows = await context.store.chats.of(submissionId);
  const messages = rows.map(({ id, senderId, text, at }) => ({
    id,
    mine: senderId === userId,
    text,
    at,
  }));
  return { submissionId, open: isOpen(submission), messages };
}
