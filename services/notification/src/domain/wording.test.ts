import { collectionMoves } from '@tunlo/contracts/cart/collection';
import { languages } from '@tunlo/contracts/languages';
import { banks } from '@tunlo/nigeria/banks';
import { lgasOf } from '@tunlo/nigeria/places';
import { states } from '@tunlo/nigeria/states';
import { MAX_KOBO_PER_KG, worthKobo } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { MAX_LINE_GRAMS } from '@tunlo/units/weight';
import { englishPhrases } from '@tunlo/words/english-phrases';
import { toGsm } from '@tunlo/words/gsm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agentNews, bankAccountNews } from './account-news.ts';
import { remedyFor } from './account-refusal.ts';
import * as bins from './bin-news.ts';
import { arrangedNews, requestedNews } from './collection-news.ts';
import { disputeNews } from './dispute-news.ts';
import { AT, binOf, disputeOf, dueOf, loadOf, saleOf } from './events.fixtures.ts';
import { renderMail } from './mail.ts';
import type { News } from './news.ts';
import { payoutNews } from './payout-news.ts';
import { onePage, SMS_PAGE_LENGTH } from './sms.ts';
import { chatNews } from './submission.ts';
import { codeText, contactMail, newsText } from './wording.ts';

const ONE_GSM_PAGE = /^[A-Za-z0-9 @£$¥_!"#%&'()*+,\-./:;<=>?]{0,160}$/;

const weightGrams = 100 * MAX_LINE_GRAMS;
const totalKobo = worthKobo(weightGrams, MAX_KOBO_PER_KG);
const bin = binOf('seller', 'agent', { weightGrams, totalKobo });
const sale = saleOf(bin, { number: 'WWWW-WWWW-WWWW' });
const slot = { date: '2027-12-28', window: 'afternoon' } as const;
const submission = { id: 'submission', version: 1, binId: 'bin', sellerId: 'seller', agentId: 'agent' };

function longest<T>(items: readonly T[], text: (item: T) => string): T {
  return items.reduce((best, item) => (text(item).length > text(best).length ? item : best));
}

const bankName = longest(banks, (bank) => bank.name).name;
const place = longest(
  states.flatMap((state) => lgasOf(state).map((lga) => ({ state, lga }))),
  ({ state, lga }) => state + lga,
);
const agent = {
  id: 'agent',
  version: 1,
  username: 'a',
  place,
  verified: true,
  suspended: true,
  buying: true,
};
const moving = {
  ...agent,
  place: { ...place, state: 'Federal Capital Territory' },
  movedFrom: 'Cross River',
};
const account = {
  id: 'account',
  version: 1,
  userId: 'seller',
  bankName,
  lastDigits: '6785',
  preferred: true,
};

function aboutPayouts(reason: Phrase): News[] {
  return (['paid', 'failed', 'cancelled', 'held', 'waiting'] as const).flatMap((status) =>
    (['sale', 'profit'] as const).flatMap((kind) =>
      payoutNews(
        {
          payeeId: 'seller',
          payoutId: 'payout',
          dues: [dueOf({ status, kind, reason, amountKobo: totalKobo })],
        },
        AT,
      ),
    ),
  );
}

/** Every kind of news, at the largest amounts and with the longest names. */
const largestNews = [
  ...bins.submittedNews(bin),
  ...requestedNews(bin, slot),
  ...collectionMoves.flatMap((status) => arrangedNews({ bin, slot, status, by: 'agent' })),
  ...bins.validatedNews(bin),
  ...bins.remindedNews(bin),
  ...(['withdrawn', 'declined', 'expired', 'returned'] as const).flatMap((cause) =>
    bins.returnedNews(bin, cause),
  ),
  ...bins.soldNews(sale),
  ...bins.soldNews({ ...sale, payment: { method: 'cash' } }),
  ...bins.deliveredNews(sale),
  ...bins.receivedNews(loadOf('agent', 500, 500 * weightGrams, totalKobo)),
  ...bins.correctedNews(loadOf('agent', 500, 500 * weightGrams, totalKobo)),
  ...bins.voidedNews(sale),
  ...(['opened', 'written', 'decided'] as const).flatMap((name) =>
    (['upheld', 'rejected'] as const).flatMap((status) =>
      disputeNews({ dispute: disputeOf({ status }), sale, step: { name, by: 'staff' } }, AT),
    ),
  ),
  ...aboutPayouts(phrase('settlement.why.noAccount')),
  ...[0, 100].flatMap((withheldKobo) =>
    payoutNews(
      { payeeId: 'seller', payoutId: 'payout', dues: [dueOf({ amountKobo: totalKobo, withheldKobo })] },
      AT,
      { ...account, deleted: false },
    ),
  ),
  ...[true, false].flatMap((deleted) => bankAccountNews(null, { ...account, deleted })),
  ...agentNews(null, agent),
  ...agentNews(null, moving),
  ...agentNews(moving, { ...moving, movedFrom: undefined }),
  ...agentNews(agent, { ...agent, suspended: false }),
  ...['seller', 'agent'].map((sender) => chatNews(submission, sender, AT)),
];

describe('SMS', () => {
  it('is tried with every template', () => {
    const { news, advice } = englishPhrases.notification;
    const templates = [
      ...Object.keys(news).map((name) => `notification.news.${name.replace(/_(one|other)$/, '')}`),
      ...Object.keys(advice).map((name) => `notification.advice.${name}`),
    ];
    const used = largestNews.flatMap(({ message, detail }) => [message.code, detail?.code ?? '']);
    expect(new Set(used.filter((code) => code.startsWith('notification.')))).toEqual(new Set(templates));
  });

  it.each(languages)('fits one page uncut in %s', (language) => {
    const texts = [
      ...largestNews.map((news) => newsText(news, language)),
      ...(['smtpLogin', 'smtpSender'] as const).map((cause) =>
        newsText({ message: remedyFor(cause), detail: null }, language),
      ),
      codeText('proof', '123456', language),
      codeText('recovery', '123456', language),
    ];
    for (const text of texts) {
      expect(text).not.toMatch(/{{|undefined|NaN/);
      expect(toGsm(text)).toMatch(ONE_GSM_PAGE);
    }
  });

  it('keeps the whole amount when a long reason has to be cut', () => {
    const reason = phrase('settlement.why.cancelled', { reason: 'the scale was wrong, '.repeat(14) });
    const [text] = aboutPayouts(reason)
      .filter(({ key }) => key.startsWith('cancelled'))
      .map((news) => onePage(newsText(news, 'en')));
    expect(text).toMatch(
      /^Tunlo: Your payment of NGN 5,000,000,000,000\.00 was cancelled\. .*scale was wrong.*\.\.\.$/,
    );
    expect(text?.length).toBeLessThanOrEqual(SMS_PAGE_LENGTH);
  });

  it.each([
    ['₦1,250.50', 'NGN 1,250.50'],
    ['Ọláyẹmí Adéṣínà', 'Olayemi Adesina'],
    ['Ɗanjuma Sa’idu ƙarfe', "Danjuma Sa'idu karfe"],
    ['“wet” – see [1]…\n🙂', '"wet" - see (1)...'],
  ])('spells %s as %s', (text, plain) => {
    expect(toGsm(text)).toBe(plain);
  });

  it('is one GSM-7 page whatever it is given', () => {
    const anyText = fc.oneof(
      fc.string({ unit: 'binary', size: 'large' }),
      fc.string({ maxLength: 400, size: 'max' }),
    );
    fc.assert(
      fc.property(anyText, (text) => ONE_GSM_PAGE.test(onePage(text))),
      { seed: 1 },
    );
  });
});

it("keeps users' text as text in a mail", () => {
  const sent = {
    name: '<b>x</b>',
    email: 'ada@example.com',
    subject: 'Hi\r\nBcc: x@example.com',
    message: '"a" & b\n=1+1',
  };
  const mail = renderMail(contactMail(sent, 'https://tunlo.example/?a=1&b=2'));
  expect(mail.subject).toBe('Contact form: Hi Bcc: x@example.com');
  expect(mail.text).toContain('<b>x</b> (ada@example.com) wrote:\n\n"a" & b\n=1+1');
  expect(mail.html).toContain('<p>&#60;b&#62;x&#60;/b&#62; (ada@example.com) wrote:</p>');
  expect(mail.html).toContain('<p>&#34;a&#34; &#38; b<br>=1+1</p>');
});
