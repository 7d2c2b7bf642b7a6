import { GRAMS_PER_KG, MAX_LINE_GRAMS, parseWeight, plainKg } from '@tunlo/units/weight';
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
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

/** Each stepper on screen takes what is typed in it, and gives its box if that is not a weight. */
const steppers = new Set<() => HTMLInputElement | null>();

/** For an action that goes on with the weights on screen. False, with the focus on it, if one cannot be read. */
export function commitWeights(): boolean {
  const unread = [...steppers].map((commit) => commit()).find((box) => box !== null);
  unread?.focus();
  return !unread;
}

/** Steps by 1 kg and stops at 1 kg. A typed weight may be less, and counts on Enter or on leaving the box. */
export function WeightStepper({ name, grams, onChange, disabled, problem }: WeightStepperProps): ReactNode {
  const { t } = useTranslation('common');
  const say = usePhrase();
  const errorId = useId();
  const [typed, setTyped] = useState<string>();
  const [unreadable, setError] = useState<string>();
  const error = unreadable ?? problem;
  const box = useRef<HTMLInputElement>(null);

  // A weight entered another way is later than the text that was refused.
  const [lastGrams, setLastGrams] = useState(grams);
  if (grams !== lastGrams) {
    setLastGrams(grams);
    if (unreadable) type(undefined);
  }

  function type(text: string | undefined): void {
    setTyped(text);
    setError(undefined);
  }

  function change(next: number): void {
    type(undefined);
    if (next !== grams) onChange(next);
  }

  function readTyped(): boolean {
    if (typed === undefined) return true;
    const parsed = parseWeight(typed);
    if (parsed.ok) change(parsed.value);
    else setError(say(parsed.problem));
    return parsed.ok;
  }

  const onCommit = useEffectEvent(() => (readTyped() ? null : box.current));
  useEffect(() => {
    const commit = (): HTMLInputElement | null => onCommit();
    steppers.add(commit);
    // A reload and Back take the box away without a blur.
    const { pathname } = window.location;
    window.addEventListener('beforeunload', commit);
    return () => {
      steppers.delete(commit);
      window.removeEventListener('beforeunload', commit);
      if (window.location.pathname !== pathname) commit();
    };
  }, []);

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
            ref={box}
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
            onChange={(event) => type(event.target.value)}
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
