import { languages } from '@tunlo/contracts/languages';
import { toGsm } from '@tunlo/words/gsm';
import { expect, test } from 'vitest';
import { type DisputeChange, disputeNews } from './dispute-news.ts';
import { AT, binOf, disputeOf, saleOf } from './events.fixtures.ts';
import { SMS_PAGE_LENGTH } from './sms.ts';
import { decisionText } from './walk-in-texts.ts';

function told(step: DisputeChange['step'], sellerId: string | null = 'seller') {
  const change = {
    dispute: disputeOf({ status: 'upheld', sellerId }),
    sale: saleOf(binOf('seller', 'agent')),
    step,
  };
  return disputeNews(change, AT).map(({ userId, topic }) => `${userId}: ${topic}`);
}

test('nobody is told of their own step, or of a decision that has yet to take effect', () => {
  expect(told({ name: 'opened', by: 'seller' })).toEqual(['agent: action']);
  expect(told({ name: 'written', by: 'agent' })).toEqual(['seller: progress']);
  expect(told({ name: 'proposed', by: 'staff' })).toEqual([]);
  expect(told({ name: 'decided', by: 'staff' })).toEqual(['seller: action', 'agent: action']);
  expect(told({ name: 'decided', by: 'staff' }, null)).toEqual(['agent: action']);
});

test.each(languages)("a walk-in's award fits one SMS in %s", (language) => {
  const decision = {
    kind: 'walkInDecision',
    sealedPhone: '',
    number: 'K7M2-9QXD',
    outcome: 'upheld',
  } as const;
  const text = decisionText({ ...decision, language, amountKobo: 8_888_888_88 }, 'tunlo.example.ng/claim');
  expect(text).toContain('8,888,888.88');
  expect(toGsm(text).length).toBeLessThanOrEqual(SMS_PAGE_LENGTH);
});
