import { identityMethods, isMasked } from '@tunlo/nigeria/identity';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import type { AgentForm } from './typed-details.ts';

export function IdentityFields({ form, editing }: { form: AgentForm; editing: boolean }): ReactNode {
  const { t } = useTranslation('agents');
  const method = form.watch('verificationMethod') === 'NIN' ? 'NIN' : 'Voters Card';
  return (
    <Card title={t('form.identity')}>
      <SelectField
        label={t('form.method')}
        options={identityMethods.map((value) => ({ value, label: t(`form.${value}`) }))}
        {...form.register('verificationMethod', { onChange: () => form.setValue('verificationNumber', '') })}
      />
      <TextField
        label={t('form.number')}
        hint={editing ? t('form.numberChangeHint') : t(`form.numberHint.${method}`)}
        inputMode={method === 'NIN' ? 'numeric' : 'text'}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        // A masked number can only be replaced whole.
        onFocus={({ target }) => isMasked(target.value) && target.select()}
        {...form.field('verificationNumber')}
      />
      <TextField label={t('form.email')} type="email" autoComplete="email" {...form.field('email')} />
    </Card>
  );
}
