import type { BinRole, Line, TimelineEntry } from '@tunlo/contracts/cart/bin';
import type { SaleMoney } from '@tunlo/contracts/cart/money';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { type DueKind, dueKinds, type Sale } from '@tunlo/contracts/cart/sale';
import type { BinAction } from '@tunlo/contracts/cart/statuses';
import type {
  BinDue,
  BinSummary,
  BinView,
  LineView,
  SaleView,
  SellerView,
  SubmissionView,
  WalkInView,
} from '@tunlo/contracts/cart/views';
import {
  type Bin,
  collectionOf,
  type DeclaredLine,
  dateOf,
  deliveredAtOf,
  isSold,
  type SoldBin,
  sellerIdOf,
} from './bin.ts';
import { collectionView } from './collection/view.ts';
import type { BinContext } from './context.ts';
import { amountOf, findProduct, gramsOf, lineFor, lineOf, totalsOf } from './lines.ts';
import {
  accountOf,
  disputedMoney,
  dueKindsOf,
  moneyOf,
  type Payments,
  partsOf,
  redirectionOf,
  sumsOnly,
} from './money.ts';
import { priceStateOf } from './pricing.ts';
import { profitOn, storageRateOf, storageRateToday } from './storage.ts';
import { actionsOpen, readingRolesOf } from './transitions.ts';
import { pricedLines } from './validating.ts';
import { walkInView } from './walk-in-code.ts';
import { walkInAccountOf } from './walk-in-transfer.ts';

export type Contact = { name: string; phone: string | null; businessName?: string };

/** A context, with what other services know of the bins in it. */
export type ViewContext = BinContext &
  Payments & {
    people: ReadonlyMap<string, Contact>;
    unseal(sealed: string): string;
  };

const duesSeenBy: Record<BinRole, readonly DueKind[]> = {
  seller: ['sale'],
  agent: ['profit', 'cashAdvance'],
  operator: dueKinds,
  clerk: [],
  system: [],
};

export function allPaid(sale: Sale, payee: 'seller' | 'agent', dues: ViewContext['dues']): boolean {
  return dueKindsOf(sale)[payee].every((kind: DueKind): boolean => {
    // A due that was paid in part is settled once the rest is withheld.
    const [first, ...rest] = partsOf(sale, kind, dues).map(({ due }) => due?.status);
    return first === 'paid' && rest.every((status) => status === 'paid' || status === 'cancelled');
  });
}

function linesOf(bin: Bin, context: ViewContext): Line[] {
  if (bin.status === 'submitted') return pricedLines(bin.submission, context);
  if (bin.status !== 'open') return bin.submission.lines;
  return bin.declared.map(({ productId, weightGrams, addedAt }: DeclaredLine) =>
    lineOf(findProduct(context.products, productId), priceStateOf(bin, context), weightGrams, addedAt),
  );
}

/** Its storage rate, where that is not the default. A rejected line earns nothing. */
function ownStorageOf(
  { productId, rejection }: Line,
  bin: Bin,
  context: ViewContext,
): Pick<LineView, 'storageKoboPerKg'> {
  if (rejection) return {};
  const terms = isSold(bin) ? bin.sale : context.terms;
  const frozen = isSold(bin) && lineFor(bin.sale.lines, productId);
  const storageKoboPerKg = frozen ? storageRateOf(frozen, terms) : storageRateToday(productId, context);
  return storageKoboPerKg === terms.storageKoboPerKg ? {} : { storageKoboPerKg };
}

function lineView(line: Line, bin: Bin, context: ViewContext): LineView {
  const retired = bin.status === 'open' && findProduct(context.products, line.productId).retired;
  return {
    ...line,
    ...ownStorageOf(line, bin, context),
    weightGrams: gramsOf(line),
    amountKobo: amountOf(line),
    retired,
  };
}

const isClerkOnly = (roles: readonly BinRole[]): boolean => roles.every((role: BinRole) => role === 'clerk');

function walkInAsSeen(bin: Bin, roles: readonly BinRole[], { unseal, now }: ViewContext): WalkInView | null {
  const view = walkInView(bin, now);
  const transfer = isClerkOnly(roles) ? null : walkInAccountOf(bin, unseal);
  return view && transfer ? { ...view, transfer } : view;
}

function sellerView(bin: Bin, roles: readonly BinRole[], { people, unseal }: ViewContext): SellerView {
  // An agent never learns which account a walk-in went on to open.
  const knows = bin.seller.kind === 'user' || roles.includes('seller') || roles.includes('operator');
  const id = knows ? sellerIdOf(bin) : null;
  if (isClerkOnly(roles)) return { id, name: null, phone: null };
  if (bin.seller.kind === 'walkIn')
    return { id, name: null, phone: bin.seller.phone && unseal(bin.seller.phone.sealed) };
  const { name = null, phone = null, businessName } = people.get(bin.seller.id) ?? {};
  return { id, name, phone, ...(businessName && { businessName }) };
}

function submissionView(bin: Bin): SubmissionView | null {
  if (bin.status === 'open') return null;
  const { id, agentId, submittedAt, pricesHeldUntil, priceState } = bin.submission;
  const expiresAt = bin.status === 'submitted' ? bin.expiresAt : null;
  const cashOffered = bin.status === 'validated' && bin.validation.cashOffered;
  return { id, agentId, submittedAt, pricesHeldUntil, priceState, expiresAt, cashOffered };
}

function kindsSeenBy(roles: readonly BinRole[]): DueKind[] {
  return [...new Set(roles.flatMap((role: BinRole) => duesSeenBy[role]))];
}

export function moneySeenBy(bin: SoldBin, roles: readonly BinRole[], payments: Payments): SaleMoney {
  const seen = kindsSeenBy(roles);
  const { seller, agent, dues, awards = [], charges = [] } = moneyOf(bin, payments);
  // An agent may be charged for the seller's award, so they see its sums.
  const seenAwards = awards.flatMap((award) => {
    if (seen.includes(award.to === 'seller' ? 'sale' : 'profit')) return award;
    return seen.includes('profit') ? { ...award, ...sumsOnly(award) } : [];
  });
  return {
    seller: seen.includes('sale') ? seller : sumsOnly(seller),
    agent: seen.includes('profit') ? agent : null,
    dues: dues.filter(({ kind }): boolean => seen.includes(kind)),
    ...disputedMoney(seenAwards, seen.includes('profit') ? charges : []),
  };
}

function saleView(bin: SoldBin, roles: readonly BinRole[], context: ViewContext): SaleView {
  const { sale } = bin;
  const { dues } = context;
  const seen = kindsSeenBy(roles);
  const money = moneySeenBy(bin, roles, context);
  const receipt = bin.status === 'received' ? bin.receipt : null;
  // An agent prints a walk-in's receipt, and knows the account that they typed, but no other.
  const typedIt = bin.seller.kind === 'walkIn' && roles.includes('agent') && !redirectionOf(sale, dues);
  const dueView = (kind: DueKind): BinDue[] =>
    partsOf(sale, kind, dues).flatMap(({ due }) =>
      due
        ? { kind, amountKobo: due.amountKobo, status: due.status, reason: due.reason, paidAt: due.paidAt }
        : [],
    );
  return {
    number: sale.number,
    soldAt: sale.soldAt,
    payment: sale.payment,
    account: seen.includes('sale') || typedIt ? accountOf(bin, context) : null,
    money,
    sellerPaid: allPaid(sale, 'seller', dues),
    agentPaid: dueKindsOf(sale).agent.length > 0 ? allPaid(sale, 'agent', dues) : receipt !== null,
    dues: seen.flatMap(dueView),
    ...(bin.status === 'sold' && bin.cashHandedAt && { cashHandedAt: bin.cashHandedAt }),
    deliveredAt: deliveredAtOf(bin),
    receivedAt: receipt?.at ?? null,
    shortfallKobo: receipt && roles.some((role: BinRole) => role !== 'seller') ? receipt.shortfallKobo : 0,
    voidReason: bin.status === 'voided' ? bin.voiding.reason : null,
  };
}

/** The table's actions, less those that these lines would get refused. */
function actionsOf(
  bin: Bin,
  lines: readonly LineView[],
  totalKobo: number,
  { actor }: ViewContext,
): BinAction[] {
  const blocked: Partial<Record<BinAction, boolean>> = {
    submit: lines.length === 0 || lines.some((line: LineView): boolean => line.retired),
    validate: totalKobo === 0,
    arrange: !collectionOf(bin),
  };
  return actionsOpen(bin, actor).filter((action: BinAction): boolean => !blocked[action]);
}

/** The bin as this reader may see it. Someone with no part in it is refused. */
export function summaryOf(bin: Bin, context: ViewContext): BinSummary {
  const roles = readingRolesOf(bin, context.actor);
  if (roles.length === 0) throw refuse('notYours');
  const lines = linesOf(bin, context).map((line: Line): LineView => lineView(line, bin, context));
  const { weightGrams, totalKobo } = totalsOf(lines);
  const { storageKoboPerKg } = isSold(bin) ? bin.sale : context.terms;
  const collection = collectionView(bin, roles, context);
  return {
    id: bin.id,
    revision: bin.revision,
    status: bin.status,
    date: dateOf(bin),
    seller: sellerView(bin, roles, context),
    walkIn: walkInAsSeen(bin, roles, context),
    lines,
    weightGrams,
    totalKobo,
    storageKoboPerKg,
    profitKobo: isSold(bin)
      ? bin.sale.profitKobo
      : profitOn(
          lines.filter(({ rejection }) => !rejection),
          context.terms,
        ),
    submission: submissionView(bin),
    ...(collection && { collection }),
    sale: isSold(bin) ? saleView(bin, roles, context) : null,
    actions: actionsOf(bin, lines, totalKobo, context),
  };
}

export function viewOf(bin: Bin, context: ViewContext): BinView {
  const roles = readingRolesOf(bin, context.actor);
  const seesAll = roles.includes('seller') || roles.includes('operator');
  const since = bin.status === 'open' ? Number.POSITIVE_INFINITY : bin.submission.fromRevision;
  return {
    ...summaryOf(bin, context),
    timeline: bin.timeline.filter(({ revision }: TimelineEntry): boolean => seesAll || revision >= since),
    returned: bin.status === 'open' ? bin.returned : null,
  };
}
