import type { AuditEntry, Person } from '@tunlo/contracts/auth/views';
import { mapPage } from '@tunlo/contracts/page';
import type { Context, Handle } from '../context.ts';
import { personOf, type User } from '../domain/user.ts';
import type { AuditLine } from '../store/audit.ts';

const idIn = ({ action }: AuditLine, name: 'agentId' | 'payeeId'): string =>
  String(action.params?.[name] ?? '');

/** The log holds ids alone. Names are put to them as it is read, so an erased user leaves none in it. */
export function auditLog({ audit, users }: Context): Handle<'auditLog'> {
  return async (filter) => {
    const page = await audit.list(filter);
    const ids = page.items.flatMap((line: AuditLine): string[] => [
      line.staffId,
      line.subject.id,
      idIn(line, 'agentId'),
      idIn(line, 'payeeId'),
    ]);
    const named = await users.getMany(ids);
    const people = new Map(named.map((user: User): [string, Person] => [user.id, personOf(user)]));
    return mapPage(
      page,
      (line: AuditLine): AuditEntry => ({
        ...line,
        staff: people.get(line.staffId) ?? null,
        person: people.get(line.subject.id) ?? null,
        agent: people.get(idIn(line, 'agentId')) ?? null,
        payee: people.get(idIn(line, 'payeeId')) ?? null,
      }),
    );
  };
}
