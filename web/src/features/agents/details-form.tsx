import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Form } from '../../components/form.tsx';
import { HoursFields } from './hours-fields.tsx';
import { IdentityFields } from './identity-fields.tsx';
import { PhoneFields } from './phone-fields.tsx';
import { PlaceFields } from './place-fields.tsx';
import type { AgentForm } from './typed-details.ts';

interface DetailsFormProps {
  form: AgentForm;
  submitLabel: string;
  /** Given when editing. */
  provedPhone?: string;
}

/** The phone comes last, so that its code does not run out while the rest is filled in. */
export function DetailsForm({ form, submitLabel, provedPhone }: DetailsFormProps): ReactNode {
  const submit = (
    <Button type="submit" size="lg" block busy={form.busy}>
      {submitLabel}
    </Button>
  );
  return (
    <Form form={form} actions={submit}>
      <IdentityFields form={form} editing={provedPhone !== undefined} />
      <PlaceFields form={form} />
      <HoursFields form={form} />
      <PhoneFields form={form} provedPhone={provedPhone} />
    </Form>
  );
}
