import { parseState, type State } from '@tunlo/nigeria/states';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { nameKey } from '../name-key.ts';
import { quote } from './problem.ts';

const ABOUT_A_PRICE =
  /\b(prices?|rates?|costs?|list|new|revised|current|buying|unit|in|for|per|kg|kilo|naira|ngn|n)\b/g;
const GENERAL =
  /^(general|default|standard|base|national|nationwide|nigeria|(all)?(others?)?(states?)?|elsewhere|everywhere)$/;
const LONGEST_NAME_IN_WORDS = 3;

function stateNamed(text: string): State | undefined {
  const state = parseState(text);
  return state.ok ? state.value : undefined;
}

/** The state, if that is all that these words add to a price: `kano`, `price per kg in kano state`. */
export function stateHeaded(words: string): State | undefined {
  return stateNamed(words.replace(ABOUT_A_PRICE, ''));
}

/** Whether they add nothing to it, or only that it is for every state. */
export function headsGeneralPrice(words: string): boolean {
  return GENERAL.test(nameKey(words.replace(ABOUT_A_PRICE, '')));
}

export function mentionsState(words: string): boolean {
  const each = words.split(' ');
  return each.some((_, from: number) =>
    each
      .slice(from, from + LONGEST_NAME_IN_WORDS)
      .some((_word, more: number) => stateNamed(each.slice(from, from + more + 1).join(' '))),
  );
}

/** The states that a cell lists. There are none where it stands for the general price. */
export function readStates(cell: string): Parsed<State[]> {
  if (cell === '' || (/\p{L}/u.test(cell) && GENERAL.test(nameKey(cell)))) return accept([]);
  const named = cell
    .split(/[,;/&]|\band\b/i)
    .filter((part) => part.trim() !== '')
    .map(stateNamed);
  const whole = stateNamed(cell);
  if (whole) return accept([whole]);
  if (named.length > 0 && named.every((state) => state !== undefined)) return accept([...new Set(named)]);
  return reject('catalogue.row.unknownState', { state: quote(cell) });
}
