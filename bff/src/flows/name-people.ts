import type { Person } from '@tunlo/contracts/auth/views';
import { mapPage, type Page } from '@tunlo/contracts/page';
import { type Services, unlessDown } from '../services.ts';

/** Null for an erased account. */
export type PersonOf = (userId: string | null) => Person | null;

function lookUpIn(people: readonly Person[]): PersonOf {
  const byId = new Map(people.map((person: Person): [string, Person] => [person.id, person]));
  return (userId: string | null): Person | null => byId.get(userId ?? '') ?? null;
}

/** Sales and payouts name people by id. This puts names to a page's worth of them in one call. */
export async function namePeople({ auth }: Services, ids: readonly (string | null)[]): Promise<PersonOf> {
  const userIds = [...new Set(ids)].filter((id: string | null): id is string => id !== null);
  return lookUpIn(userIds.length > 0 ? await auth.getPeople({ userIds }) : []);
}

/** A screen does without names while auth is down. */
export function namePeopleIfUp(services: Services, ids: readonly (string | null)[]): Promise<PersonOf> {
  return unlessDown(namePeople(services, ids), lookUpIn([]));
}

/** Adds to each row the person whom it concerns. */
export async function withPerson<T>(
  services: Services,
  page: Page<T>,
  idOf: (row: T) => string | null,
): Promise<Page<T & { person: Person | null }>> {
  const personOf = await namePeopleIfUp(services, page.items.map(idOf));
  return mapPage(page, (row: T) => ({ ...row, person: personOf(idOf(row)) }));
}
