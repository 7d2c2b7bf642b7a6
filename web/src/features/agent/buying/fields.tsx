import { presetsFor, type ReasonKind } from '@tunlo/contracts/cart/reasons';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Stack } from '../../../components/layout.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import styles from './buying.module.css';

type FieldProps = ComponentProps<typeof TextField>;

/** Turns a preset, as this agent reads it, into the text that every other reader's screen can translate. */
export function useStoredReason(kind: ReasonKind): (typed: string) => string {
  const say = usePhrase();
  return (typed: string): string =>
    presetsFor(kind).find(({ words }) => say(words) === typed)?.stored ?? typed;
}

/** The usual reasons are one tap, for an agent whose other hand is on the scale. */
export function ReasonField({
  kind,
  onSuggest,
  ...field
}: Omit<FieldProps, 'label'> & { kind: ReasonKind; onSuggest: (reason: string) => void }): ReactNode {
  const { t } = useTranslation('buying');
  const say = usePhrase();
  const suggestions = presetsFor(kind).map(({ words }) => say(words));
  return (
    <Stack gap="sm">
      <TextField label={t('reasons.label')} hint={t('reasons.hint')} autoComplete="off" {...field} />
      <div className={styles.suggestions}>
        {suggestions.map((reason) => (
          <Button key={reason} variant="secondary" onClick={() => onSuggest(reason)}>
            {reason}
          </Button>
        ))}
      </div>
    </Stack>
  );
}
