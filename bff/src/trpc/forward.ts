import type { TRPCMutationProcedure, TRPCQueryProcedure } from '@trpc/server';
import type { Api, InputOf, OutputOf, Procedure } from '@tunlo/contracts/procedure';
import type { ServiceName } from '@tunlo/contracts/services';
import type { Calls } from '@tunlo/service-kit/client';
import { type Apis, apis } from '../services.ts';
import { publicProcedure, signedInProcedure } from './base.ts';
import type { Context } from './context.ts';

type Signature<P extends Procedure> = { input: InputOf<P>; output: OutputOf<P>; meta: object };

type Forwarded<P> =
  P extends Procedure<'query'>
    ? TRPCQueryProcedure<Signature<P>>
    : P extends Procedure<'mutation'>
      ? TRPCMutationProcedure<Signature<P>>
      : never;

/**
 * A service's procedure as the BFF's own, with the same input and reply. The service checks the input.
 * It has the contract's access too, unless `base` names a procedure with a stricter one or with middleware.
 */
export function forward<S extends ServiceName, Name extends keyof Apis[S] & string>(
  service: S,
  name: Name,
  base?: typeof publicProcedure | ReturnType<typeof signedInProcedure>,
): Forwarded<Apis[S][Name]> {
  const { kind, access } = apis[service][name] as Procedure;
  const admitting = base ?? (access === 'public' ? publicProcedure : signedInProcedure(access));
  const procedure = (admitting as typeof publicProcedure).input((raw: unknown): unknown => raw);
  function resolve({ ctx, input }: { ctx: Context; input: unknown }): Promise<unknown> | undefined {
    return (ctx.services[service] as unknown as Calls<Api>)[name]?.(input);
  }
  return (kind === 'query' ? procedure.query(resolve) : procedure.mutation(resolve)) as unknown as Forwarded<
    Apis[S][Name]
  >;
}
