import { type AnyTRPCProcedure, initTRPC } from '@trpc/server';
import type { CreateFastifyContextOptions } from '@trpc/server/adapters/fastify';
import type { Caller } from '@tunlo/contracts/caller';
import { parseInput } from '@tunlo/contracts/problems';
import type { Api, OutputOf, ParsedInputOf, Procedure } from '@tunlo/contracts/procedure';
import { Refusal, refuseCommonly } from '@tunlo/contracts/refusal';
import type { FastifyInstance } from 'fastify';
import type { UntilSeenBy } from '../events/seen-by.ts';
import { isOutage } from '../store/errors.ts';
import { observe } from '../telemetry/observe.ts';
import { admit, bearerToken, type TokenVerifier } from './authenticate.ts';
import { trpcPlugin } from './trpc.ts';
import { refusalBehind, toTrpcError } from './trpc-errors.ts';
import { ADDRESS_HEADER } from './wire.ts';

/** `address` is the network address of the person calling, as the BFF saw it. */
export type CallContext<C = Caller> = { caller: C; address: string | null };

export type Handler<P extends Procedure> = (
  input: ParsedInputOf<P>,
  context: CallContext<P['access'] extends 'public' ? Caller | null : Caller>,
) => Promise<OutputOf<P>>;

export type Handlers<A extends Api> = { [Name in keyof A]: Handler<A[Name]> };

type Context = CallContext<Caller | null> & { traceparent: unknown; isReconciler: boolean };
type AnyHandler = (input: unknown, context: Context) => Promise<unknown>;

const t = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter: ({ shape, error }) => ({
    ...shape,
    data: { ...shape.data, refusal: refusalBehind(error)?.toJSON() ?? null },
  }),
});

function implement(
  name: string,
  contract: Procedure,
  handle: AnyHandler,
  untilSeenBy: UntilSeenBy,
): AnyTRPCProcedure {
  async function resolve({ input, ctx }: { input: unknown; ctx: Context }): Promise<unknown> {
    try {
      return await observe({ procedure: name, traceparent: ctx.traceparent, input }, async () => {
        if (!(contract.forReconciler && ctx.isReconciler)) admit(contract.access, ctx.caller);
        const answer = await handle(parseInput(contract.input, input), ctx);
        await Promise.all([contract.seenBy ?? []].flat().map(untilSeenBy));
        return answer;
      });
    } catch (error) {
      if (error instanceof Refusal) throw toTrpcError(error);
      throw isOutage(error) ? toTrpcError(refuseCommonly('unavailable')) : error;
    }
  }
  const procedure = t.procedure.input((raw: unknown): unknown => raw);
  return contract.kind === 'query' ? procedure.query(resolve) : procedure.mutation(resolve);
}

/** Serves a contract as a tRPC router. Access and input are checked here, before any handler runs. */
export async function serveApi<A extends Api>(
  app: FastifyInstance,
  verify: Record<'user' | 'reconciler', TokenVerifier>,
  api: A,
  handlers: Handlers<A>,
  untilSeenBy: UntilSeenBy,
): Promise<void> {
  const procedures = Object.entries(api).map(([name, contract]): [string, AnyTRPCProcedure] => [
    name,
    implement(name, contract, handlers[name] as AnyHandler, untilSeenBy),
  ]);
  await app.register(trpcPlugin, {
    router: t.router(Object.fromEntries(procedures)),
    maxBatchSize: 1,
    createContext({ req }: CreateFastifyContextOptions): Context {
      const token = bearerToken(req);
      const address = req.headers[ADDRESS_HEADER];
      const caller = token ? (verify.user(token)?.caller ?? null) : null;
      return {
        caller,
        isReconciler: !caller && token !== null && verify.reconciler(token) !== null,
        traceparent: req.headers.traceparent,
        address: typeof address === 'string' ? address : null,
      };
    },
  });
}
