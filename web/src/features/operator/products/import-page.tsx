import type { ImportPlan, PriceListChange, PriceListProblem } from '@tunlo/contracts/catalogue/price-list';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { Card } from '../../../components/card.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Money } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { Buttons, Noted } from '../parts/cells.tsx';
import { Confirmation } from '../parts/decision.tsx';
import { FileField } from '../parts/fields.tsx';
import { formatGap } from '../parts/format-gap.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';

/** A price that halves or doubles is more often a slip than the market. */
const STARTLING_RATIO = 2;

function Problems({ problems, problemCount: count }: ImportPlan): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const columns: Column<PriceListProblem>[] = [
    { header: t('import.row'), cell: ({ row }) => row },
    { header: t('import.problem'), kind: 'title', cell: ({ cause }) => say(cause) },
  ];
  return (
    <>
      <Notice tone="bad" title={t('import.problems', { count })}>
        {t(count > problems.length ? 'import.mendFirst' : 'import.mend', { shown: problems.length })}
      </Notice>
      <DataTable
        caption={t('import.problems', { count })}
        columns={columns}
        rows={problems}
        rowKey={({ row, cause }) => `${row} ${cause.code}`}
      />
    </>
  );
}

function Movement({ change }: { change: PriceListChange }): ReactNode {
  const { t } = useTranslation('operator');
  if (change.kind === 'add') return <Badge tone="good">{t('products.new')}</Badge>;
  const { wasKoboPerKg: was, koboPerKg: now } = change;
  const startling = Math.max(was, now) >= STARTLING_RATIO * Math.min(was, now);
  return <Badge tone={startling ? 'bad' : 'neutral'}>{formatGap(was, now)}</Badge>;
}

function Changes({ changes }: ImportPlan): ReactNode {
  const { t } = useTranslation('operator');
  const noteOf = (change: PriceListChange): string | false =>
    change.kind === 'add'
      ? t(`products.categories.${change.category}`)
      : change.retired && t('import.staysRetired');
  const columns: Column<PriceListChange>[] = [
    { header: t('import.row'), cell: ({ row }) => row },
    {
      header: t('products.product'),
      kind: 'title',
      cell: (change) => <Noted notes={[noteOf(change)]}>{change.name}</Noted>,
    },
    {
      header: t('import.was'),
      kind: 'figure',
      cell: (change) => change.kind === 'reprice' && <Money kobo={change.wasKoboPerKg} />,
    },
    { header: t('import.willBe'), kind: 'figure', cell: ({ koboPerKg }) => <Money kobo={koboPerKg} /> },
    { header: t('import.change'), kind: 'figure', cell: (change) => <Movement change={change} /> },
  ];
  return (
    <DataTable
      caption={t('import.preview')}
      columns={columns}
      rows={changes}
      rowKey={({ row }) => String(row)}
    />
  );
}

function Preview({ file, plan }: { file: string; plan: ImportPlan }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const navigate = useNavigate();
  const apply = trpc.operator.products.applyImport.useMutation({
    onSuccess: () => navigate(consolePath('products')),
  });
  const { changes, unchangedCount, problemCount, fingerprint } = plan;
  if (problemCount > 0) return <Problems {...plan} />;
  if (changes.length === 0) return <Notice tone="good">{t('import.nothingNew')}</Notice>;
  const added = changes.filter(({ kind }) => kind === 'add').length;
  const counts = { added, repriced: changes.length - added, unchangedCount };
  return (
    <>
      <Notice title={t('import.preview')}>{t('import.summary', counts)}</Notice>
      <Changes {...plan} />
      <Buttons>
        <Confirmation
          words={decision('applyImport', counts)}
          variant="primary"
          onDecide={() => apply.mutateAsync({ file, fingerprint })}
        />
      </Buttons>
    </>
  );
}

export function ImportPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const preview = trpc.operator.products.previewImport.useMutation();
  return (
    <Page title={t('import.title')} lead={t('import.lead')} back={backTo('products')} narrow>
      <Card>
        <FileField
          label={t('import.file')}
          hint={t('import.fileHint')}
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onChoose={preview.reset}
          onRead={(file) => preview.mutateAsync({ file })}
        />
      </Card>
      {preview.isSuccess && <Preview file={preview.variables.file} plan={preview.data} />}
    </Page>
  );
}
