import type { Language } from '@tunlo/contracts/languages';

/** Carries a fault or an outage up to where it is counted and logged, with the language in which to end the call. */
export class StepFailed extends Error {
  override readonly name = 'StepFailed';
  readonly language: Language;

  constructor(language: Language, cause: unknown) {
    super('The caller could not be answered', { cause });
    this.language = language;
  }
}
