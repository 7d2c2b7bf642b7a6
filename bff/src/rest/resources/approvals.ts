import { mapPage } from '@tunlo/contracts/page';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { shapes } from '../shapes.ts';
import { flag, typed } from '../typed.ts';
import { approvalShape } from '../waiting.ts';

export const approvalEndpoints = [
  list({
    paths: ['/approvals'],
    access: 'operator',
    summary: 'List what waits for approval by another operator',
    reply: shapes.approval,
    answer: async ({ services, page }) => mapPage(await services.settlement.approvals(page), approvalShape),
  }),

  endpoint({
    method: 'POST',
    paths: ['/approvals/{approvalId}'],
    access: 'operator',
    summary: 'Approve or refuse what someone else asked for; a repeat succeeds',
    input: z.object({ approve: flag, reason: typed }),
    reply: shapes.approval,
    answer: async ({ services, params, input }) =>
      approvalShape(await services.settlement.decideApproval({ ...params, ...input })),
  }),
];
