import type { BinRole } from '@tunlo/contracts/cart/bin';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { BinAction, BinStatus } from '@tunlo/contracts/cart/statuses';
import { agentIdOf, type Bin, type BinSeller, type State, sellerIdOf, transferOf } from './bin.ts';
import type { Actor, BinContext } from './context.ts';

type Transition = {
  from: readonly (BinStatus | 'none')[];
  action: BinAction;
  who: readonly BinRole[];
  to: readonly (BinStatus | 'gone')[];
  /** The kind of seller, where the row is not for both. */
  only?: BinSeller['kind'];
};

const WAITING = ['submitted', 'validated'] as const;
const IN_TRANSIT = ['sold', 'delivered'] as const;

// biome-ignore format: it reads as a table
const transitions = [
  { from: ['open'],      action: 'edit',        who: ['seller'],             to: ['open'] },
  { from: ['open'],      action: 'submit',      who: ['seller'],             to: ['submitted'] },
  { from: WAITING,       action: 'edit',        who: ['seller'],             to: ['submitted', 'open'] },
  { from: ['submitted'], action: 'arrange',     who: ['seller', 'agent'],    to: ['submitted'], only: 'user' },
  { from: WAITING,       action: 'amend',       who: ['agent'],              to: ['submitted'], only: 'user' },
  { from: ['submitted'], action: 'validate',    who: ['agent'],              to: ['validated'] },
  { from: ['validated'], action: 'offerCash',   who: ['agent'],              to: ['validated'], only: 'user' },
  { from: WAITING,       action: 'withdraw',    who: ['seller'],             to: ['open'] },
  { from: WAITING,       action: 'decline',     who: ['agent'],              to: ['open'],      only: 'user' },
  { from: WAITING,       action: 'return',      who: ['operator', 'system'], to: ['open'],      only: 'user' },
  { from: ['submitted'], action: 'expire',      who: ['system'],             to: ['open'] },
  { from: ['validated'], action: 'sell',        who: ['seller'],             to: ['sold'] },
  { from: ['none'],      action: 'weighWalkIn', who: ['agent'],              to: ['validated'], only: 'walkIn' },
  { from: ['validated'], action: 'sellWalkIn',  who: ['agent'],              to: ['sold'],      only: 'walkIn' },
  { from: ['validated'], action: 'discard',     who: ['agent'],              to: ['gone'],      only: 'walkIn' },
  { from: ['sold'],      action: 'deliver',     who: ['agent'],              to: ['delivered'] },
  { from: IN_TRANSIT,    action: 'receive',     who: ['clerk', 'operator'],  to: ['received'] },
  { from: IN_TRANSIT,    action: 'void',        who: ['operator'],           to: ['voided'] },
] as const satisfies readonly Transition[];

/** The statuses in which an action has had its effect, so that asking for it again succeeds. */
const doneIn: Partial<Record<BinAction, readonly BinStatus[]>> = {
  submit: [...WAITING, ...IN_TRANSIT, 'received'],
  withdraw: ['open'],
  validate: ['validated', ...IN_TRANSIT, 'received'],
  sell: [...IN_TRANSIT, 'received'],
  sellWalkIn: [...IN_TRANSIT, 'received'],
  deliver: ['delivered', 'received'],
  receive: ['received'],
  void: ['voided'],
};

const refusalIn = {
  open: 'isOpen',
  submitted: 'isSubmitted',
  validated: 'isValidated',
  sold: 'isSold',
  delivered: 'isDelivered',
  received: 'isReceived',
  voided: 'isVoided',
} as const satisfies Record<BinStatus, string>;

type RowOf<A extends BinAction> = Extract<(typeof transitions)[number], { action: A }>;

/** The table types the decisions too: none can start from a status, or end in one, that its rows lack. */
export type BinBefore<A extends BinAction> = Extract<Bin, { status: RowOf<A>['from'][number] }>;
export type StateAfter<A extends BinAction> = Extract<State, { status: RowOf<A>['to'][number] }>;

/** Staff can sell as well, so one person may have two roles. */
export function rolesOf(bin: Bin, actor: Actor): BinRole[] {
  if (actor === 'system') return ['system'];
  const roles: BinRole[] = [];
  if (actor.userId === sellerIdOf(bin)) roles.push('seller');
  if (actor.userId === agentIdOf(bin)) roles.push('agent');
  return actor.staff ? [...roles, actor.staff] : roles;
}

/** An accountant, or support, is shown a bin as an operator is. It opens no action to them. */
export function readingRolesOf(bin: Bin, actor: Actor): BinRole[] {
  const roles = rolesOf(bin, actor);
  return actor !== 'system' && actor.office ? [...roles, 'operator'] : roles;
}

const isTrading = (role: BinRole): boolean => role === 'seller' || role === 'agent';

export function isPartyTo(bin: Bin, actor: Actor): boolean {
  const isPaidByIt = actor !== 'system' && transferOf(bin)?.ownerIds.includes(actor.userId);
  return isPaidByIt || rolesOf(bin, actor).some(isTrading);
}

/** Nobody acts as staff on a bin that they sell or buy. */
function actingRoles(bin: Bin, actor: Actor): BinRole[] {
  const roles = rolesOf(bin, actor);
  return isPartyTo(bin, actor) ? roles.filter(isTrading) : roles;
}

function rowsFor(bin: Bin, roles: readonly BinRole[]): Transition[] {
  return transitions.filter(
    ({ who, only = bin.seller.kind }: Transition): boolean =>
      only === bin.seller.kind && roles.some((role: BinRole): boolean => who.includes(role)),
  );
}

export function actionsOpen(bin: Bin, actor: Actor): BinAction[] {
  return rowsFor(bin, actingRoles(bin, actor)).flatMap(({ from, action }: Transition) =>
    from.includes(bin.status) ? action : [],
  );
}

/** The role in which the actor takes an action. Someone who has none is refused, whatever the status. */
export function roleIn(bin: Bin, action: BinAction, actor: Actor): BinRole {
  const roles = rolesOf(bin, actor);
  const row = rowsFor(bin, roles).find((each: Transition): boolean => each.action === action);
  const role = roles.find((each: BinRole) => row?.who.includes(each));
  if (!role) throw refuse(roles.length === 0 ? 'notYours' : 'notYourStep');
  if (!actingRoles(bin, actor).includes(role)) throw refuse(action === 'receive' ? 'ownLoad' : 'ownSale');
  return role;
}

export function isDone(bin: Bin, action: BinAction, { actor }: BinContext): boolean {
  roleIn(bin, action, actor);
  return doneIn[action]?.includes(bin.status) ?? false;
}

/** A stale revision is named before a wrong status, since what changed is the better explanation. */
export function requireOpen<A extends BinAction>(
  bin: Bin,
  action: A,
  { actor, seenRevision = bin.revision }: BinContext,
): asserts bin is BinBefore<A> {
  roleIn(bin, action, actor);
  if (seenRevision !== bin.revision) throw refuse('staleRevision', { seenRevision, revision: bin.revision });
  if (!actionsOpen(bin, actor).includes(action)) throw refuse(refusalIn[bin.status]);
}
