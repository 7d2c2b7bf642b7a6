import { useLocation } from 'react-router-dom';
import type { Onward } from '../../../lib/session.ts';

/** The router's state for a step from one sign-in form to another, so that each leads to the same screen. */
export function useOnwardState(): Onward {
  return { from: useLocation().state?.from };
}
