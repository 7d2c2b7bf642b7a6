import { workingHours } from '@tunlo/contracts/agent/hours';
import { type BaseSyntheticEvent, type ReactNode, useState } from 'react';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { HoursFields } from './hours-fields.tsx';
import { IdentityFields } from './identity-fields.tsx';
import { OvernightDialog } from './overnight-dialog.tsx';
import { PhoneFields } from './phone-fields.tsx';
import { PlaceFields } from './place-fields.tsx';
import type { AgentForm } from './typed-details.ts';
import { type UnlikelyDay, unlikelyDays } from './unlikely-hours.ts';

interface DetailsFormProps {
  form: AgentForm;
  submitLabel: string;
  /** Given when editing. */
  provedPhone?: string;
}

/** The phone comes last, so that its code does not run out while the rest is filled in. */
export function DetailsForm({ form, submitLabel, provedPhone }: DetailsFormProps): ReactNode {
  const [doubted, setDoubted] = useState<UnlikelyDay[]>([]);

  async function askOrSubmit(event: BaseSyntheticEvent): Promise<void> {
    event.preventDefault();
    const week = workingHours.safeParse(form.getValues('workingHours'));
    const days = week.success ? unlikelyDays(week.data) : [];
    setDoubted(days);
    if (days.length === 0) await form.submit();
  }

  async function answer(mended: UnlikelyDay[]): Promise<void> {
    for (const { weekday, meant } of mended) form.setValue(`workingHours.${weekday}.close`, meant);
    setDoubted([]);
    await form.submit();
  }

  const submit = (
    <Button type="submit" size="lg" block busy={form.busy}>
      {submitLabel}
    </Button>
  );
  return (
    <>
      <Form form={{ problem: form.problem, submit: askOrSubmit }} actions={submit}>
        <IdentityFields form={form} editing={provedPhone !== undefined} />
        <PlaceFields form={form} />
        <HoursFields form={form} />
        <PhoneFields form={form} provedPhone={provedPhone} />
      </Form>
      {doubted.length > 0 && (
        <OvernightDialog days={doubted} onAnswer={answer} onClose={() => setDoubted([])} />
      )}
    </>
  );
}
