import { PASSWORD_LENGTH } from '@tunlo/contracts/auth/credentials';
import { genders } from '@tunlo/contracts/auth/views';
import { states } from '@tunlo/nigeria/states';
import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Columns } from '../../../components/layout.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { PasswordField, PhoneField, TextField } from '../../../components/text-field.tsx';

type FieldBinding = UseFormRegisterReturn & { error: string | undefined };

/** The part of a form that a group of fields needs. */
type Fields<Name extends string> = { field: (name: Name) => FieldBinding };

export function Submit({ busy, children }: { busy: boolean; children: string }): ReactNode {
  return (
    <Button type="submit" size="lg" block busy={busy}>
      {children}
    </Button>
  );
}

export function UsernameField(bound: FieldBinding): ReactNode {
  const { t } = useTranslation('account');
  return (
    <TextField
      label={t('fields.username')}
      hint={!bound.error && t('fields.usernameHint')}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...bound}
    />
  );
}

export function EmailField(bound: FieldBinding): ReactNode {
  const { t } = useTranslation('account');
  return <TextField label={t('fields.email')} type="email" autoComplete="email" {...bound} />;
}

export function CodeField(bound: FieldBinding & { hint?: ReactNode; autoFocus?: boolean }): ReactNode {
  const { t } = useTranslation('account');
  return <TextField label={t('fields.code')} inputMode="numeric" autoComplete="one-time-code" {...bound} />;
}

export function NewPasswordField(bound: FieldBinding & { label: string }): ReactNode {
  const { t } = useTranslation('account');
  const hint = !bound.error && t('fields.passwordHint', { min: PASSWORD_LENGTH.min });
  return <PasswordField hint={hint} autoComplete="new-password" {...bound} />;
}

export function NewPasswordFields({ field }: Fields<'newPassword' | 'confirmPassword'>): ReactNode {
  const { t } = useTranslation('account');
  return (
    <>
      <NewPasswordField label={t('fields.newPassword')} {...field('newPassword')} />
      <PasswordField
        label={t('fields.reenterPassword')}
        autoComplete="new-password"
        {...field('confirmPassword')}
      />
    </>
  );
}

export function NameFields({
  field,
  autoFocus,
}: Fields<'firstName' | 'lastName'> & { autoFocus?: boolean }): ReactNode {
  const { t } = useTranslation('account');
  return (
    <Columns>
      <TextField
        label={t('fields.firstName')}
        autoComplete="given-name"
        autoFocus={autoFocus}
        {...field('firstName')}
      />
      <TextField label={t('fields.lastName')} autoComplete="family-name" {...field('lastName')} />
    </Columns>
  );
}

type Personal = 'firstName' | 'lastName' | 'gender' | 'address' | 'state' | 'phone';

export function PersonalFields({
  field,
  phoneIsFixed,
}: Fields<Personal> & { phoneIsFixed?: boolean }): ReactNode {
  const { t } = useTranslation('account');
  const genderOptions = genders.map((value) => ({ value, label: t(`fields.${value}`) }));
  const choose = t('fields.choose');
  return (
    <>
      <NameFields field={field} />
      <SelectField
        label={t('fields.gender')}
        placeholder={choose}
        options={genderOptions}
        {...field('gender')}
      />
      <TextField label={t('fields.address')} autoComplete="street-address" {...field('address')} />
      <SelectField label={t('fields.state')} placeholder={choose} options={states} {...field('state')} />
      <PhoneField label={t('fields.phone')} readOnly={phoneIsFixed} {...field('phone')} />
    </>
  );
}
