import { isDeepStrictEqual } from 'node:util';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Instant } from '@tunlo/units/time';
import { type Context, PAYOUTS_JOB } from '../context.ts';
import { type Due, exposedKobo } from '../domain/due.ts';
import { dueFigure, entryFigures, type Figure } from '../domain/figures.ts';
import type { Changes } from '../domain/ledger.ts';
import { countDue, newParty, type Party, roomKobo } from '../domain/party.ts';
import type { Payout } from '../domain/payout.ts';
import { announceDues } from './announce.ts';

/**
 * The books as one transaction sees them. Every change to a due passes through `apply`, so payees' totals,
 * agents' exposure, report figures and events follow from it and cannot be forgotten. `close` writes it all.
 */
export class Books {
  readonly now: Instant;
  /** Those with a due that may be ready to pay. */
  readonly payeesToConsider = new Set<string>();
  readonly newPayouts: Payout[] = [];

  private readonly dues = new Map<string, { stored: Due | null; current: Due }>();
  private readonly parties = new Map<string, { stored: Party; current: Party }>();
  private readonly entries: LedgerEntry[] = [];
  private readonly figures: Figure[] = [];

  constructor(
    readonly context: Context,
    readonly transaction: Transaction,
  ) {
    this.now = context.clock.now();
  }

  /** Takes in dues from the store, and answers with them as this transaction has left them so far. */
  track(stored: readonly Due[]): Due[] {
    return stored.map((due) => {
      const tracked = this.dues.get(due.id) ?? { stored: due, current: due };
      this.dues.set(due.id, tracked);
      return tracked.current;
    });
  }

  async due(id: string): Promise<Due | null> {
    if (!this.dues.has(id)) this.track(await this.context.store.dues.byIds([id]));
    return this.dues.get(id)?.current ?? null;
  }

  trackedDuesOf(payeeId: string): Due[] {
    return [...this.dues.values()].map(({ current }) => current).filter((due) => due.payeeId === payeeId);
  }

  /** A party that is read is also written, which makes rival transactions take turns. */
  async party(id: string): Promise<Party> {
    return (await this.trackParty(id)).current;
  }

  async changeParty(id: string, change: (party: Party) => Party): Promise<void> {
    const tracked = await this.trackParty(id);
    tracked.current = change(tracked.current);
  }

  count(figures: readonly Figure[]): void {
    this.figures.push(...figures);
  }

  async apply({ dues, entries }: Changes): Promise<void> {
    this.entries.push(...entries.filter((entry) => entry.amountKobo > 0));
    for (const due of dues) await this.put(due);
  }

  async close(): Promise<void> {
    const { store, wake } = this.context;
    const changed = [...this.dues.values()]
      .filter(({ stored, current }) => !isDeepStrictEqual(stored, current))
      .map(({ stored, current }) => ({
        before: stored,
        after: { ...current, version: current.version + 1 },
      }));
    await store.parties.save(
      [...this.parties.values()].map(({ current }) => ({ ...current, version: current.version + 1 })),
    );
    await store.dues.save(changed.map(({ after }) => after));
    await store.payouts.insert(this.newPayouts);
    await store.ledger.append(this.entries);
    await store.figures.record([
      ...this.figures,
      ...this.entries.flatMap(entryFigures),
      ...changed.flatMap(({ before, after }) => [
        dueFigure(after, 1),
        ...(before ? [dueFigure(before, -1)] : []),
      ]),
    ]);
    announceDues(this.transaction, changed);
    const reviews = await this.reviewWhereRoomGrew();
    if (reviews + this.newPayouts.length > 0) this.transaction.afterCommit(() => wake(PAYOUTS_JOB));
  }

  private async trackParty(id: string): Promise<{ stored: Party; current: Party }> {
    const known = this.parties.get(id);
    if (known) return known;
    const stored = (await this.context.store.parties.get(id)) ?? newParty(id);
    const tracked = { stored, current: stored };
    this.parties.set(id, tracked);
    return tracked;
  }

  private async put(due: Due): Promise<void> {
    const tracked = this.dues.get(due.id);
    if (!tracked && due.version > 0) throw new Error(`Due ${due.id} was changed without being tracked`);
    const before = tracked?.current;
    this.dues.set(due.id, { stored: tracked?.stored ?? null, current: due });
    await this.changeParty(due.payeeId, (payee) =>
      countDue(before ? countDue(payee, before, -1) : payee, due, 1),
    );
    const riseKobo = exposedKobo(due) - (before ? exposedKobo(before) : 0);
    if (riseKobo !== 0) {
      await this.changeParty(due.agentId, (agent) => ({
        ...agent,
        exposureKobo: agent.exposureKobo + riseKobo,
      }));
    }
    if (due.status === 'waiting' && due.reviewAt === this.now) this.payeesToConsider.add(due.payeeId);
  }

  private async reviewWhereRoomGrew(): Promise<number> {
    const { store, rules } = this.context;
    let reviews = 0;
    for (const { stored, current } of this.parties.values()) {
      if (roomKobo(current, rules.limits) <= roomKobo(stored, rules.limits)) continue;
      reviews += await store.dues.reviewOverLimit(current.id, this.now);
    }
    return reviews;
  }
}
