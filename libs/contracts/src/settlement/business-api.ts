import * as z from 'zod';
import { nothing } from '../fields.ts';
import { mutation, query, returns } from '../procedure.ts';
import { type Business, businessFields } from './business.ts';

export const businessApi = {
  business: query({ access: 'console', input: nothing, output: returns<Business>() }),
  /** What is left out stays as it is. A new VAT rate applies to later invoices only. */
  editBusiness: mutation({
    access: 'operator',
    seenBy: 'cart',
    input: z.object(businessFields).partial(),
    output: returns<Business>(),
    repeatable: true,
  }),
};
