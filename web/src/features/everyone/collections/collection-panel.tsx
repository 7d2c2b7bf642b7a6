import type { BinSummary } from '@tunlo/contracts/cart/views';
import i18next from 'i18next';
import { lazy, type ReactNode, Suspense } from 'react';
import { SkeletonRows } from '../../../components/skeleton.tsx';

const CollectionCard = lazy(async () => {
  const [loaded] = await Promise.all([
    import('./collection-card.tsx'),
    i18next.loadNamespaces('collections'),
  ]);
  return { default: loaded.CollectionCard };
});

/** Most bins have no collection, and their screens fetch none of its code or words. */
export function CollectionPanel({ bin }: { bin: BinSummary }): ReactNode {
  const { collection } = bin;
  if (!collection) return null;
  return (
    <Suspense fallback={<SkeletonRows count={1} />}>
      <CollectionCard bin={{ ...bin, collection }} />
    </Suspense>
  );
}
