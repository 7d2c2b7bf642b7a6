import * as z from 'zod';

export const id = z.string();
export const naira = z
  .string()
  .regex(/^\d+\.\d\d$/)
  .meta({ description: 'Naira, with two decimals.', examples: ['1250.50'] });
export const signedNaira = z
  .string()
  .regex(/^-?\d+\.\d\d$/)
  .meta({ description: 'Naira, with two decimals. It may be negative.', examples: ['-1250.50'] });
export const perKg = naira.describe('Naira per kg, with two decimals.');
export const kg = z.number().describe('Kilograms.');
export const phone = z.string().describe('E.164.');
