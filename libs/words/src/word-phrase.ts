import type { Phrase } from '@tunlo/units/phrase';

export const PHRASES_NAMESPACE = 'phrases';
/** The phrases that only staff read. */
export const STAFF_NAMESPACE = 'staff';
/** The wording of SMS and e-mail, which no screen shows. */
export const LETTERS_NAMESPACE = 'letters';

const NAMESPACES = [PHRASES_NAMESPACE, STAFF_NAMESPACE, LETTERS_NAMESPACE];

/** i18next's `t`, for keys that are known only at run time. */
export type Translate = (keys: string[], options: Record<string, unknown>) => string;

/** Words a phrase. Its params go in as `replace`, so that one named like an i18next option is still just text. */
export function wordPhrase(translate: Translate, { code, params = {} }: Phrase): string {
  const count = typeof params.count === 'number' ? { count: params.count } : {};
  return translate([code, 'common.unknown'], { ns: NAMESPACES, replace: params, ...count });
}
