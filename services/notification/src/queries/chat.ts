import { refuse } from '@tunlo/contracts/notification/refusals';
import type { Chat } from '@tunlo/contracts/notification/views';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Context } from '../context.ts';
import { isOpen, type Submission } from '../domain/submission.ts';

/** An agent's part ends when the bin goes back. A seller's erasure also ends a chat, but leaves nothing to read. */
async function hasPart({ isErased }: Context, submission: Submission, userId: string): Promise<boolean> {
  if (userId !== submission.agentId) return userId === submission.sellerId;
  return isOpen(submission) || isErased(submission.sellerId);
}

/** A bin submitted just now may not have reached us yet. To anyone but its two people, it never has. */
export async function loadSubmission(
  context: Context,
  submissionId: string,
  userId: string,
): Promise<Submission> {
  const submission = await waitBriefly(() => context.store.submissions.get(submissionId));
  if (!submission || !(await hasPart(context, submission, userId))) throw refuse('chatNotFound');
  return submission;
}

async function messagesOf(
  { store }: Context,
  submissionId: string,
  readerId: string,
): Promise<Chat['messages']> {
  const rows = await store.chats.of(submissionId);
  return rows.map(({ id, senderId, text, at }) => ({ id, mine: senderId === readerId, text, at }));
}

export async function readChat(context: Context, submissionId: string, userId: string): Promise<Chat> {
  const submission = await loadSubmission(context, submissionId, userId);
  return {
    submissionId,
    open: isOpen(submission),
    messages: await messagesOf(context, submissionId, userId),
  };
}

export async function readDisputedChat(context: Context, submissionId: string): Promise<Chat['messages']> {
  const submission = await context.store.submissions.get(submissionId);
  return submission ? messagesOf(context, submissionId, submission.agentId) : [];
}
