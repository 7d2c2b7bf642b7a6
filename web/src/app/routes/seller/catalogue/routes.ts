import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

const browse = lazyScreen(() => import('./browse.tsx'), 'catalogue', 'bin');
const product = lazyScreen(() => import('./product.tsx'), 'catalogue', 'bin', 'phrases');

export const catalogueRoutes: AreaRoutes = {
  dashboard: [
    { path: '', screen: browse, reads: ['catalogue.list', 'bin.earnings'] },
    { path: 'home_wastes', screen: browse, reads: ['catalogue.list'] },
    { path: 'rawmaterial', screen: browse, reads: ['catalogue.list'] },
    { path: 'industry_waste', screen: browse, reads: ['catalogue.list'] },
    { path: 'meterialdetails/:productId?', screen: product, reads: ['catalogue.list'] },
  ],
};
