import type * as z from 'zod';
import type { Access } from './access.ts';
import type { ServiceName } from './services.ts';

/** Carries a reply's type and nothing else: replies come from our own code, so they are not parsed. */
export type Returns<T> = { readonly type?: T };

export function returns<T>(): Returns<T> {
  return {};
}

type Signature<A extends Access, I extends z.ZodType, O> = {
  access: A;
  /** The reconciler's token opens it too. That names no user, so the handler must not ask for its caller. */
  forReconciler?: true;
  input: I;
  output: Returns<O>;
};

export type Procedure<
  K extends 'query' | 'mutation' = 'query' | 'mutation',
  A extends Access = Access,
  I extends z.ZodType = z.ZodType,
  O = unknown,
> = Signature<A, I, O> & {
  kind: K;
  /** Calling it twice does no more than calling it once, so a call whose reply was lost is sent again. */
  repeatable: boolean;
  /** How long a caller waits, where the usual deadline is too short. */
  deadlineMs?: number;
  /** A service whose projection the caller's next command may rest on. The reply waits briefly until it has the change. */
  seenBy?: ServiceName | readonly ServiceName[];
};

/** A service's procedures by name. */
export type Api = Record<string, Procedure>;

/** What a caller sends. */
export type InputOf<P extends Procedure> = z.input<P['input']>;
/** What the handler is given. */
export type ParsedInputOf<P extends Procedure> = z.output<P['input']>;
export type OutputOf<P extends Procedure> = P['output'] extends Returns<infer O> ? O : never;

export function query<A extends Access, I extends z.ZodType, O>(
  signature: Signature<A, I, O> & { deadlineMs?: number },
): Procedure<'query', A, I, O> {
  return { kind: 'query', repeatable: true, ...signature };
}

export function mutation<A extends Access, I extends z.ZodType, O>(
  signature: Signature<A, I, O> & Partial<Pick<Procedure, 'repeatable' | 'deadlineMs' | 'seenBy'>>,
): Procedure<'mutation', A, I, O> {
  return { kind: 'mutation', repeatable: false, ...signature };
}
