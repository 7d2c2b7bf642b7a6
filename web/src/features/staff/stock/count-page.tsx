import { type DepotStock, LONGEST_NOTE } from '@tunlo/contracts/settlement/stock';
import { phrase } from '@tunlo/units/phrase';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useName, usePhrase } from '../../../lib/use-words.ts';
import { type Entered, isUnlikelyCount, readSheet, type SheetRow } from './sheet.ts';
import { SheetForm } from './sheet-form.tsx';
import { SheetPage, useSheetDraft } from './sheet-page.tsx';
import { SheetReview } from './sheet-review.tsx';

function CountForm({ depot: { id: depotId }, lines }: DepotStock): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const say = usePhrase();
  const { client } = trpc.useUtils();
  const [{ typed, note, commandId }, change, forget] = useSheetDraft('count', depotId);
  // Fixed while it is reviewed, so that the count is refused if the books change meanwhile.
  const [review, setReview] = useState<Entered[] | null>(null);
  const { data: products = [] } = trpc.catalogue.list.useQuery();
  const unheld = products
    .filter(({ id }) => !lines.some(({ productId }) => productId === id))
    .map(({ id, names }): SheetRow => ({ productId: id, names, weightGrams: 0 }));
  const rows = [...lines, ...unheld.filter(({ productId }) => productId in typed)];
  const opening = lines.filter(({ isOpening }) => isOpening).map(({ names }) => nameOf(names));

  const figuresOf = ({ names, weightGrams, seenGrams }: Entered) => ({
    name: nameOf(names),
    weightGrams,
    wasGrams: seenGrams,
  });
  return (
    <>
      <SheetForm
        notice={
          opening.length > 0 && (
            <Notice tone="waiting">{t('count.opening', { names: opening.join(', ') })}</Notice>
          )
        }
        header={t('count.weight')}
        rows={rows}
        typed={typed}
        sheet={readSheet(rows, typed)}
        submitLabel={t('count.review')}
        onType={(typed) => change({ typed })}
        onSubmit={(entered) => note.trim() && setReview(entered)}
      >
        {(tried) => (
          <>
            <SelectField
              label={t('count.another')}
              placeholder={t('count.choose')}
              options={unheld
                .filter((row) => !rows.includes(row))
                .map(({ productId, names }) => ({ value: productId, label: nameOf(names) }))}
              value=""
              onChange={({ target }) => change({ typed: { ...typed, [target.value]: '' } })}
            />
            <TextField
              label={t('count.note')}
              hint={t('count.noteHint')}
              autoComplete="off"
              maxLength={LONGEST_NOTE}
              value={note}
              error={tried && !note.trim() ? say(phrase('stock.reasonMissing')) : undefined}
              onChange={({ target }) => change({ note: target.value })}
            />
          </>
        )}
      </SheetForm>
      {review && (
        <SheetReview
          depotId={depotId}
          words={{ title: t('count.confirmTitle'), confirm: t('count.confirm'), done: t('count.done') }}
          facts={review.map((item) => ({
            label: nameOf(item.names),
            value: t('count.line', figuresOf(item)),
          }))}
          unlikely={review.filter(isUnlikelyCount).map((item) => t('count.doubt', figuresOf(item)))}
          send={() => client.operator.stock.count.mutate({ commandId, depotId, items: review, reason: note })}
          onSent={forget}
          onClose={() => setReview(null)}
        />
      )}
    </>
  );
}

export function CountPage(): ReactNode {
  return <SheetPage kind="count" Form={CountForm} />;
}
