import { SECOND_MS } from '@tunlo/units/time';
import { type Random, seededRandom } from '../random.ts';

export const providerFaults = ['down', 'lose-reply', 'reverse'] as const;

/** `target` is a name in the demo's `processes.json`. */
export type Fault = { target: string } & (
  | { kind: 'kill' | 'deleteStore' | 'poison' }
  | { kind: 'pause'; forMs: number }
  | { kind: 'losePrimary'; how: 'killed' | 'frozen' }
  | { kind: 'provider'; how: (typeof providerFaults)[number]; forMs: number }
);

/** Some sales are let go, and the fault strikes while most of them are still under way. */
export type Round = { fault: Fault; sales: number; strikeAfter: number };

/** A lease lasts 10 s, and so does NATS's wait for an acknowledgement. */
const PAST_LEASE_MS = 12 * SECOND_MS;
const NATS_OUTAGE: Fault = { kind: 'pause', target: 'nats', forMs: 60 * SECOND_MS };
const PROVIDER_FAULT_MS = 3 * SECOND_MS;

export const kill = (target: string): Fault => ({ kind: 'kill', target });
export const pause = (target: string): Fault => ({ kind: 'pause', target, forMs: PAST_LEASE_MS });
export const deleteStore: Fault = { kind: 'deleteStore', target: 'nats' };
export const poison: Fault = { kind: 'poison', target: 'nats' };

const primaryLosses: Fault[] = [
  { kind: 'losePrimary', target: 'mongodb', how: 'killed' },
  { kind: 'losePrimary', target: 'mongodb', how: 'frozen' },
];

export function provider(how: (typeof providerFaults)[number]): Fault {
  return { kind: 'provider', target: 'sandbox', how, forMs: PROVIDER_FAULT_MS };
}

export function nameOf(fault: Fault): string {
  switch (fault.kind) {
    case 'kill':
      return `kill -9 ${fault.target}`;
    case 'pause':
      return `${fault.target} frozen for ${fault.forMs / SECOND_MS} s`;
    case 'provider':
      return `provider: ${fault.how}`;
    case 'losePrimary':
      return `primary ${fault.how} until another is elected`;
    case 'deleteStore':
      return 'NATS store deleted';
    case 'poison':
      return 'poison event';
  }
}

/** One of each. Only a process with a second replica is paused, since only there can its lease pass to another. */
function everyShortFault(processes: readonly string[]): Fault[] {
  const withTwin = processes.filter((name) => processes.includes(`${name}-2`));
  return [
    ...processes.map(kill),
    ...withTwin.map(pause),
    // A demo with no MongoDB of its own is on the run's three nodes.
    ...(processes.includes('mongodb') ? [] : primaryLosses),
    ...providerFaults.map(provider),
    deleteStore,
    poison,
  ];
}

function dealt(deck: readonly Fault[], count: number, random: Random): Fault[] {
  const decks = Array.from({ length: Math.ceil(count / deck.length) }, () => random.shuffled(deck));
  return decks.flat().slice(0, count);
}

/** Every kind comes once before any comes twice. NATS's one long outage begins in the first half. */
export function chooseFaults(seed: number, count: number, processes: readonly string[]): Fault[] {
  const random = seededRandom(seed, 'faults');
  const short = dealt(everyShortFault(processes.toSorted()), count - 1, random);
  return short.toSpliced(random.between(0, Math.floor(short.length / 2)), 0, NATS_OUTAGE);
}

/** Only the faults whose names hold this text, in turn. */
export function onlyFaults(text: string, count: number, processes: readonly string[]): Fault[] {
  const every = [...everyShortFault(processes.toSorted()), NATS_OUTAGE];
  const named = every.filter((fault) => nameOf(fault).includes(text));
  if (named.length === 0) throw new Error(`--only must be part of one of: ${every.map(nameOf).join('; ')}`);
  return Array.from({ length: count }, () => named)
    .flat()
    .slice(0, count);
}

/** Spreads the sales evenly over the faults, so that none strikes an idle system however fast the machine is. */
export function planRounds(seed: number, faults: readonly Fault[], sales: number): Round[] {
  const random = seededRandom(seed, 'rounds');
  const salesBefore = (round: number): number => Math.floor((sales * round) / faults.length);
  return faults.map((fault, round) => {
    const share = salesBefore(round + 1) - salesBefore(round);
    return { fault, sales: share, strikeAfter: random.between(Math.min(1, share), Math.ceil(share / 2)) };
  });
}

/** Faults overlap, but not on one process. Without NATS no payout starts, so a provider's fault waits for it. */
export function canStrike(fault: Fault, underWay: readonly Fault[]): boolean {
  const needs = fault.kind === 'provider' ? [fault.target, 'nats'] : [fault.target];
  return underWay.every(({ target }) => !needs.includes(target));
}
