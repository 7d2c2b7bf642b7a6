import { rolesWith } from '@tunlo/contracts/access';
import type { ReactNode } from 'react';
import { useHasRole } from './use-role.ts';

/** On a screen that other staff read too, what the services would refuse them. */
export function OperatorOnly({ children }: { children: ReactNode }): ReactNode {
  return useHasRole()(rolesWith.operator) && children;
}
