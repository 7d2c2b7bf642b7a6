import { type State, states } from '@tunlo/nigeria/states';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Columns } from '../../../components/layout.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import type { ContractForm } from '../../../lib/use-contract-form.ts';
import { NairaField } from '../parts/fields.tsx';
import type { ProductValues, TypedProduct } from './product-fields.ts';

/** A field for each state that has a price or has been added, and one for the storage rate. */
export function OwnRateFields({ form }: { form: ContractForm<TypedProduct, ProductValues> }): ReactNode {
  const { t } = useTranslation('operator');
  const [shown, setShown] = useState(() => states.filter((state) => form.getValues('statePrices')[state]));
  const [added, setAdded] = useState<State>();
  const { setFocus } = form;
  useEffect(() => {
    if (added) setFocus(`statePrices.${added}`);
  }, [added, setFocus]);
  const others = states.filter((state) => !shown.includes(state));

  function add(chosen: string): void {
    const state = others.find((other) => other === chosen);
    if (!state) return;
    setShown([...shown, state]);
    setAdded(state);
  }

  return (
    <Card title={t('products.ownRates')}>
      <NairaField
        label={t('products.storage')}
        hint={t('products.storageHint')}
        {...form.field('storageKoboPerKg')}
      />
      {shown.length > 0 && (
        <Columns>
          {shown.map((state) => (
            <NairaField
              key={state}
              label={t('products.priceIn', { state })}
              {...form.field(`statePrices.${state}`)}
            />
          ))}
        </Columns>
      )}
      <SelectField
        label={t('products.addState')}
        hint={t('products.addStateHint')}
        placeholder={t('choose')}
        options={others.map((state) => ({ value: state, label: state }))}
        value=""
        onChange={({ target }) => add(target.value)}
      />
    </Card>
  );
}
