import { ImportPage } from '../../../../features/staff/products/import-page.tsx';
import { NewProductPage, ProductPage } from '../../../../features/staff/products/product-page.tsx';
import { ProductsPage } from '../../../../features/staff/products/products-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': ProductsPage, 'new': NewProductPage, import: ImportPage, ':id': ProductPage });
