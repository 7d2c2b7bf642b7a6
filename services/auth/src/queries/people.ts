import { refuse } from '@tunlo/contracts/auth/refusals';
import { mapPage, pageOf } from '@tunlo/contracts/page';
import { searchTermsOf } from '../domain/search.ts';
import { readSignInName } from '../domain/sign-in-name.ts';
import { personOf, profileOf, type User } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';

export function findUsers({ users }: Parts): Handle<'findUsers'> {
  return async ({ search, ...request }) => {
    const byId = await users.get(search);
    const found = byId ? [byId] : await users.search({ ...request, terms: searchTermsOf(search) });
    const page = pageOf(found, request.limit, (last: User): string => last.id);
    return mapPage(page, profileOf);
  };
}

export function getUser({ users }: Parts): Handle<'getUser'> {
  return async (input) => {
    const user = (await users.get(input.user)) ?? (await users.byName(readSignInName(input.user)));
    if (!user) throw refuse('userNotFound');
    return profileOf(user);
  };
}

export function getPeople({ users }: Parts): Handle<'getPeople'> {
  return async ({ userIds }) => (await users.getMany(userIds)).map(personOf);
}
