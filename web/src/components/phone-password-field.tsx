import type { ComponentProps, ReactNode } from 'react';
import { usePhrase } from '../lib/use-words.ts';
import { PasswordField } from './text-field.tsx';

/** Asked before a code goes to a number that is not yet the account's: giving the code makes it so. */
export function PhonePasswordField(bound: Omit<ComponentProps<typeof PasswordField>, 'label'>): ReactNode {
  const say = usePhrase();
  return (
    <PasswordField
      label={say({ code: 'auth.yourPassword' })}
      hint={!bound.error && say({ code: 'auth.passwordNeededForPhone' })}
      autoComplete="current-password"
      {...bound}
    />
  );
}
