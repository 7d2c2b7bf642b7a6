import { GRAMS_PER_KG, MAX_LINE_GRAMS, parseWeight, plainKg } from '@tunlo/units/weight';
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhrase } from '../lib/use-words.ts';
import { IconButton } from './button.tsx';
import { FieldError } from './field.tsx';
import styles from './weight-stepper.module.css';

interface WeightStepperProps {
  /** What is being weighed, for screen readers. */
  name: string;
  grams: number;
  onChange: (grams: number) => void;
  disabled?: boolean;
  /** What is wrong with a weight that could be read. */
  problem?: string;
}

/** Steps by 1 kg and stops at 1 kg. A typed weight may be less, and counts on Enter or on leaving the box. */
export function WeightStepper({ name, grams, onChange, disabled, problem }: WeightStepperProps): ReactNode {
  const { t } = useTranslation('common');
  const say = usePhrase();
  const errorId = useId();
  const [typed, setTyped] = useState<string>();
  const [unreadable, setError] = useState<string>();
  const error = unreadable ?? problem;

  function change(next: number): void {
    setTyped(undefined);
    setError(undefined);
    if (next !== grams) onChange(next);
  }

  function readTyped(): void {
    if (typed === undefined) return;
    const parsed = parseWeight(typed);
    if (parsed.ok) change(parsed.value);
    else setError(say(parsed.problem));
  }

  return (
    <div className={styles.frame}>
      <div className={styles.stepper} data-invalid={error !== undefined}>
        <IconButton
          icon={Minus}
          label={t('weight.less', { name })}
          disabled={disabled || grams <= GRAMS_PER_KG}
          onClick={() => change(Math.max(GRAMS_PER_KG, grams - GRAMS_PER_KG))}
        />
        <label className={styles.box}>
          <input
            inputMode="decimal"
            enterKeyHint="done"
            autoComplete="off"
            aria-label={t('weight.of', { name })}
            aria-invalid={error !== undefined}
            aria-describedby={error && errorId}
            disabled={disabled}
            value={typed ?? plainKg(grams)}
            style={{ width: `${Math.min((typed ?? plainKg(grams)).length, 9) + 1}ch` }}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setTyped(event.target.value)}
            onBlur={readTyped}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              readTyped();
            }}
          />
          {t('weight.kg')}
        </label>
        <IconButton
          icon={Plus}
          label={t('weight.more', { name })}
          disabled={disabled || grams >= MAX_LINE_GRAMS}
          onClick={() => change(Math.min(MAX_LINE_GRAMS, grams + GRAMS_PER_KG))}
        />
      </div>
      <FieldError id={errorId}>{error}</FieldError>
    </div>
  );
}
