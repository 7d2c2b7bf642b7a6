import { type Category, categories } from '@tunlo/contracts/catalogue/categories';
import { matchPath } from 'react-router-dom';

export const HOME_PATH = '/dashboard';

export const categoryPaths: Record<Category, string> = {
  household: '/dashboard/home_wastes',
  raw: '/dashboard/rawmaterial',
  industrial: '/dashboard/industry_waste',
};

export function productPath(productId: string): string {
  return `/dashboard/meterialdetails/${productId}`;
}

export function categoryAt(pathname: string): Category | undefined {
  return categories.find((category) => matchPath(categoryPaths[category], pathname));
}
