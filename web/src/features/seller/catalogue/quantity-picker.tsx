import { GRAMS_PER_KG, MAX_LINE_GRAMS } from '@tunlo/units/weight';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../../components/button.tsx';
import { Weight } from '../../../components/figures.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import styles from './product-detail.module.css';
import type { Quantity } from './use-quantity.ts';

export function QuantityPicker({ name, quantity }: { name: string; quantity: Quantity }): ReactNode {
  const { t } = useTranslation(['catalogue', 'common']);
  const say = usePhrase();
  const { grams, choose, problem } = quantity;

  function setTyped(event: SubmitEvent): void {
    event.preventDefault();
    quantity.takeTyped();
  }

  return (
    <>
      <div className={styles.stepper}>
        <IconButton
          variant="secondary"
          icon={Minus}
          label={t('common:weight.less', { name })}
          disabled={grams <= GRAMS_PER_KG}
          onClick={() => choose(Math.max(GRAMS_PER_KG, grams - GRAMS_PER_KG))}
        />
        <output aria-label={t('common:weight.of', { name })}>
          <Weight grams={grams} size="xl" />
        </output>
        <IconButton
          variant="secondary"
          icon={Plus}
          label={t('common:weight.more', { name })}
          disabled={grams >= MAX_LINE_GRAMS}
          onClick={() => choose(Math.min(MAX_LINE_GRAMS, grams + GRAMS_PER_KG))}
        />
      </div>
      <form onSubmit={setTyped} noValidate>
        <TextField
          label={t('detail.custom')}
          inputMode="decimal"
          autoComplete="off"
          placeholder="2.5"
          value={quantity.typed}
          error={problem && say(problem)}
          onChange={(event) => quantity.type(event.target.value)}
          end={
            <Button type="submit" variant="quiet">
              {t('detail.set')}
            </Button>
          }
        />
      </form>
    </>
  );
}
