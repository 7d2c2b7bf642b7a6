import type { ComponentProps, ReactNode } from 'react';
import { usePhrase } from '../lib/use-words.ts';
import { OwnPasswordField } from './own-password-field.tsx';

/** Asked before a code goes to a number that is not yet the account's: giving the code makes it so. */
export function PhonePasswordField(bound: Omit<ComponentProps<typeof OwnPasswordField>, 'label'>): ReactNode {
  const say = usePhrase();
  return (
    <OwnPasswordField
      label={say({ code: 'auth.yourPassword' })}
      hint={!bound.error && say({ code: 'auth.passwordNeededForPhone' })}
      {...bound}
    />
  );
}
