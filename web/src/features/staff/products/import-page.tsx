import { isUnlikely } from '@tunlo/contracts/catalogue/own-rates';
import {
  type ImportPlan,
  movesFar,
  type PriceListChange,
  type PriceListPlace,
  type PriceListProblem,
  type PriceListRateChange,
} from '@tunlo/contracts/catalogue/price-list';
import type { PhraseParams } from '@tunlo/units/phrase';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Checkbox, ChoiceGroup } from '../../../components/choice.tsx';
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
import { useRateWords } from './use-rate-words.ts';

function Place({ row, sheet }: PriceListPlace): ReactNode {
  return <Noted notes={[sheet ?? false]}>{row}</Noted>;
}

function Causes({
  caption,
  header,
  rows,
}: {
  caption: string;
  header: string;
  rows: PriceListProblem[];
}): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const columns: Column<PriceListProblem & { key: string }>[] = [
    { header: t('import.row'), cell: ({ row, sheet }) => <Place row={row} sheet={sheet} /> },
    { header, kind: 'title', cell: ({ cause }) => say(cause) },
  ];
  const numbered = rows.map((row, index) => ({ ...row, key: String(index) }));
  return <DataTable caption={caption} columns={columns} rows={numbered} rowKey={({ key }) => key} />;
}

function Problems({ problems, problemCount: count }: ImportPlan): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <>
      <Notice tone="bad" title={t('import.problems', { count })}>
        {t(count > problems.length ? 'import.mendFirst' : 'import.mend', { shown: problems.length })}
      </Notice>
      <Causes caption={t('import.problems', { count })} header={t('import.problem')} rows={problems} />
    </>
  );
}

function Unused({ unused }: ImportPlan): ReactNode {
  const { t } = useTranslation('operator');
  if (unused.length === 0) return null;
  return (
    <>
      <Notice title={t('import.unused')}>{t('import.unusedAdvice')}</Notice>
      <Causes caption={t('import.unused')} header={t('import.unused')} rows={unused} />
    </>
  );
}

function Movement({ change }: { change: PriceListChange }): ReactNode {
  const { t } = useTranslation('operator');
  if (change.kind === 'add') return <Badge tone="good">{t('products.new')}</Badge>;
  const { wasKoboPerKg: was, koboPerKg: now } = change;
  return <Badge tone={movesFar(change) ? 'bad' : 'neutral'}>{formatGap(was, now)}</Badge>;
}

function Changes({ changes }: ImportPlan): ReactNode {
  const { t } = useTranslation('operator');
  const noteOf = (change: PriceListChange): string | false =>
    change.kind === 'add'
      ? t(`products.categories.${change.category}`)
      : change.retired && t('import.staysRetired');
  const columns: Column<PriceListChange>[] = [
    { header: t('import.row'), cell: ({ row, sheet }) => <Place row={row} sheet={sheet} /> },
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
    <DataTable caption={t('import.preview')} columns={columns} rows={changes} rowKey={({ name }) => name} />
  );
}

function RateChanges({ rateChanges }: ImportPlan): ReactNode {
  const { t } = useTranslation('operator');
  const sayChange = useRateWords();
  const columns: Column<PriceListRateChange>[] = [
    { header: t('import.row'), cell: ({ row, sheet }) => <Place row={row} sheet={sheet} /> },
    {
      header: t('products.product'),
      kind: 'title',
      cell: (change) => <Noted notes={[sayChange(change)]}>{change.name}</Noted>,
    },
  ];
  return (
    <DataTable
      caption={t('import.ownRates')}
      columns={columns}
      rows={rateChanges}
      rowKey={({ name, state }) => `${state}:${name}`}
    />
  );
}

/** The button that applies a plan, once each big move in it has its own tick. */
function Apply({ file, plan, counts }: { file: string; plan: ImportPlan; counts: PhraseParams }): ReactNode {
  const { t } = useTranslation('operator');
  const words = useConsoleWords().decision('applyImport', counts);
  const navigate = useNavigate();
  const apply = trpc.operator.products.applyImport.useMutation({
    onSuccess: () => navigate(consolePath('products')),
  });
  const [ticked, setTicked] = useState<Record<number, boolean>>({});
  const sayChange = useRateWords();
  const bigMoves = [
    ...plan.changes.filter(movesFar).map(({ name, koboPerKg }) => t('import.tick', { name, koboPerKg })),
    ...plan.rateChanges
      .filter(isUnlikely)
      .map((change) => t('import.tickRate', { name: change.name, change: sayChange(change) })),
  ];
  return (
    <>
      {bigMoves.length > 0 && (
        <Card>
          <ChoiceGroup label={t('import.bigMoves')}>
            {bigMoves.map((label, index) => (
              <Checkbox
                key={label}
                label={label}
                checked={ticked[index] ?? false}
                onChange={({ target }) => setTicked({ ...ticked, [index]: target.checked })}
              />
            ))}
          </ChoiceGroup>
        </Card>
      )}
      <Buttons>
        {bigMoves.every((_, index) => ticked[index]) ? (
          <Confirmation
            words={words}
            variant="primary"
            onDecide={() => apply.mutateAsync({ file, fingerprint: plan.fingerprint })}
          />
        ) : (
          <Button disabled>{words.open}</Button>
        )}
      </Buttons>
    </>
  );
}

function Preview({ file, plan }: { file: string; plan: ImportPlan }): ReactNode {
  const { t } = useTranslation('operator');
  const { changes, rateChanges, unchangedCount, problemCount } = plan;
  if (problemCount > 0 || changes.length + rateChanges.length === 0) {
    return (
      <>
        {problemCount > 0 ? <Problems {...plan} /> : <Notice tone="good">{t('import.nothingNew')}</Notice>}
        <Unused {...plan} />
      </>
    );
  }
  const added = changes.filter(({ kind }) => kind === 'add').length;
  const counts = { added, repriced: changes.length - added + rateChanges.length, unchangedCount };
  return (
    <>
      <Notice title={t('import.preview')}>{t('import.summary', counts)}</Notice>
      {changes.length > 0 && <Changes {...plan} />}
      {rateChanges.length > 0 && <RateChanges {...plan} />}
      <Unused {...plan} />
      <Apply key={plan.fingerprint} file={file} plan={plan} counts={counts} />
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
          accept=".xlsx,.csv,.tsv,.txt,text/csv,text/plain"
          onChoose={preview.reset}
          onRead={(file) => preview.mutateAsync({ file })}
        />
      </Card>
      {preview.isSuccess && <Preview file={preview.variables.file} plan={preview.data} />}
    </Page>
  );
}
