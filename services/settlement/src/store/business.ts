import { type Business, businessSchema, unnamedBusiness } from '@tunlo/contracts/settlement/business';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';

export type BusinessStore = { get(): Promise<Business>; save(business: Business): Promise<void> };

export function openBusiness(db: Connection): BusinessStore {
  const rows = openCollection(db, { name: 'businesses', schema: businessSchema });
  return { get: async () => (await rows.get(unnamedBusiness.id)) ?? unnamedBusiness, save: rows.save };
}
