/** Only `mend` fails the command. A `warning` is a choice to confirm, or something that could not be seen. */
export type Finding = { subject: string; verdict: 'ok' | 'warning' | 'mend'; text: string };

/** What to say if it holds, and what is wrong and how to mend it if it does not. */
type Texts = { ok: string } & ({ mend: string } | { warning: string });

export function judge(subject: string, holds: boolean, texts: Texts): Finding {
  if (holds) return { subject, verdict: 'ok', text: texts.ok };
  return 'mend' in texts ? mend(subject, texts.mend) : warning(subject, texts.warning);
}

export const mend = (subject: string, text: string): Finding => ({ subject, verdict: 'mend', text });

export const warning = (subject: string, text: string): Finding => ({ subject, verdict: 'warning', text });

export const listed = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names);
