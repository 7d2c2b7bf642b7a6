export const categories = ['household', 'raw', 'industrial'] as const;
export type Category = (typeof categories)[number];
