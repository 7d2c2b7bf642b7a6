import { type Phrase, phrase } from '@tunlo/units/phrase';

/** The reasons that an agent gives with one tap. Each is sent and stored as this text, so none may be reworded. */
const presets = {
  reject: { wet: 'Wet', dirty: 'Dirty', notBrought: 'Not brought' },
  regrade: { otherMaterial: 'Different material', mixed: 'Mixed', lowerGrade: 'Lower grade' },
  add: { broughtToo: 'Brought as well', sortedOut: 'Sorted out', sellerAsked: 'Seller asked' },
  decline: { noSpace: 'No space', sellerAbsent: 'Seller did not come', notTaken: 'I do not take this' },
};

export type ReasonKind = keyof typeof presets;

/** The text that is stored, with the phrase by which each reader sees it in their own language. */
type PresetReason = { stored: string; words: Phrase };

function listed(texts: Record<string, string>): PresetReason[] {
  return Object.entries(texts).map(([name, stored]) => ({ stored, words: phrase(`cart.reasons.${name}`) }));
}

export function presetsFor(kind: ReasonKind): PresetReason[] {
  return listed(presets[kind]);
}

export const presetReasons: PresetReason[] = Object.values(presets).flatMap(listed);
