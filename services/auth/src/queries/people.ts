import { refuse } from '@tunlo/contracts/auth/refusals';
import { mapPage } from '@tunlo/contracts/page';
import type { Context, Handle } from '../context.ts';
import { searchTermsOf } from '../domain/search.ts';
import { readSignInName } from '../domain/sign-in-name.ts';
import { personOf, profileOf } from '../domain/user.ts';

export function findUsers({ users }: Context): Handle<'findUsers'> {
  return async ({ search, ...request }) => {
    const byId = await users.get(search);
    const page = byId
      ? { items: [byId], nextCursor: null }
      : await users.search({ ...request, terms: searchTermsOf(search) });
    return mapPage(page, profileOf);
  };
}

export function getUser({ users }: Context): Handle<'getUser'> {
  return async (input) => {
    const user = (await users.get(input.user)) ?? (await users.byName(readSignInName(input.user)));
    if (!user) throw refuse('userNotFound');
    return profileOf(user);
  };
}

export function getPeople({ users }: Context): Handle<'getPeople'> {
  return async ({ userIds }) => (await users.getMany(userIds)).map(personOf);
}
