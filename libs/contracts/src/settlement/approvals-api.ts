import * as z from 'zod';
import { id } from '../fields.ts';
import { type Page, queueFields } from '../page.ts';
import { mutation, query, returns } from '../procedure.ts';
import type { ApprovalView, StaffBound, WaitingApproval } from './approvals.ts';

import { koboOrZero, reason, SLOW_MS } from './fields.ts';

export const approvalsApi = {
  /** Those that wait, newest first unless `oldestFirst`. */
  approvals: query({
    access: 'operator',
    input: z.object(queueFields),
    output: returns<Page<WaitingApproval>>(),
  }),
  /** A refusal leaves the money held. */
  decideApproval: mutation({
    access: 'operator',
    input: z.object({ approvalId: id, approve: z.boolean(), reason }),
    output: returns<ApprovalView>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
  staffBound: query({ access: 'operator', input: z.object({ staffId: id }), output: returns<StaffBound>() }),
  /** Of anyone but the caller. Null goes back to the setting. */
  setStaffBound: mutation({
    access: 'operator',
    input: z.object({ staffId: id, boundKobo: koboOrZero.nullable() }),
    output: returns<StaffBound>(),
    repeatable: true,
  }),
};
