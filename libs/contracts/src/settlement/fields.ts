import * as z from 'zod';
import { id, kobo, text } from '../fields.ts';
import { MAX_PAGE_SIZE, pageFields } from '../page.ts';

/** For a call that reads much, or waits for the provider. */
export const SLOW_MS = 30_000;

export const reason = text({ max: 300, missing: 'settlement.reasonRequired' });
export const koboOrZero = kobo({ allowZero: true });
export const page = z.object(pageFields);
export const agentIds = z.array(id).max(MAX_PAGE_SIZE);
