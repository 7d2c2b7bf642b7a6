import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { LinkRows } from '../parts/link-rows.tsx';
import { consolePath } from '../paths.ts';

type Step = Outputs['operator']['business']['toSetUp'][number];

const places: Record<Step, string> = {
  business: consolePath('business'),
  depot: consolePath('stock'),
  products: consolePath('products'),
  secondOperator: consolePath('people'),
  topUp: consolePath('float'),
  agent: consolePath('agents'),
  buyer: consolePath('buyers'),
};

/** What an operator has still to set up. Once that is nothing, it is not asked for again until the page is loaded. */
export function useSetUp(enabled: boolean): Step[] {
  const query = trpc.operator.business.toSetUp.useQuery(undefined, {
    enabled: ({ state }) => enabled && state.data?.length !== 0,
  });
  return query.data ?? [];
}

export function SetUp({ steps }: { steps: readonly Step[] }): ReactNode {
  const { t } = useTranslation('operator');
  const rows = steps.map((step) => ({
    to: places[step],
    title: t(`setUp.${step}.title`),
    note: t(`setUp.${step}.why`),
  }));
  return <LinkRows title={t('setUp.title')} rows={rows} />;
}
