import type { Page } from '@tunlo/contracts/page';
import { destinationOf, withholdingOf } from '@tunlo/contracts/settlement/due-facts';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import type { Context } from '../context.ts';
import { openActions, type Role } from '../domain/adjustments.ts';
import type { Due } from '../domain/due.ts';

export async function dueViews({ store }: Context, dues: readonly Due[], role: Role): Promise<DueView[]> {
  const accounts = await store.accounts.byIds([...new Set(dues.flatMap((due) => destinationOf(due) ?? []))]);
  const labels = new Map(accounts.map(({ id, bankName, lastDigits }) => [id, { id, bankName, lastDigits }]));
  return dues.map((due) => ({
    id: due.id,
    binId: due.binId,
    saleNumber: due.saleNumber,
    kind: due.kind,
    ...(due.disputeId && { disputeId: due.disputeId }),
    payeeId: due.payeeId,
    agentId: due.agentId,
    amountKobo: due.amountKobo,
    withheldKobo: due.withheldKobo,
    withholding: withholdingOf(due.withheldKobo, due.withheldBecause, due.chargedKobo),
    status: due.status,
    reason: due.reason,
    account: labels.get(destinationOf(due) ?? '') ?? null,
    reference: due.reference,
    loadId: due.loadId,
    since: due.since,
    retryAt: due.status === 'failed' ? due.reviewAt : null,
    paidAt: due.paidAt,
    actions: openActions(due, role),
  }));
}

export async function dueViewPage(context: Context, page: Page<Due>, role: Role): Promise<Page<DueView>> {
  return { ...page, items: await dueViews(context, page.items, role) };
}
