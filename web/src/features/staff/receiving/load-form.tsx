import type { BinSummary, ReceivedLoad } from '@tunlo/contracts/cart/views';
import { sumOf } from '@tunlo/units/money';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Checkbox, ChoiceGroup } from '../../../components/choice.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Total, Weight } from '../../../components/figures.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { ProductPicture } from '../../../components/product-picture.tsx';
import { describeError } from '../../../lib/errors.ts';
import { acceptedLines } from '../../../lib/lines.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { useName, usePhrase } from '../../../lib/use-words.ts';
import { useDoubts } from '../parts/doubts.tsx';
import styles from '../parts/parts.module.css';
import { type DepotChoice, useDepotChoice } from './depot-choice.tsx';
import { ReceivedMeanwhile } from './received-load.tsx';
import { Gap, LoadSummary, useWeightDoubts } from './shortfall.tsx';
import { type Weighing, weighLoad } from './weighing.ts';

interface BinChoiceProps {
  bins: BinSummary[];
  chosenIds: string[];
  onChange: (ids: string[]) => void;
}

function BinChoice({ bins, chosenIds, onChange }: BinChoiceProps): ReactNode {
  const { t } = useTranslation('operator');
  const all = bins.every(({ id }) => chosenIds.includes(id));
  const toggleAll = (
    <Button variant="quiet" onClick={() => onChange(all ? [] : bins.map(({ id }) => id))}>
      {t(all ? 'load.tickNone' : 'load.tickAll')}
    </Button>
  );
  return (
    <Card title={t('load.bins')} actions={toggleAll}>
      <ChoiceGroup label={t('load.bins')} hideLabel>
        {bins.map(({ id, sale, status, weightGrams, totalKobo }) => (
          <Checkbox
            key={id}
            label={t('saleNumber', { number: sale?.number })}
            hint={t(status === 'sold' ? 'load.binInStore' : 'load.bin', { weightGrams, totalKobo })}
            checked={chosenIds.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosenIds, id] : chosenIds.filter((other) => other !== id))
            }
          />
        ))}
      </ChoiceGroup>
    </Card>
  );
}

interface WeightsProps {
  materials: Weighing[];
  typed: Record<string, string>;
  showProblems: boolean;
  onType: (typed: Record<string, string>) => void;
}

function Weights({ materials, typed, showProblems, onType }: WeightsProps): ReactNode {
  const { t } = useTranslation('operator');
  const nameOf = useName();
  const say = usePhrase();
  const field = ({ productId, names, problem }: Weighing): ReactNode => (
    <div className={styles.weight}>
      <KgField
        label={t('load.receivedOf', { name: nameOf(names) })}
        hideLabel
        value={typed[productId] ?? ''}
        error={showProblems && problem ? say(problem) : undefined}
        onChange={({ target }) => onType({ ...typed, [productId]: target.value })}
      />
    </div>
  );
  const columns: Column<Weighing>[] = [
    {
      header: t('columns.material'),
      kind: 'title',
      cell: ({ image, names }) => <ProductPicture image={image}>{nameOf(names)}</ProductPicture>,
    },
    { header: t('load.sold'), kind: 'figure', cell: ({ soldGrams }) => <Weight grams={soldGrams} /> },
    { header: t('load.received'), cell: field },
    { header: t('load.difference'), kind: 'figure', cell: (row) => !row.problem && <Gap {...row} /> },
  ];
  return (
    <DataTable
      caption={t('load.weights')}
      columns={columns}
      rows={materials}
      rowKey={(row) => row.productId}
    />
  );
}

interface ReviewProps {
  depot: DepotChoice;
  binIds: string[];
  materials: Weighing[];
  onReceived: (received: ReceivedLoad) => void;
  onClose: () => void;
}

function Review({ depot, binIds, materials, onReceived, onClose }: ReviewProps): ReactNode {
  const { t } = useTranslation(['common', 'operator']);
  const receive = trpc.operator.sales.receive.useMutation({ onSuccess: (received) => onReceived(received) });
  const unlikely = useWeightDoubts()(materials);
  const doubts = useDoubts(materials, unlikely);
  const weights = materials.map(({ productId, receivedGrams }) => ({ productId, receivedGrams }));
  return (
    <ConfirmDialog
      title={t('operator:load.confirmTitle', { count: binIds.length })}
      confirmLabel={t('operator:load.confirm')}
      busy={receive.isPending}
      onConfirm={() =>
        doubts.allow(unlikely) && receive.mutate({ binIds, materials: weights, depotId: depot.depotId })
      }
      onClose={onClose}
    >
      <LoadSummary materials={materials} />
      {depot.field}
      {doubts.question}
      <p>{t('operator:load.confirmAdvice')}</p>
      {receive.error && <Notice tone="bad">{describeError(receive.error, t).join(' ')}</Notice>}
    </ConfirmDialog>
  );
}

interface LoadFormProps {
  /** The agent's id or the waybill's number, under which what is typed is kept. */
  draftId: string;
  bins: BinSummary[];
  onReceived: (received: ReceivedLoad) => void;
}

/** Which bins are on the scale, and the weights typed for them. */
type Draft = { chosenIds: string[]; typed: Record<string, string> };

export function LoadForm({ draftId, bins, onReceived }: LoadFormProps): ReactNode {
  const { t } = useTranslation('operator');
  // Ticked once: a bin delivered while this load is on the scale is not part of it.
  const [draft, keep, forget] = useKeptState<Draft>(`load:${draftId}`, {
    chosenIds: bins.filter((bin) => bin.status === 'delivered').map(({ id }) => id),
    typed: {},
  });
  const { chosenIds, typed } = draft;
  const depot = useDepotChoice();
  const [tried, setTried] = useState(false);
  const [review, setReview] = useState<Pick<ReviewProps, 'binIds' | 'materials'> | null>(null);
  const chosen = bins.filter(({ id }) => chosenIds.includes(id));
  const goneId = chosenIds.find((binId) => !bins.some(({ id }) => id === binId));
  const materials = weighLoad(chosen.flatMap(acceptedLines), typed);
  const unweighed = materials.some(({ problem }) => problem);

  // Weights of a load that someone else has received must not wait there for the agent's next one.
  const isOvertaken = goneId !== undefined && chosen.length === 0;
  useEffect(() => {
    if (isOvertaken) forget();
  }, [isOvertaken, forget]);

  function finish(received: ReceivedLoad): void {
    forget();
    onReceived(received);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (!unweighed) setReview({ binIds: chosen.map(({ id }) => id), materials });
  }

  return (
    <>
      {goneId && !review && <ReceivedMeanwhile binId={goneId} />}
      {bins.length === 0 ? (
        <EmptyState title={t('empty.load.title')}>{t('empty.load.advice')}</EmptyState>
      ) : (
        <BinChoice
          bins={bins}
          chosenIds={chosenIds}
          onChange={(ids) => keep({ chosenIds: ids, typed: isOvertaken ? {} : typed })}
        />
      )}
      {chosen.length === 0 ? (
        bins.length > 0 && <Notice>{t('load.tickSome')}</Notice>
      ) : (
        <form noValidate onSubmit={submit}>
          <Stack>
            <h2>{t('load.weights')}</h2>
            <Weights
              materials={materials}
              typed={typed}
              showProblems={tried}
              onType={(weights) => keep({ chosenIds, typed: weights })}
            />
            <Total
              label={t('load.total', { count: chosen.length })}
              kobo={sumOf(chosen, (bin) => bin.totalKobo)}
              grams={sumOf(chosen, (bin) => bin.weightGrams)}
              action={
                <Button type="submit" variant="money">
                  {t('load.review')}
                </Button>
              }
            >
              {unweighed && t('load.weighAll')}
            </Total>
          </Stack>
        </form>
      )}
      {review && <Review {...review} depot={depot} onReceived={finish} onClose={() => setReview(null)} />}
    </>
  );
}
