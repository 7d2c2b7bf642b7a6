import type { FloatStanding, GapCause } from '@tunlo/contracts/settlement/accounting';
import { formatDate } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useFilter } from '../parts/address.ts';
import { Confirmation } from '../parts/decision.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { viewPath } from '../paths.ts';
import { Credits } from './credits.tsx';
import { CutOver } from './cut-over.tsx';
import { entriesPath } from './figures.ts';
import { RecordForm } from './record-form.tsx';
import { Records } from './records.tsx';
import { Lines, type StatementLine } from './statement.tsx';
import { useBookWords } from './use-words.ts';

const payoutViews: Partial<Record<GapCause, string>> = { underWay: 'paying', strays: 'strays' };

function Gap({ provider, ledgerKobo, providerKobo, gapKobo, causes, cutOver }: FloatStanding): ReactNode {
  const { t } = useTranslation('books');
  const { decision, figureOf } = useBookWords();
  const isOperator = useHasRole()(['operator']);
  const bookCharges = trpc.operator.books.bookCharges.useMutation();
  const charges = causes.find(({ cause }) => cause === 'charges');
  const lines: StatementLine[] = [
    ...(providerKobo === null ? [] : [{ label: t('float.provider'), kobo: providerKobo }]),
    { label: t('float.ledger'), kobo: ledgerKobo, to: entriesPath(figureOf('float'), {}) },
    ...(gapKobo === null ? [] : [{ label: t('float.gap'), kobo: gapKobo, isTotal: true }]),
    ...causes.map(({ cause, count, amountKobo }) => {
      const view = isOperator ? payoutViews[cause] : undefined;
      return {
        label: t(`float.causes.${cause}`, { count }),
        kobo: amountKobo,
        to: view && viewPath('payouts', view),
      };
    }),
  ];
  return (
    <Card title={t('float.standing')}>
      <Lines lines={lines} />
      {gapKobo === 0 && causes.length === 0 && <Notice tone="good">{t('float.agrees')}</Notice>}
      {provider === 'manual' && <p className="muted">{t('float.manual')}</p>}
      {provider !== 'manual' && gapKobo === null && <Notice tone="waiting">{t('float.unanswered')}</Notice>}
      {charges && isOperator && (
        <Row>
          <Confirmation
            words={decision('float.charges', { amountKobo: -charges.amountKobo })}
            onDecide={() => bookCharges.mutateAsync()}
          />
        </Row>
      )}
      {cutOver?.status === 'done' && (
        <p className="muted">
          {t('float.cutOverDone', { date: formatDate(cutOver.at), amountKobo: cutOver.amountKobo })}
        </p>
      )}
    </Card>
  );
}

function Standing(): ReactNode {
  const query = trpc.operator.books.float.useQuery();
  return (
    <QueryState query={query}>
      {(standing) => (
        <Stack>
          {standing.cutOver?.status === 'due' && <CutOver standing={standing} />}
          <Gap {...standing} />
          {standing.causes.some(({ cause }) => cause === 'credits' || cause === 'setAside') && <Credits />}
        </Stack>
      )}
    </QueryState>
  );
}

export function FloatPage(): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const [reference] = useFilter('find');
  return (
    <Page title={t('operator:sections.float')} lead={t('float.lead')}>
      {!reference && (
        <>
          <Standing />
          <RecordForm types={['topUp']} />
        </>
      )}
      <Records only="topUps" reference={reference} />
    </Page>
  );
}
