import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';

/** Each kind of refusal, with the HTTP status that tells it. */
export const refusalStatus = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  tooLarge: 413,
  tooMany: 429,
  unavailable: 503,
} as const;
export type RefusalKind = keyof typeof refusalStatus;

/** Problems by the dotted path of the field that has them. */
export type FieldProblems = Record<string, Phrase[]>;

export type RefusalBody = { kind: RefusalKind; reason: Phrase; fields: FieldProblems | null };

/** An expected "no", with a stable code. Any other error is a fault, and is logged as one. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly kind: RefusalKind;
  readonly reason: Phrase;
  readonly fields: FieldProblems | null;

  constructor({ kind, reason, fields }: RefusalBody, options?: ErrorOptions) {
    super(reason.code, options);
    this.kind = kind;
    this.reason = reason;
    this.fields = fields;
  }

  get code(): string {
    return this.reason.code;
  }

  /** The same refusal, to be shown beside one field of a form. */
  at(field: string): Refusal {
    return new Refusal({ kind: this.kind, reason: this.reason, fields: { [field]: [this.reason] } });
  }

  toJSON(): RefusalBody {
    return { kind: this.kind, reason: this.reason, fields: this.fields };
  }
}

export type Refuse<Name extends string> = (name: Name, params?: PhraseParams) => Refusal;

/** Names an owner's refusals. `throw refuse('gone')` is then worded by the phrase `<owner>.gone`. */
export function defineRefusals<Name extends string>(
  owner: string,
  kinds: Record<Name, RefusalKind>,
): Refuse<Name> {
  return (name: Name, params?: PhraseParams): Refusal =>
    new Refusal({ kind: kinds[name], reason: phrase(`${owner}.${name}`, params), fields: null });
}

export const refuseCommonly = defineRefusals('common', {
  malformed: 'invalid',
  signInRequired: 'unauthenticated',
  forbidden: 'forbidden',
  secondFactorRequired: 'forbidden',
  notFound: 'notFound',
  tooLarge: 'tooLarge',
  tooMany: 'tooMany',
  unavailable: 'unavailable',
});

/** Refuses a form. Its first problem stands for the whole. */
export function refuseFields(fields: FieldProblems): Refusal {
  const reason = Object.values(fields)[0]?.[0] ?? phrase('common.invalid');
  return new Refusal({ kind: 'invalid', reason, fields });
}

export function isRefusal(error: unknown, kind: RefusalKind): error is Refusal {
  return error instanceof Refusal && error.kind === kind;
}
