import * as z from 'zod';
import { openTable } from './table.ts';

export const faultsSchema = z.strictObject({
  /**
   * `pending` passes each transfer through that status, as a live account does. `slow` keeps them there until the fault
   * changes; they then succeed with no webhook. `bad-key` refuses every call to Paystack.
   */
  transfer: z.enum([
    'ok',
    'fail',
    'down',
    'lose-reply',
    'reverse',
    'pending',
    'slow',
    'otp',
    'rate-limit',
    'bad-key',
  ]),
  /** Enforces the rate limits of a live key, or of a test key. */
  limits: z.enum(['ok', 'live', 'test']),
  webhook: z.enum(['ok', 'repeat', 'drop']),
  /** `quota` is the refusal that a test key gets after its few look-ups of the day. */
  lookup: z.enum(['ok', 'quota', 'down']),
  /** `bad-key` refuses the account, not the message. So do Termii's three others. */
  sms: z.enum(['ok', 'down', 'bad-key', 'empty-wallet', 'bad-sender', 'no-route']),
  email: z.enum(['ok', 'down', 'bad-key']),
});

export type Faults = z.output<typeof faultsSchema>;

export interface FaultSwitch {
  current(): Faults;
  set(changes: Partial<Faults>): void;
}

const NO_FAULTS: Faults = {
  transfer: 'ok',
  limits: 'ok',
  webhook: 'ok',
  lookup: 'ok',
  sms: 'ok',
  email: 'ok',
};

export function openFaults(folder: string | undefined): FaultSwitch {
  const table = openTable<Faults>(folder, 'faults');
  const current = (): Faults => ({ ...NO_FAULTS, ...table.get('current') });
  return { current, set: (changes) => table.put('current', { ...current(), ...changes }) };
}
