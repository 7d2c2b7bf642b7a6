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
import { gathering } from '@tunlo/service-kit/gathering';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Instant } from '@tunlo/units/time';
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
import { ENDED, peopleOf, type Submission, submissionOf } from '../domain/submission.ts';

/** News that `asks` someone to act is wrong once the bin has moved on. Other news stays true whatever follows. */
type BinNews = { submission: Submission | null; news: News[]; at: Instant; asks: boolean };

async function follow(
  { store, tell }: Context,
  transaction: Transaction,
  told: readonly BinNews[],
): Promise<void> {
  const offers = await store.submissions.putAll(told.flatMap(({ submission }) => submission ?? []));
  for (const { submission, news, at, asks } of told) {
    const known = submission && offers.shift()?.before;
    if (submission && (!known || submission.version === ENDED))
      transaction.invalidate('chat', peopleOf(submission));
    tell(transaction, news, { at, overtaken: asks && (known?.version ?? 0) > (submission?.version ?? 0) });
  }
}

export function onBinEvents(context: Context): Consumer[] {
  const gather = gathering<BinNews>((told, transaction) => follow(context, transaction, told));
  const handler =
    (asks: boolean) =>
    async (bin: BinSnapshot, news: News[], transaction: Transaction, { at }: EventMeta): Promise<void> =>
      gather(transaction, { submission: submissionOf(bin), news, at, asks });
  const [ask, report] = [handler(true), handler(false)];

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
