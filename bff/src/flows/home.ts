import type { Profile } from '@tunlo/contracts/auth/views';
import { lgaNamedIn, lgasOf } from '@tunlo/nigeria/places';
import type { State } from '@tunlo/nigeria/states';

/** Where someone sells. What their address does not settle `follows` the agents whom they choose. */
export type Home = { state: State; lga?: string; follows?: 'state' | 'lga' };

export function homeOf({
  state,
  address,
  lga,
}: Pick<Profile, 'state' | 'address' | 'lga'>): Home | undefined {
  if (!state) return undefined;
  const named = lgaNamedIn(state, address);
  if (named) return { state, lga: named };
  // The state may have been changed since.
  return { state, lga: lgasOf(state).find((name) => name === lga), follows: address ? 'lga' : 'state' };
}
