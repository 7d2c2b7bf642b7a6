import type { Reading } from '../rig.ts';
import { percentile } from './figures.ts';

/** Too little to be worth a row of the profile. */
const LEAST_SHARE_OF_CPU = 0.02;

export type Run = { count: number; perSecond: number; restedPerSecond: number; cpuMs: [string, number][] };

/** `otherStackPercent` is how much of a core the stack that was waiting its turn used meanwhile. */
export type Round = { floor: Run; tunlo: Run; otherStackPercent: number };

type Load = { name: string; leavesMessages: boolean };

const shareOf = ({ floor, tunlo }: Round): number => tunlo.perSecond / floor.perSecond;

/** A shared machine's speed drifts, so the figures are those of the round whose ratio is in the middle. */
const middleOf = (ratios: readonly number[]): number => ratios.indexOf(percentile(ratios, 50));

const eachRound = (ratios: readonly number[]): Reading[] =>
  ratios.map((value, at) => ({ measure: `  in round ${at + 1}`, value, unit: '×' }));

function profileOf(label: string, { count, cpuMs }: Run): Reading[] {
  const totalMs = cpuMs.reduce((sum, [, ms]) => sum + ms, 0);
  return cpuMs
    .filter(([, ms]) => ms >= LEAST_SHARE_OF_CPU * totalMs)
    .sort(([, a], [, b]) => b - a)
    .map(([name, ms]) => ({ measure: `  ${label}, CPU of ${name}`, value: ms / count, unit: 'ms each' }));
}

function figuresOf({ name, leavesMessages }: Load, round: Round): Reading[] {
  const { floor, tunlo } = round;
  const rested = {
    measure: `${name}, until its messages are out too`,
    value: tunlo.restedPerSecond,
    unit: '/s',
  };
  return [
    { measure: `${name}, floor`, value: floor.perSecond, unit: '/s' },
    ...profileOf(`${name}, floor`, floor),
    { measure: name, value: tunlo.perSecond, unit: '/s' },
    ...(leavesMessages ? [rested] : []),
    ...profileOf(name, tunlo),
    { measure: `${name}, share of the floor`, value: shareOf(round), unit: '×' },
  ];
}

export function readingsOf(load: Load, rounds: readonly Round[]): Reading[] {
  const shares = rounds.map(shareOf);
  return [...figuresOf(load, rounds[middleOf(shares)] as Round), ...eachRound(shares)];
}

/** Both sides' figures are of the same round, so the ratio is their quotient. */
export function comparisonOf(
  load: Load,
  ours: readonly Round[],
  theirs: readonly Round[],
  commit: string,
): Reading[] {
  const ratios = ours.map(({ tunlo }, at) => tunlo.perSecond / (theirs[at] as Round).tunlo.perSecond);
  const middle = middleOf(ratios);
  const mostPercent = Math.max(...[...ours, ...theirs].map(({ otherStackPercent }) => otherStackPercent));
  return [
    ...figuresOf(load, ours[middle] as Round),
    ...figuresOf({ ...load, name: `${load.name} at ${commit}` }, theirs[middle] as Round),
    { measure: `${load.name}, ratio to ${commit}`, value: ratios[middle] as number, unit: '×' },
    ...eachRound(ratios),
    { measure: '  most CPU used by the waiting stack', value: mostPercent, unit: '% of a core' },
  ];
}
