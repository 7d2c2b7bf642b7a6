import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useBin } from '../../../../features/seller/bin/use-bin.ts';
import { ProductDetail } from '../../../../features/seller/catalogue/product-detail.tsx';

export default function Product(): ReactNode {
  const { productId } = useParams();
  return <ProductDetail productId={productId} bin={useBin()} />;
}
