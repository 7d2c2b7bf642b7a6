import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { cleanText } from '@tunlo/units/text';
import { nameKey } from './name-key.ts';

/** The 36 states and the FCT. Kept apart from their LGAs so that a form which needs only these stays light. */
export const states = [
  'Abia',
  'Adamawa',
  'Akwa Ibom',
  'Anambra',
  'Bauchi',
  'Bayelsa',
  'Benue',
  'Borno',
  'Cross River',
  'Delta',
  'Ebonyi',
  'Edo',
  'Ekiti',
  'Enugu',
  'Federal Capital Territory',
  'Gombe',
  'Imo',
  'Jigawa',
  'Kaduna',
  'Kano',
  'Katsina',
  'Kebbi',
  'Kogi',
  'Kwara',
  'Lagos',
  'Nasarawa',
  'Niger',
  'Ogun',
  'Ondo',
  'Osun',
  'Oyo',
  'Plateau',
  'Rivers',
  'Sokoto',
  'Taraba',
  'Yobe',
  'Zamfara',
] as const;

export type State = (typeof states)[number];

const aliases: Record<string, State> = {
  Abuja: 'Federal Capital Territory',
  FCT: 'Federal Capital Territory',
  'Cross Rivers': 'Cross River',
  Nassarawa: 'Nasarawa',
};

const stateKey = (text: string): string => nameKey(text, ['state', 'nigeria']);

const stateByKey = new Map<string, State>([
  ...states.map((state) => [stateKey(state), state] as const),
  ...Object.entries(aliases).map(([alias, state]) => [stateKey(alias), state] as const),
]);

/** Reads a state as people write it: `lagos state`, `Akwa-Ibom`, `FCT, Abuja`. */
export function parseState(text: string): Parsed<State> {
  const typed = cleanText(text);
  if (typed === '') return reject('nigeria.stateRequired');
  const state = stateByKey.get(stateKey(typed)) ?? capitalNamedTwice(typed);
  return state ? accept(state) : reject('nigeria.stateUnknown');
}

function capitalNamedTwice(text: string): State | undefined {
  return /^(abuja|fct|federalcapitalterritory)+$/.test(stateKey(text))
    ? 'Federal Capital Territory'
    : undefined;
}
