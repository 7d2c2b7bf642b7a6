import type { DialledAgents } from '@tunlo/contracts/agent/views';
import type {
  Acceptance,
  DialledSale,
  Offer,
  OfferPlace,
  ProblemKind,
  Shown,
} from '@tunlo/contracts/cart/ussd-api';
import type { Product } from '@tunlo/contracts/catalogue/product';
import type { Language } from '@tunlo/contracts/languages';
import type { Place as Area } from '@tunlo/nigeria/places';
import type { Parsed } from '@tunlo/units/parsed';
import type { UssdWords } from '@tunlo/words/ussd-words';

export type Agent = DialledAgents['items'][number];

/** All that the menu knows of the world. The last two act on the screen that the last key answered. */
export type Answers = {
  products(): Promise<Pick<Product, 'names' | 'category' | 'koboPerKg' | 'statePrices'>[]>;
  agents(area: Area): Promise<DialledAgents>;
  offers(): Promise<Offer[]>;
  /** The offers as they are now, with their holders. The one at `place` is noted as what the reply shows. */
  showOffer(place: OfferPlace): Promise<Offer[]>;
  sales(): Promise<DialledSale[]>;
  accept(choice: number): Promise<Acceptance>;
  report(binId: string, kind: ProblemKind): Promise<{ number: string }>;
};

export type Visit = { language: Language; t: UssdWords; ask: Answers };

/** Somewhere in the menu. */
export type Place = {
  (visit: Visit): Screen | Promise<Screen>;
  /** The keys that do the same whatever its screen shows, and so need no drawing of it. */
  always?(key: string): Move | undefined;
  /** Draws it for the phone, where that takes more than drawing it on the way. */
  asReply?: Place;
};

/** What a key does. An act ends the call with a sentence, or draws another screen in the place of its own. */
export type Move = { go: Place } | { speak: Language } | { act(visit: Visit): Promise<string | Place> };

export type Screen = {
  /** It heads every page. */
  title: string;
  lines: string[];
  /** Undefined for a wrong key. */
  choose?(key: string): Move | undefined;
  shows?: Shown;
};

export type Choice = { label: string; move: Move };

/** Choices keep their numbers from page to page, so a number that is known can be given at once. */
export function numbered(choices: readonly Choice[]): Required<Pick<Screen, 'lines' | 'choose'>> {
  return {
    lines: choices.map(({ label }: Choice, index: number): string => `${index + 1} ${label}`),
    choose: (key: string): Move | undefined =>
      /^\d+$/.test(key) ? choices[Number(key) - 1]?.move : undefined,
  };
}

/** Where a name that was typed leads, if it is one. */
export function named<Name>(name: Parsed<Name>, placeOf: (name: Name) => Place): Move | undefined {
  return name.ok ? { go: placeOf(name.value) } : undefined;
}
