/** Goods are in kg by product. */
export type PastSale = {
  seller: string;
  agent: string;
  goods: Record<string, number>;
  minutesToWeigh: number;
  stars?: number;
  cash?: true;
};

/** A seller has one bin, and so at most one sale in a day's list. */
export type MarketDay = { daysAgo: number; sales: PastSale[] };

function sale(
  seller: string,
  agent: string,
  goods: PastSale['goods'],
  more: Partial<PastSale> = {},
): PastSale {
  return { seller, agent, goods, minutesToWeigh: 35, ...more };
}

export const marketDays: readonly MarketDay[] = [
  {
    daysAgo: 88,
    sales: [
      sale('seller', 'agent', { 'pet-bottles': 12, 'water-sachets': 4.5 }, { stars: 5 }),
      sale('seller-kano', 'sabon-gari-scrap', { 'scrap-iron': 64 }, { stars: 4, minutesToWeigh: 70 }),
      sale('seller-oyo', 'bodija-depot', { 'cassava-peels': 180 }, { stars: 5, cash: true }),
    ],
  },
  {
    daysAgo: 57,
    sales: [
      sale(
        'seller',
        'agent',
        { 'aluminium-cans': 3.2, 'pet-bottles': 18, cartons: 9, 'tin-cans': 2 },
        { stars: 5 },
      ),
      sale('seller-lagos', 'surulere-depot', { cartons: 85, paper: 22 }, { stars: 4, minutesToWeigh: 110 }),
      sale(
        'seller-rivers',
        'diobu-recycling',
        { 'palm-kernel-shells': 420 },
        { stars: 4, minutesToWeigh: 150 },
      ),
      sale('seller-fct', 'kubwa-depot', { 'hard-plastics': 44 }, { stars: 5 }),
    ],
  },
  {
    daysAgo: 26,
    sales: [
      sale('seller', 'surulere-depot', { 'nylon-bags': 7.5, 'water-sachets': 11 }, { stars: 5, cash: true }),
      sale('seller-lagos', 'agent', { 'copper-wire': 2.4, 'lead-batteries': 16 }, { stars: 4 }),
      sale('seller-kano', 'sabon-gari-scrap', { 'bones-and-horns': 75 }, { stars: 5, minutesToWeigh: 50 }),
      sale('seller-oyo', 'bodija-depot', { 'pet-bottles': 40 }, { stars: 4 }),
    ],
  },
  {
    daysAgo: 5,
    sales: [
      sale('seller-lagos', 'ojota-scrap', { 'scrap-iron': 110, brass: 1.2 }, { stars: 4 }),
      sale('seller-rivers', 'onitsha-metals', { 'scrap-aluminium': 21 }, { stars: 3, minutesToWeigh: 200 }),
      sale('seller-fct', 'kubwa-depot', { 'aluminium-cans': 9, 'glass-bottles': 60 }),
    ],
  },
  {
    daysAgo: 2,
    sales: [
      sale('seller', 'agent', { 'pet-bottles': 14.5, 'aluminium-cans': 2 }, { minutesToWeigh: 25 }),
      sale('seller-lagos', 'agent', { cartons: 25 }, { stars: 5 }),
    ],
  },
];

/** These loads still wait to be received, and the last sales are still in store, so that there is work to try. */
export const LAST_DELIVERY_DAYS_AGO = 3;
