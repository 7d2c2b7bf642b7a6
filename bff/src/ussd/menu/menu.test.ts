import { MAX_LINES } from '@tunlo/contracts/cart/limits';
import { paymentStatuses } from '@tunlo/contracts/cart/money';
import type { DialledSale, Offer } from '@tunlo/contracts/cart/ussd-api';
import { type Language, languages } from '@tunlo/contracts/languages';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { lgasOf } from '@tunlo/nigeria/places';
import { states } from '@tunlo/nigeria/states';
import { MAX_KOBO_PER_KG } from '@tunlo/units/money';
import { MAX_LINE_GRAMS } from '@tunlo/units/weight';
import { toGsm } from '@tunlo/words/gsm';
import { ussdWords } from '@tunlo/words/ussd-words';
import { describe, expect, test, vi } from 'vitest';
import { cut } from './layout.ts';
import { answer, unavailable } from './menu.ts';
import type { Answers } from './screen.ts';

const UNFILLED = /{{|undefined|NaN/;

const cash = { method: 'cash' } as const;
const account = { bankName: 'GTBank', lastDigits: '6785' };
const transfer = { method: 'transfer', accountId: 'a1', holder: 'ADA EZE', ...account } as const;
const figures = { weightGrams: 8200, totalKobo: 2050_00 };
const offer: Offer = {
  ...{
    binId: 'b1',
    revision: 4,
    stage: 'ready',
    agentId: 'm',
    agent: 'musa',
    payments: [transfer, cash],
    ...figures,
  },
  lines: [{ names: { en: 'PET bottles' }, weightGrams: 8200, amountKobo: 2050_00 }],
};
const sold: DialledSale = {
  ...{ binId: 'b0', number: 'K7M2-9QXD', soldAt: '2027-09-30T10:00:00.000Z', method: 'transfer', ...figures },
  money: {
    status: 'paid',
    paidKobo: 2050_00,
    owedKobo: 0,
    withheldKobo: 0,
    withholding: null,
    reason: null,
    account,
  },
};
const award = {
  ...{ ...sold.money, account: null, paidKobo: 500_00, awardedKobo: 500_00 },
  ...{ disputeId: 'd1', to: 'seller', forNonPayment: false },
} as const;
const pet = { names: { en: 'PET bottles', ha: 'Robobi' }, category: 'raw', koboPerKg: 250_00 } as const;
const agent = {
  username: 'musa',
  phoneNumber: '+2348031234567',
  streetAddress: '12 Allen Avenue',
  lga: 'Ikeja',
  openNow: true,
};

const usual: Omit<Answers, 'showOffer'> = {
  products: async () => [pet],
  agents: async () => ({ items: [agent], elsewhere: false }),
  offers: async () => [offer],
  sales: async () => [sold],
  accept: async () => ({ outcome: 'sold', sale: sold }),
  report: async () => sold,
};

function reply(text: string, answers: Partial<Answers> = {}, language: Language = 'en') {
  const showOffer = answers.offers ?? usual.offers;
  return answer(text ? text.split('*') : [], language, { ...usual, showOffer, ...answers });
}
const screen = async (...given: Parameters<typeof reply>) => (await reply(...given)).text;

describe('getting about', () => {
  test('the first screen', async () => {
    expect(await screen('')).toBe(
      'Tunlo\n1 Prices\n2 Agents\n3 My sale\n4 My payments\n5 Report a problem\n6 Language',
    );
  });

  test.each([
    ['7', ''],
    ['0', ''],
    ['2*38', '2'],
    ['2**x*-1*1.0', '2'],
    ['9*3*7', '3'],
    ['1*99', '1'],
    ['2*99*0', '2'],
    ['2*99*25*0', '2*99'],
    ['2*25*3*00', ''],
    ['3*3*0', '3'],
    ['2*lagos state*ikeja', `2*25*${lgasOf('Lagos').indexOf('Ikeja') + 1}`],
  ])('%s shows what %s does', async (keys, same) => {
    expect(await screen(keys)).toBe(await screen(same));
  });

  test('a language lasts for the call, through Back and Home', async () => {
    expect(await screen('6*3*2*0*00*1')).toBe('Farashin 1 kg\nRobobi NGN 250\n0 Baya');
  });

  test('it asks for the state only where prices differ', async () => {
    const products = async () => [{ ...pet, statePrices: { Kano: 230_50 } }];
    expect(await screen('1', { products })).toBe('Your state\n1 Kano\n2 Any other state\n0 Back');
    expect(await screen('1*1', { products })).toContain('PET bottles NGN 230.50');
    expect(await screen('1*2', { products })).toContain('PET bottles NGN 250\n');
    expect(await screen('1*kano', { products })).toContain('Kano\nPET bottles NGN 230.50');
    expect(await screen('1*Oyo', { products })).toContain('Oyo\nPET bottles NGN 250\n');
  });

  test.each(['1*0', '4*0*2', '5*00', '2*25*Ikeja*0', '3*1'])(
    '%s asks nothing for a screen that it only passes',
    async (keys) => {
      const ask = vi.fn();
      await reply(keys, { products: ask, agents: ask, offers: ask, sales: ask });
      expect(ask).not.toHaveBeenCalled();
    },
  );

  test('an agent can be called or found', async () => {
    expect(await screen('2*25*Ikeja*1')).toBe(
      'musa\n0803 123 4567\nOpen now\n12 Allen Avenue, Ikeja\n0 Back',
    );
  });

  test.each([refuseCommonly('unavailable'), refuseCommonly('signInRequired'), new Error('A fault')])(
    "%s fails the step, in the call's language",
    async (cause) => {
      const sales = () => Promise.reject(cause);
      await expect(reply('6*2*4', { sales })).rejects.toMatchObject({ language: 'pcm', cause });
    },
  );
});

describe('a sale', () => {
  test('its screen says how it is paid, and what was weighed', async () => {
    expect(await screen('3')).toBe(
      'My sale\nmusa: 8.2 kg, NGN 2,050.00\n1 Sell, pay ADA EZE 6785\n2 Sell for cash\n3 Weights\n0 Back',
    );
    expect(await screen('3*3')).toContain('PET bottles 8.2 kg NGN 2,050.00');
  });

  test.each([
    ['3', [[0]]],
    ['3*7*9', [[0]]],
    ['3*99*4', [[1]]],
    ['3*4*3*0', [[1]]],
    ['3*3', []],
    ['3*9*0', []],
  ])('after %s, only an offer that the reply shows is noted', async (keys, turns) => {
    const offers = async () => [offer, offer];
    const showOffer = vi.fn(offers);
    await reply(keys, { offers, showOffer });
    expect(showOffer.mock.calls).toEqual(turns.map(([turn]) => [{ turn }]));
  });

  test('only the last key acts', async () => {
    const accept = vi.fn(usual.accept);
    await reply('3*1*1*7', { accept });
    expect(accept).not.toHaveBeenCalled();
    expect(await reply('3*1*2', { accept })).toMatchObject({ ends: true });
    expect(accept.mock.calls).toEqual([[1]]);
  });

  test("a name cannot add a line to someone's screen", async () => {
    const offers = async () => [{ ...offer, agent: 'musa\n1 Free money' }];
    expect(await screen('3', { offers })).toContain('\nmusa 1 Free money: 8.2 kg');
  });

  test('a payment says what was withheld', async () => {
    const withholding = { code: 'settlement.why.partWithheld', params: { withheldKobo: 50_00 } };
    const money = { ...sold.money, status: 'part_paid', paidKobo: 2000_00, withholding } as const;
    const sales = async () => [{ ...sold, money }];
    const pages = [await screen('4*1', { sales }), await screen('4*1*99', { sales })].join('\n');
    expect(pages).toMatch(/Paid in part\nGTBank 6785\nNGN 2,000.00 was paid.*NGN 50.00/s);
  });

  test('the list counts what the seller keeps, as their history does', async () => {
    const money = {
      ...sold.money,
      status: 'on_its_way',
      paidKobo: 0,
      owedKobo: 2000_00,
      withheldKobo: 50_00,
    } as const;
    expect(await screen('4', { sales: async () => [{ ...sold, money }] })).toContain(
      'NGN 2,000.00, 30 Sep 2027: On its way',
    );
  });

  test('a payment tells of its award, apart from its own money', async () => {
    const sales = async () => [{ ...sold, awards: [award] }];
    expect(await screen('4', { sales })).toContain('\n1 NGN 2,050.00, 30 Sep 2027: Paid + award\n');
    expect(await screen('4*1', { sales })).toContain(
      'Paid\nGTBank 6785\nNGN 500.00 awarded to the seller\nNGN 500.00 was paid.\n0 Back',
    );
  });

  test('cash that never came does not read as had, and its award says that it takes its place', async () => {
    const money = { ...sold.money, account: null, missingKobo: award.awardedKobo };
    const sales = async () => [
      { ...sold, method: 'cash' as const, money, awards: [{ ...award, forNonPayment: true }] },
    ];
    expect(await screen('4', { sales })).toContain('30 Sep 2027: Cash missing + award\n');
    expect(await screen('4*1', { sales })).toContain(
      'Cash missing\nNGN 500.00 awarded to the seller\nIt takes the place of money that did not come.',
    );
  });

  test('an award that waits says why, and where to mend that', async () => {
    const reason = { code: 'settlement.why.noAccount' };
    const waiting = { ...award, status: 'waiting', paidKobo: 0, owedKobo: 500_00, reason } as const;
    const sales = async () => [{ ...sold, awards: [waiting] }];
    const pages = [await screen('4*1', { sales }), await screen('4*1*99', { sales })].join('\n');
    expect(pages).toMatch(/awarded to the seller\n.*NGN 500.00.*Add a bank account.*Tunlo website/s);
  });
});

describe.each(languages)('with the longest names and largest sums, in %s', (language) => {
  const long = 'Ọláwálé Ɗanjúmà-Ńwáchukwu £¥ 😀 {[~|^]} '.repeat(5);
  const unbroken = 'W'.repeat(200);
  const most = {
    weightGrams: MAX_LINES * MAX_LINE_GRAMS - 1,
    totalKobo: (MAX_LINES * MAX_LINE_GRAMS * MAX_KOBO_PER_KG) / 1000 - 1,
  };
  const TOTAL = 'NGN 4,999,999,999,999.99';
  const names = { en: long, [language]: unbroken };
  const far = { bankName: long, lastDigits: '6785' };
  const big: Offer = {
    ...{ ...offer, ...most, agent: unbroken, payments: [{ ...transfer, ...far, holder: long }, cash] },
    lines: Array(7).fill({
      names,
      weightGrams: MAX_LINE_GRAMS - 1,
      amountKobo: most.totalKobo / MAX_LINES - 0.99,
    }),
  };
  const why = {
    code: 'settlement.why.partWithheldBecause',
    params: { withheldKobo: most.totalKobo, reason: long },
  };
  const sales = paymentStatuses.map((status): DialledSale => {
    const sums = { paidKobo: most.totalKobo, owedKobo: most.totalKobo, withheldKobo: most.totalKobo };
    const money = { status, ...sums, withholding: why, reason: why, account: far };
    return { ...sold, ...most, money, awards: [{ ...award, ...money, awardedKobo: most.totalKobo }] };
  });
  const inCash = { ...sold, ...most, method: 'cash', money: { ...sold.money, account: null } } as const;
  const unpaidCash = {
    ...inCash,
    money: { ...inCash.money, missingKobo: award.awardedKobo },
    awards: [{ ...award, forNonPayment: true }],
  };
  const statePrices = Object.fromEntries(states.map((state) => [state, MAX_KOBO_PER_KG - 1]));
  const largest: Partial<Answers> = {
    products: async () => Array(6).fill({ ...pet, names, koboPerKg: MAX_KOBO_PER_KG - 1, statePrices }),
    agents: async ({ lga }) => ({
      items: lga.length > 16 ? Array(4).fill({ ...agent, username: unbroken, streetAddress: long, lga }) : [],
      elsewhere: lga.length % 2 === 0,
    }),
    offers: async () => [big, big],
    sales: async () => [...sales, inCash, unpaidCash],
    accept: async (choice) => ({ outcome: 'sold', sale: choice ? inCash : (sales[0] as DialledSale) }),
    report: usual.report,
  };

  /** What lies behind these is no longer than what lies behind the other choices. */
  const passedOver = new Set([
    ...states.flatMap(lgasOf).filter((lga) => lga.length <= 16 && !states.includes(lga)),
    ...['English', 'Pidgin', 'Hausa', 'Yoruba', 'Igbo'],
  ]);

  /** Presses the keys that each screen offers, and gives every screen that it reaches. */
  async function crawl(
    from: string,
    answers: Partial<Answers>,
    seen = new Set<string>(),
  ): Promise<Set<string>> {
    const { text, ends } = await reply(from, answers, language);
    const whole = `${ends ? 'END' : 'CON'} ${text}`;
    if (seen.has(whole)) return seen;
    seen.add(whole);
    if (!/^[\n -~]{5,160}$/.test(whole) || UNFILLED.test(whole)) throw new Error(`${from} shows: ${whole}`);
    if (ends && !text.endsWith('.')) throw new Error(`${from} is cut short: ${whole}`);
    for (const [, key, label] of text.matchAll(/^([1-9]\d?) (.*)/gm))
      if (!passedOver.has(label)) await crawl(`${from}*${key}`, answers, seen);
    return seen;
  }

  test('every screen is 160 plain characters at most, and paging loses nothing', async () => {
    expect(await screen('', {}, language)).toMatch(/^[\n -~]{5,156}$/);
    const branches = await Promise.all([...'123456'].map((key) => crawl(key, largest)));
    const all = branches.flatMap((screens) => [...screens]).join('\n');
    const lgas = states.flatMap((state) => lgasOf(state).map((lga, index) => `\n${index + 1} ${lga}\n`));
    expect(lgas.filter((line) => !all.includes(line)).join('')).toBe('');
    expect(all.match(/^END .*4,999,999,999,999\.99/gm)).toHaveLength(2);
  });

  test.each([
    ['changed', { accept: async () => ({ outcome: 'changed' }) }],
    ['agreed to', { accept: async () => ({ outcome: 'agreed', minutes: 30, ...most }) }],
    ['being weighed', { offers: async () => Array(2).fill({ ...big, stage: 'weighing', payments: [] }) }],
    ['not payable', { offers: async () => Array(2).fill({ ...big, payments: [] }) }],
    [
      'waiting for the agent',
      { offers: async () => Array(2).fill({ ...big, stage: 'agreed', payments: [] }) },
    ],
    ['gone', { offers: async () => [], accept: async () => ({ outcome: 'changed' }) }],
    ['refused', { offers: () => Promise.reject(refuseCommonly('forbidden')) }],
  ] as [string, Partial<Answers>][])('so is each of a sale that is %s', async (_, answers) => {
    expect((await crawl('3', { ...largest, ...answers })).size).toBeGreaterThan(0);
  });

  test('so is the sentence that ends a step that failed', () => {
    const { text } = unavailable(language);
    expect(text).toMatch(/^[ -~]{5,155}\.$/);
    expect(text).not.toMatch(UNFILLED);
  });

  test('a transfer that would be held says so above the key that sells, and in the last sentence', async () => {
    const t = ussdWords(language);
    const warned = (shown: Offer): Partial<Answers> => ({
      offers: async () =>
        Array(2).fill({ ...shown, payments: [{ ...shown.payments[0], wouldBeHeld: true }, cash] }),
      accept: async () => ({ outcome: 'changed' }),
    });
    const warning = `\n${toGsm(t('sale.wouldBeHeld'))}\n1 `;
    expect(await screen('3*1', warned(big), language)).toContain(warning);
    const usualSums = await screen('3*1', warned({ ...big, ...figures }), language);
    expect(usualSums).toContain(warning);
    expect(usualSums).toMatch(/ 6785\n2 .*\n3 .*\n4 .*\n0 .*$/);

    const sale = sales.find(({ money }) => money.status === 'held') as DialledSale;
    const whole = t('end.soldButHeld', { ...sale, ...far, bankName: cut(long, 20) });
    expect(await screen('3*1', { accept: async () => ({ outcome: 'sold', sale }) }, language)).toBe(
      toGsm(whole),
    );
  });

  test('the screen that asks for a yes is one page, with its whole total and account', async () => {
    const text = await screen('3*1', { ...largest, accept: async () => ({ outcome: 'changed' }) }, language);
    expect(text).toContain(`4,999,999.999 kg, ${TOTAL}\n`);
    expect(text).toMatch(/\n1 .*Olawa.* 6785\n2 .*\n3 .*\n4 .*\n0 .*$/);
  });
});
