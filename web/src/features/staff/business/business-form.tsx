import { parsedBy } from '@tunlo/contracts/fields';
import { type Business, businessFields } from '@tunlo/contracts/settlement/business';
import { parsePercent, plainPercent } from '@tunlo/units/percent';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { useDoubts } from '../parts/doubts.tsx';

/** None, and Nigeria's standard rate. */
const USUAL_VAT_BASIS_POINTS = [0, 750];

const businessForm = z.object({ ...businessFields, vatBasisPoints: parsedBy(parsePercent) });
type Typed = z.input<typeof businessForm>;
type Values = z.output<typeof businessForm>;

export const detailNames = ['name', 'address', 'registrationNumber', 'taxId'] as const;

function typedOf({ name, address, registrationNumber, taxId, vatBasisPoints }: Business): Typed {
  return { name, address, registrationNumber, taxId, vatBasisPoints: plainPercent(vatBasisPoints) };
}

/** Only what was changed is sent, so that another operator's edit of the rest stands. */
function changesOf<T extends Typed | Values>(values: T, from: T): Partial<T> {
  const changed = Object.entries(values).filter(([name, value]) => value !== from[name as keyof T]);
  return Object.fromEntries(changed) as Partial<T>;
}

export function BusinessForm({ business }: { business: Business }): ReactNode {
  const { t } = useTranslation('operator');
  const utils = trpc.useUtils();
  const edit = trpc.operator.business.edit.useMutation();
  const [shown, setShown] = useState(business);

  function doubtsOf({ vatBasisPoints: rate }: Partial<Values>): string[] {
    const isUsual = rate === undefined || USUAL_VAT_BASIS_POINTS.includes(rate);
    return isUsual ? [] : [t('business.unusualVat', { percent: plainPercent(rate) })];
  }

  async function onSubmit(values: Values): Promise<boolean> {
    const changes = changesOf<Values>(values, shown);
    if (!doubts.allow(doubtsOf(changes))) return false;
    const saved = await edit.mutateAsync(changes);
    await utils.operator.invalidate();
    setShown(saved);
    form.reset(typedOf(saved));
    showSuccess(t('business.saved'));
    return true;
  }

  const form = useKeptForm(businessForm, { keepAs: 'business', defaultValues: typedOf(shown), onSubmit });
  const typed = form.watch();
  const doubts = useDoubts(typed);
  const isEdited = Object.keys(changesOf(typed, typedOf(shown))).length > 0;
  const save = (
    <Button type="submit" size="lg" busy={form.busy}>
      {t('business.save')}
    </Button>
  );
  return (
    <Form form={form} actions={save}>
      <Card>
        {detailNames.map((name) => (
          <TextField
            key={name}
            label={t(`business.labels.${name}`)}
            hint={t(`business.hints.${name}`)}
            autoComplete="off"
            {...form.field(name)}
          />
        ))}
        <TextField
          label={t('business.labels.vat')}
          hint={t('business.hints.vat')}
          inputMode="decimal"
          autoComplete="off"
          end="%"
          {...form.field('vatBasisPoints')}
        />
      </Card>
      {doubts.question || (isEdited && <Notice tone="waiting">{t('business.unsaved')}</Notice>)}
    </Form>
  );
}
