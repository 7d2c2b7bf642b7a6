import { type Appointment, appointment } from '@tunlo/contracts/auth/events';
import { officeRoles, staffRoles } from '@tunlo/contracts/caller';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { BY_ID } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';

const MOST_STAFF = 10_000;

/** The latest of everyone who is staff or was, under their id. It holds nothing personal, so it outlives erasure. */
export type Appointments = Pick<Collection<Appointment>, 'get' | 'save'> & {
  inForce(): Promise<Appointment[]>;
  page(request: PageRequest): Promise<Page<Appointment>>;
};

export function openAppointments(db: Connection): Appointments {
  const rows = openCollection(db, {
    name: 'appointments',
    schema: appointment,
    indexes: [[{ role: 1 }], [{ office: 1 }]],
  });
  return {
    get: rows.get,
    save: rows.save,
    inForce: () =>
      rows.find(
        { $or: [{ role: { $in: staffRoles } }, { office: { $in: officeRoles } }] },
        { limit: MOST_STAFF },
      ),
    page: (request) => rows.page({}, BY_ID, request),
  };
}
