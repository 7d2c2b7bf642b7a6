import * as z from 'zod';
import { openTable } from './table.ts';

export const faultsSchema = z.strictObject({
  /** `slow` keeps transfers pending until the fault changes; they then succeed with no webhook. */
  transfer: z.enum(['ok', 'fail', 'down', 'lose-reply', 'reverse', 'slow', 'otp', 'rate-limit']),
  webhook: z.enum(['ok', 'repeat', 'drop']),
  /** `quota` is the refusal that a test key gets after its few look-ups of the day. */
  lookup: z.enum(['ok', 'quota', 'down']),
  sms: z.enum(['ok', 'down']),
  email: z.enum(['ok', 'down']),
});

export type Faults = z.output<typeof faultsSchema>;

export interface FaultSwitch {
  current(): Faults;
  set(changes: Partial<Faults>): void;
}

const NO_FAULTS: Faults = { transfer: 'ok', webhook: 'ok', lookup: 'ok', sms: 'ok', email: 'ok' };

export function openFaults(folder: string | undefined): FaultSwitch {
  const table = openTable<Faults>(folder, 'faults');
  const current = (): Faults => table.get('current') ?? NO_FAULTS;
  return { current, set: (changes) => table.put('current', { ...current(), ...changes }) };
}
