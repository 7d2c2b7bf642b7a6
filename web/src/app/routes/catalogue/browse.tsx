import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { WithBinPanel } from '../../../features/bin/bin-panel.tsx';
import { useBin } from '../../../features/bin/use-bin.ts';
import { CataloguePage } from '../../../features/catalogue/catalogue-page.tsx';
import { categoryAt } from '../../../features/catalogue/paths.ts';

export default function Browse(): ReactNode {
  const { pathname } = useLocation();
  const bin = useBin();
  return (
    <WithBinPanel>
      <CataloguePage category={categoryAt(pathname)} bin={bin} />
    </WithBinPanel>
  );
}
