import { checkPercent } from '@tunlo/units/percent';
import * as z from 'zod';
import { versioned, wholeNumber } from '../event-fields.ts';
import { checkedBy, text } from '../fields.ts';

/** Who runs this marketplace, as its papers say. What has not been given is empty. */
export const businessDetails = z.object({
  name: z.string(),
  address: z.string(),
  registrationNumber: z.string(),
  taxId: z.string(),
});
export type BusinessDetails = z.infer<typeof businessDetails>;

export const businessSchema = businessDetails.extend({
  ...versioned,
  /** Hundredths of a per cent: 7.5% is 750. `percentOf` applies it. */
  vatBasisPoints: wholeNumber,
});
export type Business = z.infer<typeof businessSchema>;

/** An installation has one business, and this is it until an operator says more. */
export const unnamedBusiness: Business = {
  id: 'business',
  version: 0,
  name: '',
  address: '',
  registrationNumber: '',
  taxId: '',
  vatBasisPoints: 0,
};

export const businessFields = {
  name: text({ max: 120, mayBeEmpty: true }),
  address: text({ max: 300, mayBeEmpty: true }),
  registrationNumber: text({ max: 40, mayBeEmpty: true }),
  taxId: text({ max: 40, mayBeEmpty: true }),
  vatBasisPoints: checkedBy(z.number(), checkPercent),
};
