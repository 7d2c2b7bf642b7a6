import { profileEdit } from '@tunlo/contracts/auth/forms';
import type { Profile } from '@tunlo/contracts/auth/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../components/card.tsx';
import { Form } from '../../components/form.tsx';
import { Stack } from '../../components/layout.tsx';
import { PasswordField, TextArea, TextField } from '../../components/text-field.tsx';
import { showProblem, showSuccess } from '../../lib/toast.ts';
import { trpc } from '../../lib/trpc.ts';
import { EmailField, PersonalFields, Submit } from './fields.tsx';
import { ProvePhoneCard } from './prove-phone-card.tsx';
import { useAccountForm } from './use-account-form.ts';
import { WithProfile } from './with-profile.tsx';

function ProfileForm({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('account');
  const utils = trpc.useUtils();
  const update = trpc.account.updateProfile.useMutation({
    onSuccess(saved): Promise<void> {
      utils.account.profile.setData(undefined, saved);
      showSuccess(t('profile.saved'));
      return utils.session.current.invalidate();
    },
    onError: (): void => showProblem(t('profile.failed')),
  });
  const { firstName, lastName, gender, address, state, country, about, email } = profile;
  const phone = formatPhone(profile.phone);
  const form = useAccountForm(profileEdit, {
    incomplete: 'auth.fillAll',
    defaultValues: {
      firstName,
      lastName,
      gender,
      address,
      state,
      country,
      about,
      email,
      phone,
      password: '',
    },
    onSubmit: async (typed): Promise<void> => {
      await update.mutateAsync(typed);
      form.setValue('password', '');
    },
  });
  const newEmail = form.watch('email')?.trim().toLowerCase() !== email;
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('profile.save')}</Submit>}>
      <PersonalFields field={form.field} />
      <EmailField {...form.field('email')} />
      {newEmail && (
        <PasswordField
          label={t('fields.currentPassword')}
          hint={!form.errorOf('password') && t('profile.passwordForEmail')}
          autoComplete="current-password"
          {...form.field('password')}
        />
      )}
      <TextField label={t('fields.country')} autoComplete="country-name" {...form.field('country')} />
      <TextArea label={t('fields.about')} rows={3} {...form.field('about')} />
    </Form>
  );
}

export function EditProfilePanel(): ReactNode {
  return (
    <WithProfile>
      {(profile) => (
        <Stack>
          <Card>
            <ProfileForm profile={profile} />
          </Card>
          {!profile.phoneProved && <ProvePhoneCard key={profile.phone} phone={profile.phone} />}
        </Stack>
      )}
    </WithProfile>
  );
}
