import { type Appointment, StaffChanged } from '@tunlo/contracts/auth/events';
import { fieldsOf, type Role, roleOf } from '@tunlo/contracts/caller';
import { allItems } from '@tunlo/contracts/page';
import type { Job } from '@tunlo/service-kit/jobs';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { MINUTE_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';

type Change = Pick<Appointment, 'id' | 'byId'> & { role: Role | null };

export async function recordAppointment(
  { appointments }: Context,
  transaction: Transaction,
  { id, role, byId }: Change,
): Promise<void> {
  const { staff, office } = fieldsOf(role);
  const version = ((await appointments.get(id))?.version ?? 0) + 1;
  const appointment = { id, version, role: staff, ...(office && { office }), byId };
  await appointments.save(appointment);
  transaction.emit(StaffChanged, { appointment });
}

async function unrecorded({ users, appointments }: Context): Promise<Change[]> {
  const staff = await allItems((request) => users.search({ ...request, terms: [], staffOnly: true }));
  const roles = new Map(staff.map((user) => [user.id, roleOf(user)]));
  const recorded = new Map(
    (await appointments.inForce()).map(({ id, role, office }) => [id, roleOf({ staff: role, office })]),
  );
  return [...new Set([...roles.keys(), ...recorded.keys()])]
    .filter((id: string): boolean => roles.get(id) !== recorded.get(id))
    .map((id: string): Change => ({ id, role: roles.get(id) ?? null, byId: null }));
}

/** Tells settlement of staff whom an earlier release appointed or removed, and of those who erased their accounts. */
export function recordStaffJob(context: Context): Job {
  return {
    name: 'record-staff',
    everyMs: MINUTE_MS,
    hasWork: async (): Promise<boolean> => (await unrecorded(context)).length > 0,
    run: (): Promise<void> =>
      context.transact(async (transaction: Transaction): Promise<void> => {
        for (const change of await unrecorded(context)) await recordAppointment(context, transaction, change);
      }),
  };
}
