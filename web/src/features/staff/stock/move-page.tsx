import { type DepotStock, LONGEST_NOTE } from '@tunlo/contracts/settlement/stock';
import { phrase } from '@tunlo/units/phrase';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Weight } from '../../../components/figures.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useName, usePhrase } from '../../../lib/use-words.ts';
import { type Entered, readSheet } from './sheet.ts';
import { SheetPage, useSheetDraft } from './sheet-page.tsx';
import { SheetReview } from './sheet-review.tsx';
import { SheetTable } from './sheet-table.tsx';

function MoveForm({ depot, lines }: DepotStock): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const say = usePhrase();
  const { client } = trpc.useUtils();
  const [{ typed, note, toDepotId, commandId }, change, forget] = useSheetDraft('move', depot.id);
  const [tried, setTried] = useState(false);
  const [review, setReview] = useState<Entered[] | null>(null);
  const { data: depots = [] } = trpc.loads.depots.useQuery();
  const to = depots.find(({ id }) => id === toDepotId);
  const rows = lines.filter(({ productId, weightGrams }) => weightGrams > 0 || typed[productId]);
  const { entered, problems } = readSheet(rows, typed, depot.name);
  const isReadable = Object.keys(problems).length === 0;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (isReadable && entered.length > 0 && to) setReview(entered);
  }

  return (
    <>
      <form noValidate onSubmit={submit}>
        <Stack>
          <SheetTable
            header={t('move.weight')}
            {...{ rows, typed }}
            problems={tried ? problems : {}}
            onType={(typed) => change({ typed })}
          />
          <Stack narrow>
            <SelectField
              label={t('move.to')}
              placeholder={t('move.choose')}
              options={depots
                .filter(({ id }) => id !== depot.id)
                .map(({ id, name }) => ({ value: id, label: name }))}
              value={toDepotId}
              error={tried && !to ? say(phrase('stock.depotMissing')) : undefined}
              onChange={({ target }) => change({ toDepotId: target.value })}
            />
            <TextField
              label={t('move.note')}
              autoComplete="off"
              maxLength={LONGEST_NOTE}
              value={note}
              onChange={({ target }) => change({ note: target.value })}
            />
            {tried && !isReadable && <Notice tone="bad">{t('sheet.mend')}</Notice>}
            {tried && isReadable && entered.length === 0 && (
              <Notice tone="bad">{say(phrase('stock.itemsMissing'))}</Notice>
            )}
            <Row>
              <Button type="submit">{t('move.review')}</Button>
            </Row>
          </Stack>
        </Stack>
      </form>
      {review && to && (
        <SheetReview
          depotId={depot.id}
          words={{
            title: t('move.confirmTitle', { name: to.name }),
            confirm: t('move.confirm'),
            done: t('move.done'),
          }}
          facts={review.map(({ names, weightGrams }) => ({
            label: nameOf(names),
            value: <Weight grams={weightGrams} />,
          }))}
          send={() =>
            client.operator.stock.move.mutate({
              commandId,
              depotId: depot.id,
              toDepotId,
              items: review,
              note,
            })
          }
          onSent={forget}
          onClose={() => setReview(null)}
        />
      )}
    </>
  );
}

export function MovePage(): ReactNode {
  return <SheetPage kind="move" Form={MoveForm} />;
}
