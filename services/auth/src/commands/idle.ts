import { roleOf } from '@tunlo/contracts/caller';
import type { Job } from '@tunlo/service-kit/jobs';
import { addMs, SECOND_MS } from '@tunlo/units/time';
import type { Context, Handle } from '../context.ts';
import { idleBefore } from '../domain/sign-in.ts';

export function noteActivity({ signIns, clock }: Context): Handle<'noteActivity'> {
  return async ({ idleMs }, { caller }) => {
    if (roleOf(caller) || caller.enrolling)
      await signIns.noteActivity(caller.signInId, addMs(clock.now(), -idleMs));
    return null;
  };
}

/** Once a sign-in has ended, the BFFs refuse its access token and close its live updates. */
export function endIdleSignIns({ signIns, clock, settings }: Context): Job {
  return {
    name: 'end-idle-sign-ins',
    everyMs: 10 * SECOND_MS,
    async hasWork(): Promise<boolean> {
      const before = idleBefore(settings, clock.now());
      return before !== null && signIns.anyIdle(before);
    },
    async run(): Promise<void> {
      const before = idleBefore(settings, clock.now());
      if (before) await signIns.endIdle(before, clock.now());
    },
  };
}
