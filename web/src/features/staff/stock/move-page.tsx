import { type DepotStock, LONGEST_NOTE } from '@tunlo/contracts/settlement/stock';
import { phrase } from '@tunlo/units/phrase';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Weight } from '../../../components/figures.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useName, usePhrase } from '../../../lib/use-words.ts';
import { type Entered, readSheet } from './sheet.ts';
import { SheetForm } from './sheet-form.tsx';
import { SheetPage, useSheetDraft } from './sheet-page.tsx';
import { SheetReview } from './sheet-review.tsx';

function MoveForm({ depot, lines }: DepotStock): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const say = usePhrase();
  const { client } = trpc.useUtils();
  const [{ typed, note, toDepotId, commandId }, change, forget] = useSheetDraft('move', depot.id);
  const [review, setReview] = useState<Entered[] | null>(null);
  const { data: depots = [] } = trpc.loads.depots.useQuery();
  const to = depots.find(({ id }) => id === toDepotId);
  const rows = lines.filter(({ productId, weightGrams }) => weightGrams > 0 || typed[productId]);

  return (
    <>
      <SheetForm
        header={t('move.weight')}
        rows={rows}
        typed={typed}
        sheet={readSheet(rows, typed, depot.name)}
        submitLabel={t('move.review')}
        onType={(typed) => change({ typed })}
        onSubmit={(entered) => to && setReview(entered)}
      >
        {(tried) => (
          <>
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
          </>
        )}
      </SheetForm>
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
