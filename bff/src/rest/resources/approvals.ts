import { mapPage } from '@tunlo/contracts/page';
import type { ApprovalView } from '@tunlo/contracts/settlement/approvals';
import { plainNaira } from '@tunlo/units/money';
import * as z from 'zod';
import { endpoint, list } from '../endpoint.ts';
import { type Shape, shapes } from '../shapes.ts';
import { flag, typed } from '../typed.ts';

function approvalShape({ id, askedById, action, amountKobo, askedAt }: ApprovalView): Shape<'approval'> {
  return { id, asked_by: askedById, action, amount: plainNaira(amountKobo), date: askedAt };
}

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
