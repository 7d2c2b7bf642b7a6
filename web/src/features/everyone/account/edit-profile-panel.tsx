import { isOtherPhone, profileEdit, withPasswordForNewPhone } from '@tunlo/contracts/auth/forms';
import type { Profile } from '@tunlo/contracts/auth/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { Stack } from '../../../components/layout.tsx';
import { OwnPasswordField } from '../../../components/own-password-field.tsx';
import { TextArea, TextField } from '../../../components/text-field.tsx';
import { showProblem, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { ChangePhoneCard } from './change-phone-card.tsx';
import { EmailField, PersonalFields, Submit } from './fields.tsx';
import { ProvePhoneCard } from './prove-phone-card.tsx';
import { useAccountForm } from './use-account-form.ts';
import { WithProfile } from './with-profile.tsx';

type Typed = z.input<typeof profileEdit>;

function editable(profile: Profile): Typed {
  const { firstName, lastName, gender, address, state, country, about, email, businessName = '' } = profile;
  const phone = formatPhone(profile.phone);
  return { firstName, lastName, businessName, gender, address, state, country, about, email, phone };
}

/** What was never given may stay empty. What was given cannot be emptied. */
function formFor(profile: Profile): z.ZodType<z.output<typeof profileEdit>, Typed> {
  const stillEmpty = ([name, value]: [string, unknown]): boolean =>
    value === '' && !profile[name as keyof Profile];
  return z
    .custom<Typed>()
    .transform(
      (typed): Typed => Object.fromEntries(Object.entries(typed).filter((entry) => !stillEmpty(entry))),
    )
    .pipe(withPasswordForNewPhone(profileEdit, profile.phone));
}

function ProfileForm({ profile }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('account');
  const say = usePhrase();
  const utils = trpc.useUtils();
  const update = trpc.account.updateProfile.useMutation({
    onSuccess(saved): Promise<void> {
      utils.account.profile.setData(undefined, saved);
      showSuccess(t('profile.saved'));
      return utils.session.current.invalidate();
    },
    onError: (): void => showProblem(t('profile.failed')),
  });
  const form = useAccountForm(formFor(profile), {
    incomplete: 'auth.fillAll',
    defaultValues: { ...editable(profile), password: '' },
    onSubmit: (typed) => update.mutateAsync(typed),
  });
  const newEmail = form.watch('email')?.trim().toLowerCase() !== profile.email;
  const newPhone = isOtherPhone(form.watch('phone'), profile.phone);
  const why = newEmail ? t('profile.passwordForEmail') : say({ code: 'auth.passwordNeededForPhone' });
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('profile.save')}</Submit>}>
      <PersonalFields field={form.field} phoneIsFixed={profile.passwordless} />
      <EmailField {...form.field('email')} />
      {(newEmail || newPhone) && (
        <OwnPasswordField
          label={t('fields.currentPassword')}
          hint={!form.errorOf('password') && why}
          {...form.field('password')}
        />
      )}
      <TextField label={t('fields.country')} autoComplete="country-name" {...form.field('country')} />
      <TextField
        label={t('fields.businessName')}
        hint={t('fields.businessNameHint')}
        autoComplete="organization"
        {...form.field('businessName')}
      />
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
            {/* Begun afresh when the details change elsewhere, as Agent Edit's phone does, so that saving cannot undo that. */}
            <ProfileForm key={JSON.stringify(editable(profile))} profile={profile} />
          </Card>
          {profile.passwordless && <ChangePhoneCard key={profile.phone} />}
          {!profile.phoneProved && <ProvePhoneCard key={profile.phone} phone={profile.phone} />}
        </Stack>
      )}
    </WithProfile>
  );
}
