import type { Business } from '@tunlo/contracts/settlement/business';
import { plainPercent } from '@tunlo/units/percent';
import * as z from 'zod';
import { endpoint } from '../endpoint.ts';
import { type Shape, shapes } from '../shapes.ts';
import { optional, percent, typed, verbatim } from '../typed.ts';

/** Null and an empty text both clear a field. */
const detail = typed.optional();

function businessShape(business: Business): Shape<'business'> {
  return {
    name: business.name,
    address: business.address,
    registration_number: business.registrationNumber,
    tax_id: business.taxId,
    vat_percent: Number(plainPercent(business.vatBasisPoints)),
  };
}

export const businessEndpoints = [
  endpoint({
    method: 'GET',
    paths: ['/business'],
    access: 'console',
    summary: "Read the business's details and its VAT rate",
    reply: shapes.business,
    answer: async ({ services }) => businessShape(await services.settlement.business()),
  }),

  endpoint({
    method: 'PUT',
    paths: ['/business'],
    access: 'operator',
    summary: 'Change any of them; what is left out stays as it is',
    input: z.object({
      name: verbatim.optional(),
      address: detail,
      registration_number: detail,
      tax_id: detail,
      vat_percent: optional(percent),
    }),
    fieldNames: { registrationNumber: 'registration_number', taxId: 'tax_id' },
    reply: shapes.business,
    async answer({ services, input }) {
      const {
        registration_number: registrationNumber,
        tax_id: taxId,
        vat_percent: vatBasisPoints,
        ...rest
      } = input;
      return businessShape(
        await services.settlement.editBusiness({ ...rest, registrationNumber, taxId, vatBasisPoints }),
      );
    },
  }),
];
