import { roleOf } from '@tunlo/contracts/caller';
import { useEffect } from 'react';
import { AWAY_MS, TOUCHES } from './idle.ts';
import { listen } from './listen.ts';
import { useUser } from './session.ts';
import { trpc } from './trpc.ts';

/** The server hears of a touch only with a call, and staff who are filling in a long form make none. */
export function usePresence(): void {
  const role = roleOf(useUser());
  const utils = trpc.useUtils();
  useEffect(() => {
    if (!role) return undefined;
    let toldMs = Date.now();
    function tell(): void {
      if (Date.now() - toldMs < AWAY_MS) return;
      toldMs = Date.now();
      void utils.session.current.invalidate();
    }
    return listen(window, TOUCHES, tell);
  }, [role, utils]);
}
