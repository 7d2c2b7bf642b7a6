import { cartApi } from '@tunlo/contracts/cart/api';
import { collectionMoves, dayHalves } from '@tunlo/contracts/cart/collection';
import { day } from '@tunlo/contracts/fields';
import { parseInput } from '@tunlo/contracts/problems';
import { refuseFields } from '@tunlo/contracts/refusal';
import { lagosDay } from '@tunlo/units/time';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { shapes } from '../shapes.ts';
import { nested, numeric, optional, pin, typed } from '../typed.ts';
import { binShape, binsShape } from './bin-shapes.ts';

export const sentCollection = nested(
  z.object({
    address: typed,
    lga: typed.describe('One that the agent serves.'),
    date: day.describe('Today, or one of the next seven days.'),
    window: z.enum(dayHalves),
    location: optional(pin),
  }),
);

export const collectionEndpoints = [
  endpoint({
    method: 'PUT',
    paths: ['/bins/{id}/collection'],
    access: 'user',
    summary: "Offer another time, accept the other side's, cancel, or record that they missed the visit",
    input: z.object({
      status: z.enum(collectionMoves),
      date: optional(day).describe('With `offered`.'),
      window: optional(z.enum(dayHalves)).describe('With `offered`.'),
      revision: optional(numeric(z.int().min(0))).describe('The revision that was seen.'),
    }),
    reply: shapes.bin,
    async answer({ services, language, params, input }) {
      const move = parseInput(cartApi.arrange.input, { ...input, binId: params.id });
      return binShape(await services.cart.arrange(move), language);
    },
  }),

  list({
    paths: ['/collections'],
    access: 'user',
    summary: "List an agent's accepted collections of one day, in the order of the round",
    input: z.object({ date: optional(day).describe('Left out, today in Lagos.') }),
    reply: shapes.bin,
    async answer({ services, language, input, page }) {
      const date = input.date ?? lagosDay(new Date().toISOString());
      const stops = (await services.cart.rounds()).days.find((round) => round.date === date)?.stops ?? [];
      const from = Number(page.cursor ?? 0);
      if (!Number.isInteger(from) || from < 0) throw refuseFields({ cursor: [{ code: 'common.invalid' }] });
      const to = from + page.limit;
      const nextCursor = to < stops.length ? String(to) : null;
      return binsShape({ items: stops.slice(from, to), nextCursor }, language);
    },
  }),
];
