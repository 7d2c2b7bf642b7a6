import type { moneyOutTypes } from '@tunlo/contracts/settlement/accounting';

export const depot = { name: 'Ikeja yard', state: 'Lagos', address: '3 Acme Road, Ogba, Ikeja' };

export const buyers = {
  metals: { name: 'Sample Metals Ltd', address: '40 Shagamu Road, Ikorodu', email: 'metals@tunlo.example' },
  mills: { name: 'Sample Feed Mills Ltd', address: '8 Old Lagos Road, Ibadan', email: 'mills@tunlo.example' },
  polymers: { name: 'Sample Polymers Ltd', address: '15 Creek Road, Apapa', email: 'polymers@tunlo.example' },
};

export type PastDispatch = {
  buyer: keyof typeof buyers;
  goods: Record<string, readonly [kg: number, nairaPerKg: number]>;
  credit?: { naira: number; reason: string };
  /** Of all that is outstanding, unless `naira` says less. */
  payment?: { daysAgo: number; naira?: number; withheldNaira?: number };
};

export type PastCost = { type: (typeof moneyOutTypes)[number]; naira: number; note: string };

/** What each trading day costs. They are as small as the sample's trade. */
export const costs: readonly PastCost[] = [
  { type: 'rent', naira: 4000, note: 'A corner of the yard' },
  { type: 'wages', naira: 4500, note: 'Sorting and loading' },
  { type: 'transport', naira: 3500, note: 'Van hire' },
];

export type TradingDay = { daysAgo: number; dispatches: readonly PastDispatch[] };

/** A month's loads are received and sold on, and its costs paid, on one day. So each month has a profit whatever today's date. */
export const tradingDays = [
  {
    daysAgo: 84,
    dispatches: [
      { buyer: 'metals', goods: { 'scrap-iron': [64, 650] }, payment: { daysAgo: 70, withheldNaira: 832 } },
      { buyer: 'mills', goods: { 'cassava-peels': [180, 125] }, payment: { daysAgo: 75 } },
    ],
  },
  {
    daysAgo: 53,
    dispatches: [
      {
        buyer: 'mills',
        goods: { 'palm-kernel-shells': [420, 115] },
        payment: { daysAgo: 30, naira: 30_000 },
      },
      {
        buyer: 'polymers',
        goods: { 'hard-plastics': [44, 480], 'pet-bottles': [30, 420] },
        credit: { naira: 840, reason: 'The bottles were wet' },
        payment: { daysAgo: 40 },
      },
    ],
  },
  {
    daysAgo: 20,
    dispatches: [
      { buyer: 'metals', goods: { 'copper-wire': [2.4, 10_500], 'lead-batteries': [16, 1300] } },
      { buyer: 'mills', goods: { 'bones-and-horns': [75, 260] }, payment: { daysAgo: 9 } },
    ],
  },
] as const satisfies readonly TradingDay[];
