import type { Shown } from '@tunlo/contracts/cart/ussd-api';
import { type Language, languageNames, languages } from '@tunlo/contracts/languages';
import { Refusal } from '@tunlo/contracts/refusal';
import { say } from '@tunlo/words/say';
import { ussdWords } from '@tunlo/words/ussd-words';
import { agents } from './agents.ts';
import { BACK, HOME, lastWords, MORE, pagesOf } from './layout.ts';
import { once } from './once.ts';
import { payments, problems } from './payments.ts';
import { prices } from './prices.ts';
import { sale } from './sale.ts';
import { type Answers, numbered, type Place, type Screen, type Visit } from './screen.ts';
import { StepFailed } from './step-failed.ts';

export type Reply = { text: string; ends: boolean; language: Language; shows?: Shown };

/** A page that the caller has been on, and to which Back leads. It is drawn only if a later key or the reply needs it. */
type Stop = { place: Place; screen(): Promise<Screen>; pages(): Promise<string[]>; page: number };

const chooseLanguage: Place = ({ t }) => ({
  title: t('home.language'),
  ...numbered(languages.map((speak: Language) => ({ label: languageNames[speak], move: { speak } }))),
});

const home: Place = ({ t }) => ({
  title: 'Tunlo',
  ...numbered([
    { label: t('home.prices'), move: { go: prices } },
    { label: t('home.agents'), move: { go: agents } },
    { label: t('home.sale'), move: { go: sale() } },
    { label: t('home.payments'), move: { go: payments } },
    { label: t('home.problem'), move: { go: problems } },
    { label: t('home.language'), move: { go: chooseLanguage } },
  ]),
});

function arriveAt(place: Place, visit: Visit): Stop {
  const screen = once(async () => place(visit));
  const pages = once(async () => pagesOf(await screen(), visit.t, place === home));
  return { place, screen, pages, page: 0 };
}

export function ending(sentence: string, language: Language): Reply {
  return { text: lastWords(sentence), ends: true, language };
}

export function unavailable(language: Language): Reply {
  return ending(ussdWords(language)('end.unavailable'), language);
}

function refused({ kind, reason }: Refusal, { t, language }: Visit): Reply {
  return ending(kind === 'forbidden' ? t('end.sellersOnly') : say(reason, language), language);
}

/**
 * Plays a call's keys from its start, and gives what the phone shows next. Only the last key can act: the call went on
 * after each earlier one, so that did nothing.
 */
export async function answer(keys: readonly string[], spoken: Language, ask: Answers): Promise<Reply> {
  let visit: Visit = { language: spoken, t: ussdWords(spoken), ask };
  let here = arriveAt(home, visit);
  let trail: Stop[] = [];

  function goTo(next: Stop): void {
    trail.push(here);
    here = next;
  }

  function startOver(language: Language): void {
    visit = { language, t: ussdWords(language), ask };
    here = arriveAt(home, visit);
    trail = [];
  }

  /** It gives a sentence if the key ends the call. */
  async function choose(key: string, isLast: boolean): Promise<string | null> {
    const move = here.place.always?.(key) ?? (await here.screen()).choose?.(key);
    if (!move) return null;
    if ('speak' in move) startOver(move.speak);
    else if ('go' in move) goTo(arriveAt(move.go, visit));
    else if (isLast) {
      const outcome = await move.act(visit);
      if (typeof outcome === 'string') return outcome;
      here = arriveAt(outcome, visit);
    }
    return null;
  }

  async function press(key: string, isLast: boolean): Promise<string | null> {
    if (key === HOME) startOver(visit.language);
    else if (key === BACK) here = trail.pop() ?? here;
    else if (key === MORE && here.page + 1 < (await here.pages()).length)
      goTo({ ...here, page: here.page + 1 });
    else return choose(key, isLast);
    return null;
  }

  try {
    for (const [index, key] of keys.entries()) {
      const sentence = await press(key, index === keys.length - 1);
      if (sentence) return ending(sentence, visit.language);
    }
    if (here.place.asReply) here = { ...arriveAt(here.place.asReply, visit), page: here.page };
    const [{ shows }, pages] = await Promise.all([here.screen(), here.pages()]);
    return { text: pages[here.page] ?? '', ends: false, language: visit.language, shows };
  } catch (error) {
    // A proof that is refused is a fault in the set-up, and nothing that a caller can mend.
    if (error instanceof Refusal && error.kind !== 'unauthenticated' && error.kind !== 'unavailable')
      return refused(error, visit);
    throw new StepFailed(visit.language, error);
  }
}
