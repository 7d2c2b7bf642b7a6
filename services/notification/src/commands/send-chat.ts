import { MAX_CHAT_MESSAGES } from '@tunlo/contracts/notification/limits';
import { refuse } from '@tunlo/contracts/notification/refusals';
import type { Chat } from '@tunlo/contracts/notification/views';
import type { Context } from '../context.ts';
import { chatNews, isOpen, peopleOf } from '../domain/submission.ts';
import { loadSubmission, readChat } from '../queries/chat.ts';
import { notify } from '../sending/notify.ts';
import { writeAs } from './write-as.ts';

type Message = { submissionId: string; commandId: string; text: string };

export async function sendChat(context: Context, message: Message, senderId: string): Promise<Chat> {
  const { store, clock } = context;
  const submission = await loadSubmission(context, message.submissionId, senderId);
  await writeAs(context, senderId, async (transaction) => {
    const sent = (await store.chats.of(submission.id)).filter((row) => row.senderId === senderId);
    if (sent.some((row) => row.commandId === message.commandId)) return;
    const at = clock.now();
    const news = chatNews(submission, senderId, at);
    if (!isOpen(submission) || (await context.isErased(news.userId))) throw refuse('chatClosed');
    if (sent.length >= MAX_CHAT_MESSAGES) throw refuse('chatFull', { max: MAX_CHAT_MESSAGES });
    await store.chats.add({ ...message, senderId, readerId: news.userId, at });
    await notify(context, transaction, [news], { at });
    transaction.invalidate('chat', peopleOf(submission));
  });
  return readChat(context, submission.id, senderId);
}
