import type { BaseSyntheticEvent, ReactNode } from 'react';
import { Stack } from './layout.tsx';
import { Notice } from './notice.tsx';

interface FormProps {
  form: { submit: (event: BaseSyntheticEvent) => unknown; problem?: string };
  /** The submit button. The form's problem shows just above it, where the eye is. */
  actions: ReactNode;
  children: ReactNode;
}

export function Form({ form, actions, children }: FormProps): ReactNode {
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack>
        {children}
        {form.problem && <Notice tone="bad">{form.problem}</Notice>}
        {actions}
      </Stack>
    </form>
  );
}
