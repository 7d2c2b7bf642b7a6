import { useState } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom';

/** Kept in the history, since a cheap phone may reload the page while its owner reads the SMS. */
interface Progress {
  phone?: string;
  codeAsked?: boolean;
  /** The screen that asked for a sign-in. */
  from?: string;
  /** How many entries before this one are steps of signing in. */
  stepsBehind?: number;
}

export interface JoinHistory extends Progress {
  showCodeStep: (phone: string) => Promise<void>;
  /** Goes back to the first step of signing in, for `replace` to take its place. Back then finds none of them. */
  leave: (replace: () => void) => void;
}

export function useJoinHistory(): JoinHistory {
  const navigate = useNavigate();
  const { state, search } = useLocation();
  const isFromLogin = useNavigationType() === 'PUSH';
  // The step that is being left stays on screen.
  const [leaving, setLeaving] = useState<Progress>();
  const progress: Progress = leaving ?? state ?? {};
  const { stepsBehind = isFromLogin ? 1 : 0 } = progress;

  return {
    ...progress,
    async showCodeStep(phone: string): Promise<void> {
      // So that Back finds the number as it was typed.
      await navigate({ search }, { replace: true, state: { ...progress, phone, stepsBehind } });
      await navigate(
        { search },
        { state: { ...progress, phone, codeAsked: true, stepsBehind: stepsBehind + 1 } },
      );
    },
    leave(replace: () => void): void {
      if (stepsBehind === 0) replace();
      else if (!leaving) {
        setLeaving(progress);
        window.addEventListener('popstate', replace, { once: true });
        void navigate(-stepsBehind);
      }
    },
  };
}
