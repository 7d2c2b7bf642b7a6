import { periods } from '@tunlo/units/time';
import * as z from 'zod';
import { dayFields } from '../days.ts';
import { day, nothing } from '../fields.ts';
import type { Page } from '../page.ts';
import { query, returns } from '../procedure.ts';
import type { NumberedEntry } from './accounting.ts';
import { page } from './fields.ts';
import type { Overview, Position, SaleRow, TonnageRow } from './reports.ts';

/** Days in Lagos, both included. */
const reportPage = page.extend(dayFields);

export const reportsApi = {
  /** The day, month or year that holds `on`, which is today unless given. */
  overview: query({
    access: 'books',
    input: z.object({ period: z.enum(periods).default('month'), on: day.optional() }),
    output: returns<Overview>(),
  }),
  position: query({ access: 'books', input: nothing, output: returns<Position>() }),
  /** The reports run oldest first. Tonnage is by whole months. */
  salesReport: query({ access: 'books', input: reportPage, output: returns<Page<SaleRow>>() }),
  ledgerReport: query({ access: 'books', input: reportPage, output: returns<Page<NumberedEntry>>() }),
  tonnageReport: query({ access: 'books', input: reportPage, output: returns<Page<TonnageRow>>() }),
};
