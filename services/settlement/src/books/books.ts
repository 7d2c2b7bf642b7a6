import { dueIdsOf } from '@tunlo/contracts/cart/sale';
import { withParts } from '@tunlo/contracts/settlement/due-facts';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Change } from '@tunlo/service-kit/store/collection';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Instant } from '@tunlo/units/time';
import { type Context, PAYOUTS_JOB } from '../context.ts';
import type { Approval } from '../domain/approval.ts';
import { bookingDate, mayBeClosed } from '../domain/closing.ts';
import { type Due, exposedKobo } from '../domain/due.ts';
import {
  dueFigure,
  entryFigures,
  type Figure,
  lostProfitKobo,
  profitChangeFigures,
} from '../domain/figures.ts';
import type { Changes } from '../domain/ledger.ts';
import { countDue, limitKobo, newParty, type Party } from '../domain/party.ts';
import type { Payout } from '../domain/payout.ts';
import type { Member } from '../domain/staff.ts';
import { unreservedRoom } from '../domain/walk-in-room.ts';
import type { BookedLoad, BookedSale } from '../store/ledger.ts';
import { closeApprovals } from './approvals.ts';
import { emitDueChanges } from './events.ts';
import { IdentityMap } from './identity-map.ts';

function nextVersion<T extends { version: number }>({ before, after }: Change<T>): Change<T> {
  return { before, after: { ...after, version: after.version + 1 } };
}

/**
 * The books as one transaction sees them: its unit of work. Every change to a due passes through `apply`, so payees' totals,
 * agents' exposure, approvals, report figures and events follow from it and cannot be forgotten. `close` writes it all.
 */
export class Books {
  readonly now: Instant;
  readonly sales: IdentityMap<BookedSale>;
  readonly loads: IdentityMap<BookedLoad>;
  readonly payouts: IdentityMap<Payout>;
  readonly staff: IdentityMap<Member>;
  readonly approvals: IdentityMap<Approval>;
  /** Those with a due that may be ready to pay. */
  readonly payeesToConsider = new Set<string>();

  private readonly allDues: IdentityMap<Due>;
  private readonly allParties: IdentityMap<Party>;
  private readonly entries: LedgerEntry[] = [];
  private readonly figures: Figure[] = [];
  private closedThrough?: Promise<string | null>;

  constructor(
    readonly context: Context,
    readonly transaction: Transaction,
  ) {
    const { clock, store } = context;
    this.now = clock.now();
    this.sales = new IdentityMap(store.sales);
    this.loads = new IdentityMap(store.loads);
    this.payouts = new IdentityMap(store.payouts);
    this.staff = new IdentityMap(store.staff);
    this.approvals = new IdentityMap(store.approvals);
    this.allDues = new IdentityMap(store.dues);
    this.allParties = new IdentityMap(store.parties);
  }

  get dues(): Omit<IdentityMap<Due>, 'put'> {
    return this.allDues;
  }

  duesOfSales(binIds: readonly string[]): Promise<Due[]> {
    return withParts(binIds.flatMap(dueIdsOf), (ids) => this.allDues.byIds(ids));
  }

  /** The stored ones, and those that this transaction has made so far. */
  async awardsOfSale(binId: string): Promise<Due[]> {
    this.allDues.track(await this.context.store.dues.awardsOf(binId));
    return this.allDues.all().flatMap(({ after }) => (after.disputeId && after.binId === binId ? after : []));
  }

  async everyMember(): Promise<Member[]> {
    this.staff.track(await this.context.store.staff.all());
    return this.staff.all().map(({ after }) => after);
  }

  /** Reads many at one go, for work that is about to need each. */
  async readParties(ids: readonly string[]): Promise<void> {
    await this.allParties.byIds(ids);
  }

  /** A party that is read is also written, which makes rival transactions take turns. */
  async party(id: string): Promise<Party> {
    const party = (await this.allParties.get(id)) ?? newParty(id);
    this.allParties.put(party);
    return party;
  }

  async changeParty(id: string, change: (party: Party) => Party): Promise<void> {
    this.allParties.put(change(await this.party(id)));
  }

  newPayouts(): Payout[] {
    return this.payouts.all().flatMap(({ before, after }) => (before ? [] : after));
  }

  /** The stored ones, and those that this transaction has made so far. */
  async entriesOf(binIds: readonly string[]): Promise<LedgerEntry[]> {
    const made = this.entries.filter(({ binId }) => binId !== null && binIds.includes(binId));
    return [...(await this.context.store.ledger.ofSales(binIds)), ...made];
  }

  count(figures: readonly Figure[]): void {
    this.figures.push(...figures);
  }

  /** The date under which to book what happened `at`: that, unless its month is closed. */
  async dateFor(at: Instant): Promise<Instant> {
    if (!mayBeClosed(at, this.now)) return at;
    this.closedThrough ??= this.context.store.closing.lock();
    return bookingDate(at, await this.closedThrough, this.now);
  }

  /** The one way into the ledger, and so the one guard of its closed months. */
  async apply({ dues = [], entries = [] }: Partial<Changes>): Promise<void> {
    for (const entry of entries.filter(({ amountKobo }) => amountKobo > 0)) {
      const at = await this.dateFor(entry.at);
      this.entries.push(at === entry.at ? entry : { ...entry, at, happenedAt: entry.at });
    }
    for (const due of dues) await this.putDue(due);
  }

  async close(): Promise<void> {
    const { store, wake } = this.context;
    const dues = this.allDues.changed().map(nextVersion);
    const newPayouts = this.newPayouts();
    // The parties go first: that is where transactions collide, and the loser should learn it early.
    await store.parties.saveChanges(this.allParties.all().map(nextVersion));
    await store.staff.saveChanges(this.staff.changed());
    await closeApprovals(this, dues);
    await store.sales.saveChanges(this.sales.changed());
    await store.loads.saveChanges(this.loads.changed());
    await store.dues.saveChanges(dues);
    await store.payouts.saveChanges(this.payouts.changed());
    await store.ledger.append(this.entries);
    await store.figures.record([
      ...this.figures,
      ...this.entries.flatMap(entryFigures),
      ...dues.flatMap(({ before, after }) => [
        dueFigure(after, 1),
        ...(before ? [dueFigure(before, -1)] : []),
      ]),
    ]);
    emitDueChanges(this.transaction, dues);
    this.refreshLimits();
    const reviews = await this.reviewWhereRoomGrew();
    if (reviews + newPayouts.length > 0) this.transaction.afterCommit(() => wake(PAYOUTS_JOB));
  }

  private async putDue(due: Due): Promise<void> {
    const before = this.allDues.put(due);
    if (!before && due.version > 0) throw new Error(`Due ${due.id} was changed without being tracked`);
    if (before) await this.changeParty(before.payeeId, (payee) => countDue(payee, before, -1));
    await this.changeParty(due.payeeId, (payee) => countDue(payee, due, 1));
    const riseKobo = exposedKobo(due) - (before ? exposedKobo(before) : 0);
    if (riseKobo !== 0) {
      await this.changeParty(due.agentId, (agent) => ({
        ...agent,
        exposureKobo: agent.exposureKobo + riseKobo,
      }));
    }
    const lostKobo = lostProfitKobo(due) - (before ? lostProfitKobo(before) : 0);
    const sale = lostKobo !== 0 && (await this.sales.get(due.binId));
    if (sale) this.count(profitChangeFigures(sale, -lostKobo));
    if (due.status === 'waiting' && due.reviewAt === this.now) this.payeesToConsider.add(due.payeeId);
  }

  /** An agent's room moves with their sellers' dues and with what staff decide, not only with their own dues. */
  private refreshLimits(): void {
    const { limits } = this.context.rules;
    const standing = (party: Party): string => `${party.exposureKobo} of ${limitKobo(party, limits)}`;
    const agentIds = this.allParties
      .all()
      .filter(({ before, after }) => standing(before ?? newParty(after.id)) !== standing(after))
      .map(({ after }) => after.id);
    if (agentIds.length > 0) this.transaction.invalidate('payment', agentIds);
  }

  private async reviewWhereRoomGrew(): Promise<number> {
    const { store, rules } = this.context;
    const roomKobo = (party: Party): number => unreservedRoom(party, rules.limits, this.now).kobo;
    let reviews = 0;
    for (const { before, after } of this.allParties.all()) {
      if (!before || roomKobo(after) <= roomKobo(before)) continue;
      reviews += await store.dues.reviewOverLimit(after.id, this.now);
    }
    return reviews;
  }
}
