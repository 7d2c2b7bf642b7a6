import { type BusinessDetails, businessDetails, unnamedBusiness } from '@tunlo/contracts/settlement/business';
import type { Cart } from '../cart.ts';

/** From cart's own projection, so that a receipt opens while settlement is down. Null while nothing is given. */
export async function businessOf({ businesses }: Cart): Promise<BusinessDetails | null> {
  const details = businessDetails.parse((await businesses.get(unnamedBusiness.id)) ?? unnamedBusiness);
  return Object.values(details).some(Boolean) ? details : null;
}
