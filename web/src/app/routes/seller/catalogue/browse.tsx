import { lazy, type ReactNode, Suspense } from 'react';
import { useLocation } from 'react-router-dom';
import { WithBinPanel } from '../../../../features/seller/bin/bin-panel.tsx';
import { HomeStrip } from '../../../../features/seller/bin/home-strip.tsx';
import { useBin } from '../../../../features/seller/bin/use-bin.ts';
import { CataloguePage } from '../../../../features/seller/catalogue/catalogue-page.tsx';
import { categoryAt } from '../../../../features/seller/catalogue/paths.ts';
import { useDelayedFlag } from '../../../../lib/use-delayed-flag.ts';

/** It sits under the products, which should not wait for its code and text. */
const AgentBanner = lazy(async () => ({
  default: (await import('../../../../features/agent/shop/agent-banner.tsx')).AgentBanner,
}));
const BANNER_AFTER_MS = 300;

function LateBanner(): ReactNode {
  return <Suspense>{useDelayedFlag(true, BANNER_AFTER_MS) && <AgentBanner />}</Suspense>;
}

export default function Browse(): ReactNode {
  const { pathname, search } = useLocation();
  const category = categoryAt(pathname);
  const bin = useBin();
  return (
    <WithBinPanel>
      {!category && !new URLSearchParams(search).has('search') && <HomeStrip />}
      <CataloguePage category={category} bin={bin} after={<LateBanner />} />
    </WithBinPanel>
  );
}
