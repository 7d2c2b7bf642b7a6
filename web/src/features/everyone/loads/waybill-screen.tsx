import { placeOfDepot } from '@tunlo/contracts/agent/depots';
import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { Weight, When } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { Paper } from '../../../components/paper/paper.tsx';
import {
  Blanks,
  type Fact,
  Sheet,
  SheetCode,
  SheetFacts,
  SheetLines,
  SheetNote,
  SheetTitle,
  SheetTotal,
} from '../../../components/paper/sheet.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { LOADS_PATH, notePath } from '../../../lib/paths.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';
import { Numbers } from './numbers.tsx';

type Props = { waybill: Outputs['loads']['waybill'] };

/** It travels with the driver, so it shows no money and names no seller. */
function WaybillSheet({ waybill }: Props): ReactNode {
  const { t } = useTranslation('loads');
  const nameOf = useName();
  const { number, issuedAt, agentName, place, status, sales, materials, weightGrams, receivingUrl } = waybill;
  const { depot } = waybill;
  const carried = sales.filter((sale) => sale.status !== 'voided').map((sale) => sale.number);
  const voided = sales.filter((sale) => sale.status === 'voided').map((sale) => sale.number);
  const facts: Fact[] = [
    [t('date'), <When key="date" at={issuedAt} />],
    [t('agent'), agentName],
    [t('waybill.from'), place && `${place.lga}, ${place.state}`],
    [t('waybill.deliverTo'), depot ? `${depot.name}, ${placeOfDepot(depot)}` : 'Tunlo'],
    [t('waybill.status'), t(`status.${status}`)],
  ];
  const lines = materials.map(({ productId, names, soldGrams }) => ({
    key: productId,
    name: nameOf(names),
    figure: <Weight grams={soldGrams} />,
  }));
  return (
    <Sheet>
      <SheetTitle>
        {t('waybill.title')} <Numbers numbers={[number]} />
      </SheetTitle>
      <SheetFacts facts={facts} />
      <SheetLines lines={lines} />
      <SheetTotal label={t('waybill.total')}>
        <Weight grams={weightGrams} />
      </SheetTotal>
      <SheetCode url={receivingUrl} label={t('waybill.qrCode')}>
        {t('waybill.scan')}
      </SheetCode>
      <p>
        {t('sales', { sales: carried.length })} <Numbers numbers={carried} />
      </p>
      {voided.length > 0 && (
        <SheetNote>
          {t('waybill.voided')} <Numbers numbers={voided} />
        </SheetNote>
      )}
      <Blanks labels={[t('waybill.driver'), t('signature')]} />
    </Sheet>
  );
}

function Waybill({ waybill }: Props): ReactNode {
  const { t } = useTranslation('loads');
  const { number, weightGrams, receivingUrl, loadIds } = waybill;
  const notes = loadIds.map((loadId, index) => (
    <ButtonLink key={loadId} to={notePath(loadId)} variant="secondary" icon={FileCheck}>
      {t('note.title')} {loadIds.length > 1 && index + 1}
    </ButtonLink>
  ));
  return (
    <Paper
      message={{ text: t('waybill.shared', { number, weightGrams }), url: receivingUrl }}
      related={notes}
    >
      <WaybillSheet waybill={waybill} />
    </Paper>
  );
}

export function WaybillScreen(): ReactNode {
  const { t } = useTranslation('loads');
  const { id = '' } = useParams();
  const query = trpc.loads.waybill.useQuery({ id });
  return (
    <Page title={t('waybill.title')} back={{ to: LOADS_PATH, label: t('title') }}>
      <QueryState query={query}>{(waybill) => <Waybill waybill={waybill} />}</QueryState>
    </Page>
  );
}
