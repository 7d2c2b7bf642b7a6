import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from './text-field.tsx';

export function KgField(props: ComponentProps<typeof TextField>): ReactNode {
  const { t } = useTranslation('common');
  return <TextField inputMode="decimal" autoComplete="off" end={t('weight.kg')} {...props} />;
}
