import type { Category } from '@tunlo/contracts/catalogue/categories';

export const HOME_PATH = '/dashboard';

export const categoryPaths: Record<Category, string> = {
  household: '/dashboard/home_wastes',
  raw: '/dashboard/rawmaterial',
  industrial: '/dashboard/industry_waste',
};

export function productPath(productId: string): string {
  return `/dashboard/meterialdetails/${productId}`;
}
