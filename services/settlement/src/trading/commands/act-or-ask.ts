import { createHash } from 'node:crypto';
import type { Caller } from '@tunlo/contracts/caller';
import type { Outcome, TradeActName } from '@tunlo/contracts/settlement/approvals';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { Phrase } from '@tunlo/units/phrase';
import type * as z from 'zod';
import type { Books } from '../../books/books.ts';
import { countIfWithinBound } from '../../books/bound.ts';
import { audit } from '../../books/events.ts';
import { type Approval, approvalView } from '../../domain/approval.ts';

/** `id` is for the record that the act makes, and for its approval. `staffId` is whoever asked. */
export type Doing = { id: string; staffId: string; approverId?: string };

export type Assessment = {
  /** What it counts for against the bound. */
  amountKobo: number;
  subject: Approval['subject'];
  /** What another operator must know to decide it. */
  details: Phrase[];
  /** Those who may not decide it. */
  partyIds?: string[];
};

/** An act that is done whole or not at all. Past its doer's bound, nothing happens until it is approved. */
export type TradeAct<Request, Result> = {
  action: TradeActName;
  /** Reads back a request that has waited. */
  request: z.ZodType<Request>;
  /** Refuses what could not be done now, and changes nothing. */
  assess(books: Books, request: Request): Promise<Assessment>;
  /** May run days after `assess`, so it checks again. Its refusal then goes to the approver, and the approval waits on. */
  perform(books: Books, request: Request, doing: Doing): Promise<Result>;
};

/** The same for each repeat of a command, and never the same for two people. */
export function recordIdOf({ userId }: Caller, commandId: string): string {
  return createHash('sha256').update(`${userId} ${commandId}`).digest('hex').slice(0, 32);
}

/** Call it only if no record has `id` yet. A repeat of what waits answers with the same approval. */
export async function actOrAsk<Request, Result>(
  books: Books,
  act: TradeAct<Request, Result>,
  request: Request,
  doing: Doing,
): Promise<Outcome<Result>> {
  const { id, staffId } = doing;
  const earlier = await books.approvals.get(id);
  if (earlier?.status === 'waiting') return { status: 'waiting', approval: approvalView(earlier) };
  if (earlier) throw refuse('approvalSettled');

  const { action } = act;
  const assessment = await act.assess(books, request);
  const { amountKobo } = assessment;
  if (await countIfWithinBound(books, { action, staffId }, amountKobo))
    return { status: 'done', result: await act.perform(books, request, doing) };

  const asking = { askedById: staffId, askedAt: books.now, status: 'waiting' } as const;
  const approval: Approval = { id, action, ...asking, partyIds: [], ...assessment, request };
  books.approvals.put(approval);
  audit(books.transaction, { userId: staffId }, 'asked', { kind: 'system', id }, { amountKobo });
  return { status: 'waiting', approval: approvalView(approval) };
}
