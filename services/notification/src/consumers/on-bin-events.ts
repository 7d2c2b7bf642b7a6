import {
  BinDelivered,
  BinReceived,
  BinReminded,
  BinReturned,
  type BinSnapshot,
  BinSold,
  BinSubmitted,
  BinValidated,
  BinVoided,
} from '@tunlo/contracts/cart/events';
import { type Consumer, type EventMeta, on } from '@tunlo/service-kit/events/consumer';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import {
  deliveredNews,
  receivedNews,
  remindedNews,
  returnedNews,
  soldNews,
  submittedNews,
  validatedNews,
  voidedNews,
} from '../domain/bin-news.ts';
import type { News } from '../domain/news.ts';
import { ENDED, peopleOf, submissionOf } from '../domain/submission.ts';
import { tell } from '../sending/tell.ts';

export function onBinEvents(context: Context): Consumer[] {
  const { submissions } = context.store;

  /** Keeps the submission, and says whether a later state of it is known already. */
  async function follow(bin: BinSnapshot, transaction: Transaction): Promise<boolean> {
    const submission = submissionOf(bin);
    if (!submission) return false;
    const known = await submissions.get(submission.id);
    await submissions.put(submission);
    if (!known || submission.version === ENDED) transaction.nudge('chat', peopleOf(submission));
    return known !== null && known.version > submission.version;
  }

  /** For news that asks someone to act, and that is wrong once the bin has moved on. */
  async function ask(
    bin: BinSnapshot,
    news: News[],
    transaction: Transaction,
    { at }: EventMeta,
  ): Promise<void> {
    tell(context, transaction, news, { at, overtaken: await follow(bin, transaction) });
  }

  /** For news that stays true whatever follows. */
  async function report(
    bin: BinSnapshot,
    news: News[],
    transaction: Transaction,
    { at }: EventMeta,
  ): Promise<void> {
    await follow(bin, transaction);
    tell(context, transaction, news, { at });
  }

  return [
    on(BinSubmitted, ({ bin }, ...rest) => ask(bin, submittedNews(bin), ...rest)),
    on(BinValidated, ({ bin }, ...rest) => ask(bin, validatedNews(bin), ...rest)),
    on(BinReminded, ({ bin }, ...rest) => ask(bin, remindedNews(bin), ...rest)),
    on(BinReturned, ({ bin, cause }, ...rest) =>
      report({ ...bin, version: ENDED }, returnedNews(bin, cause), ...rest),
    ),
    on(BinSold, ({ bin, sale }, ...rest) => report(bin, soldNews(sale), ...rest)),
    on(BinDelivered, ({ bin, sale }, ...rest) => report(bin, deliveredNews(sale), ...rest)),
    on(BinReceived, ({ bin, load }, ...rest) => report(bin, receivedNews(load), ...rest)),
    on(BinVoided, ({ bin, sale }, ...rest) => report(bin, voidedNews(sale), ...rest)),
  ];
}
