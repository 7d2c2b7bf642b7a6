import { contactForm } from '@tunlo/contracts/notification/contact-form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { Columns } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { TextArea, TextField } from '../../../components/text-field.tsx';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useCommandId } from '../../../lib/use-command-id.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';

export function ContactForm(): ReactNode {
  const { t } = useTranslation('inbox');
  const { name, email } = useUser();
  const commands = useCommandId();
  const send = trpc.inbox.sendContactMessage.useMutation();
  const form = useKeptForm(contactForm, {
    keepAs: 'contact',
    defaultValues: { name, email, subject: '', message: '' },
    onSubmit: async (values) => {
      await send.mutateAsync({ ...values, commandId: commands.idFor(values) });
      commands.forget();
      form.resetField('subject', { defaultValue: '' });
      form.resetField('message', { defaultValue: '' });
    },
    onInvalid: () => send.reset(),
  });
  const submit = (
    <Button type="submit" busy={form.busy}>
      {t('contact.send')}
    </Button>
  );
  return (
    <Card title={t('contact.form')}>
      <Form form={form} actions={submit}>
        <Columns>
          <TextField required label={t('contact.name')} autoComplete="name" {...form.field('name')} />
          <TextField
            required
            label={t('contact.yourEmail')}
            type="email"
            autoComplete="email"
            {...form.field('email')}
          />
        </Columns>
        <TextField required label={t('contact.subject')} {...form.field('subject')} />
        <TextArea required label={t('contact.message')} rows={6} {...form.field('message')} />
        {send.isSuccess && <Notice tone="good">{t('contact.sent')}</Notice>}
      </Form>
    </Card>
  );
}
