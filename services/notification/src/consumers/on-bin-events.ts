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
  LoadCorrected,
} from '@tunlo/contracts/cart/events';
import { type Consumer, type EventMeta, on } from '@tunlo/service-kit/events/consumer';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import {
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
import type { News } from '../domain/news.ts';
import { ENDED, peopleOf, submissionOf } from '../domain/submission.ts';
import { notify } from '../sending/notify.ts';

type Follow = (bin: BinSnapshot, news: News[], transaction: Transaction, meta: EventMeta) => Promise<void>;

/** News that `asks` someone to act is wrong once the bin has moved on. Other news stays true whatever follows. */
function following(context: Context, { asks }: { asks: boolean }): Follow {
  return async (bin, news, transaction, meta) => {
    const submission = submissionOf(bin);
    const before = submission && (await context.store.submissions.put(submission)).before;
    if (submission && (!before || submission.version === ENDED))
      transaction.invalidate('chat', peopleOf(submission));
    await notify(context, transaction, news, {
      ...meta,
      overtaken: asks && (before?.version ?? 0) > bin.version,
    });
  };
}

export function onBinEvents(context: Context): Consumer[] {
  const ask = following(context, { asks: true });
  const report = following(context, { asks: false });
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
    on(LoadCorrected, ({ load }, transaction, meta) =>
      notify(context, transaction, correctedNews(load), meta),
    ),
    on(BinVoided, ({ bin, sale }, ...rest) => report(bin, voidedNews(sale), ...rest)),
  ];
}
