/** Goods are in kg by product. */
export type PastSale = {
  daysAgo: number;
  seller: string;
  agent: string;
  goods: Record<string, number>;
  minutesToWeigh: number;
  stars?: number;
  cash?: true;
};

function sale(
  daysAgo: number,
  [seller, agent]: [string, string],
  goods: PastSale['goods'],
  more: Partial<PastSale> = {},
): PastSale {
  return { daysAgo, seller, agent, goods, minutesToWeigh: 35, ...more };
}

export const pastSales: readonly PastSale[] = [
  sale(93, ['seller', 'agent'], { 'pet-bottles': 12, 'water-sachets': 4.5 }, { stars: 5 }),
  sale(
    86,
    ['seller-kano', 'sabon-gari-scrap'],
    { 'scrap-iron': 64, brass: 1.2 },
    { stars: 4, minutesToWeigh: 70 },
  ),
  sale(
    77,
    ['seller-oyo', 'bodija-depot'],
    { 'cassava-peels': 180, 'maize-cobs': 95 },
    { stars: 5, cash: true },
  ),
  sale(66, ['seller-lagos', 'surulere-depot'], { cartons: 85, paper: 22 }, { stars: 4, minutesToWeigh: 110 }),
  sale(
    59,
    ['seller', 'agent'],
    { 'aluminium-cans': 3.2, 'pet-bottles': 18, cartons: 9, 'tin-cans': 2 },
    { stars: 5, minutesToWeigh: 20 },
  ),
  sale(
    52,
    ['seller-rivers', 'diobu-recycling'],
    { 'palm-kernel-shells': 420, 'periwinkle-shells': 130 },
    { stars: 4, minutesToWeigh: 150 },
  ),
  sale(41, ['seller-fct', 'kubwa-depot'], { 'pet-bottles': 56, 'hard-plastics': 14 }, { stars: 5 }),
  sale(36, ['seller-lagos', 'agent'], { 'copper-wire': 2.4, 'lead-batteries': 16 }, { stars: 4 }),
  sale(
    30,
    ['seller-rivers', 'onitsha-metals'],
    { 'scrap-aluminium': 21, tyres: 90 },
    { stars: 3, minutesToWeigh: 200 },
  ),
  sale(
    26,
    ['seller', 'surulere-depot'],
    { 'nylon-bags': 7.5, 'water-sachets': 11 },
    { stars: 5, cash: true },
  ),
  sale(
    19,
    ['seller-kano', 'sabon-gari-scrap'],
    { 'bones-and-horns': 75, 'woven-sacks': 30 },
    { stars: 5, minutesToWeigh: 50 },
  ),
  sale(15, ['seller-lagos', 'ojota-scrap'], { 'scrap-iron': 110, 'circuit-boards': 1.5 }, { stars: 4 }),
  sale(11, ['seller-oyo', 'bodija-depot'], { 'pet-bottles': 40, 'drums-and-jerrycans': 18 }, { stars: 4 }),
  sale(8, ['seller-fct', 'kubwa-depot'], { 'aluminium-cans': 9, 'glass-bottles': 60 }),
  sale(4, ['seller-lagos', 'agent'], { 'pet-bottles': 32, cartons: 25 }, { stars: 5 }),
  sale(2, ['seller', 'agent'], { 'pet-bottles': 14.5, 'aluminium-cans': 2 }, { minutesToWeigh: 25 }),
];

/** The later loads still wait to be received, and the last sale is still in store, so that there is work to try. */
export const pastDeliveries = [
  { daysAgo: 10, received: true },
  { daysAgo: 3, received: false },
];
