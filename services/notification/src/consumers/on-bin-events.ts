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
  CollectionChanged,
  LoadCorrected,
} from '@tunlo/contracts/cart/events';
import { type Consumer, type EventMeta, on } from '@tunlo/service-kit/events/consumer';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import {
  asStepOf,
  correctedNews,
  deliveredNews,
  receivedNews,
  remindedNews,
  returnedNews,
  soldNews,
  submittedNews,
  validatedNews,
  voidedNews,
} from '../domain/bin-news.ts';
import { arrangedNews, requestedNews } from '../domain/collection-news.ts';
import type { News } from '../domain/news.ts';
import { subjects } from '../domain/subjects.ts';
import { ENDED, peopleOf, submissionOf } from '../domain/submission.ts';
import { notify } from '../sending/notify.ts';

/** Keeps up with a submission, and says whether a later event of it has come already. */
async function follow({ store }: Context, transaction: Transaction, bin: BinSnapshot): Promise<boolean> {
  const submission = submissionOf(bin);
  if (!submission) return false;
  const { before } = await store.submissions.put(submission);
  if (!before || submission.version === ENDED) transaction.invalidate('chat', peopleOf(submission));
  return (before?.version ?? 0) > bin.version;
}

type Tell = (bin: BinSnapshot, news: News[], transaction: Transaction, meta: EventMeta) => Promise<void>;

export function onBinEvents(context: Context): Consumer[] {
  /** News that asks someone to act is wrong once the bin has moved on. */
  const ask: Tell = async (bin, news, transaction, meta) => {
    const overtaken = await follow(context, transaction, bin);
    await notify(context, transaction, asStepOf(bin, news), { ...meta, overtaken });
  };
  const report: Tell = async (bin, news, transaction, meta) => {
    await follow(context, transaction, bin);
    await notify(context, transaction, news, meta);
  };
  return [
    on(BinSubmitted, ({ bin, collection }, ...rest) =>
      ask(bin, collection ? requestedNews(bin, collection) : submittedNews(bin), ...rest),
    ),
    on(CollectionChanged, (change, ...rest) => ask(change.bin, arrangedNews(change), ...rest)),
    on(BinValidated, ({ bin }, ...rest) => ask(bin, validatedNews(bin), ...rest)),
    on(BinReminded, ({ bin }, ...rest) => ask(bin, remindedNews(bin), ...rest)),
    on(BinReturned, ({ bin, cause }, ...rest) =>
      report({ ...bin, version: ENDED }, asStepOf(bin, returnedNews(bin, cause)), ...rest),
    ),
    on(BinSold, async ({ bin, sale }, transaction, meta) => {
      await follow(context, transaction, bin);
      const changed = [subjects.bin(bin.id, bin.version)];
      await notify(context, transaction, asStepOf(bin, soldNews(sale)), { ...meta, changed });
    }),
    on(BinDelivered, ({ bin, sale }, ...rest) => report(bin, deliveredNews(sale), ...rest)),
    on(BinReceived, ({ bin, load }, ...rest) => report(bin, receivedNews(load), ...rest)),
    on(LoadCorrected, ({ load }, transaction, meta) =>
      notify(context, transaction, correctedNews(load), meta),
    ),
    on(BinVoided, ({ bin, sale }, ...rest) => report(bin, voidedNews(sale), ...rest)),
  ];
}
