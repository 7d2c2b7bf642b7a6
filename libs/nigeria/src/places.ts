/*!
 * LGA names and coordinates adapted from naija-data by Akanji Oluwaseun Gabriel
 * (github.com/asgatcreation/naija-data), CC BY 4.0. Coordinates originate in OCHA's Nigeria Subnational
 * Administrative Boundaries (OSGOF, eHealth Africa, UN Cartographic Section), CC BY 3.0 IGO. Changes: coordinates
 * cut to three decimals, some spellings changed, two points exchanged. Some spellings follow
 * nigerian-local-government-areas, (c) 2022 Osas Obazee, MIT.
 */
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { cleanText, foldText } from '@tunlo/units/text';
import rows from '../data/states-lgas.json' with { type: 'json' };
import type { Point } from './distance.ts';
import { nameKey } from './name-key.ts';
import { parseState, type State, states } from './states.ts';

/** Six LGA names occur in two states each, so a place is always the pair. */
export interface Place {
  state: State;
  lga: string;
}

interface Lga extends Point {
  name: string;
}

const lgasByState = new Map<string, readonly Lga[]>(rows.map((row) => [row.state, row.lgas]));

const lgaRows = (state: State): readonly Lga[] => lgasByState.get(state) ?? [];

/** Other spellings and former names, as they stand inside a key: `ogbomosho` mends both North and South. */
const respellings: readonly (readonly [RegExp, string])[] = [
  [/^(amac|abuja|municipal)$/, 'abujamunicipal'],
  [/^shomolu$/, 'somolu'],
  [/^shagamu$/, 'sagamu'],
  [/^ogbomosho/, 'ogbomoso'],
  [/^ilesha/, 'ilesa'],
  [/^oshogbo$/, 'osogbo'],
  [/^oturkpo$/, 'otukpo'],
  [/^pategi$/, 'patigi'],
  [/^nassarawa/, 'nasarawa'],
  [/^egbado/, 'yewa'],
  [/^(aiyekire|gbonyin)$/, 'aiyekiregbonyin'],
  [/^ifakoijaye$/, 'ifakoijaiye'],
  [/^(ph|portharcourtcity)$/, 'portharcourt'],
];

function lgaKey(text: string): string {
  const key = nameKey(text, ['lga', 'lg', 'local', 'government', 'govt', 'area', 'council']);
  return respellings.reduce((spelling, [other, ours]) => spelling.replace(other, ours), key);
}

const lgaByKey = new Map<string, Lga>(
  rows.flatMap((row) => row.lgas.map((lga) => [`${row.state}/${lgaKey(lga.name)}`, lga] as const)),
);

export function lgasOf(state: State): string[] {
  return lgaRows(state).map((lga) => lga.name);
}

/** Reads an LGA of a known state as people write it: `ikeja lga`, `Eti Osa`, `Shomolu`, `AMAC`. */
export function parseLga(state: State, text: string): Parsed<string> {
  const typed = cleanText(text);
  if (typed === '') return reject('nigeria.lgaRequired');
  const lga = lgaByKey.get(`${state}/${lgaKey(typed)}`);
  return lga ? accept(lga.name) : reject('nigeria.lgaUnknown', { state });
}

export function statesWithLga(text: string): State[] {
  return states.filter((state) => parseLga(state, text).ok);
}

export function parsePlace(typed: { state: string; lga: string }): Parsed<Place> {
  const state = parseState(typed.state);
  if (!state.ok) return state;
  const lga = parseLga(state.value, typed.lga);
  return lga.ok ? accept({ state: state.value, lga: lga.value }) : lga;
}

/** The middle of an LGA, or of a state's LGAs. It can lie 40 km from the main town, so call a distance from it approximate. */
export function centreOf({ state, lga }: { state: State; lga?: string | undefined }): Point {
  const points = lgaRows(state).filter((row) => lga === undefined || row.name === lga);
  if (points.length === 0) throw new Error(`${state} has no LGA named ${lga}`);
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { lat: mean('lat'), lng: mean('lng') };
}

/** The LGA of this state that a street address names. Of several, the last, since a street may bear another's name. */
export function lgaNamedIn(state: State, address: string): string | undefined {
  const spaced = (text: string): string =>
    ` ${foldText(text)
      .replace(/[^a-z0-9]+/g, ' ')
      .trim()} `;
  const words = spaced(address);
  const endOf = (lga: string): number => words.lastIndexOf(spaced(lga)) + spaced(lga).length;
  return lgasOf(state)
    .filter((lga) => words.includes(spaced(lga)))
    .sort((a, b) => endOf(b) - endOf(a) || b.length - a.length)[0];
}

/** A box around the country: enough to catch swapped axes and a phone that thinks it is abroad. */
export function isInNigeria({ lat, lng }: Point): boolean {
  return lat >= 4 && lat <= 14 && lng >= 2.6 && lng <= 14.7;
}
