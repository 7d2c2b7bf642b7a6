import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Stack } from '../../components/layout.tsx';
import { TextField } from '../../components/text-field.tsx';
import styles from './buying.module.css';

type FieldProps = ComponentProps<typeof TextField>;

export type ReasonKind = 'reject' | 'regrade' | 'add' | 'decline';

/** The usual reasons are one tap, for an agent whose other hand is on the scale. */
export function ReasonField({
  kind,
  onSuggest,
  ...field
}: Omit<FieldProps, 'label'> & { kind: ReasonKind; onSuggest: (reason: string) => void }): ReactNode {
  const { t } = useTranslation('buying');
  const suggestions = [t(`reasons.${kind}.first`), t(`reasons.${kind}.second`), t(`reasons.${kind}.third`)];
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
