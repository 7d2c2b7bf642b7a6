import { type TRPC_ERROR_CODE_KEY, TRPCError } from '@trpc/server';
import { Refusal, type RefusalKind } from '@tunlo/contracts/refusal';

const TRPC_CODES: Record<RefusalKind, TRPC_ERROR_CODE_KEY> = {
  invalid: 'BAD_REQUEST',
  unauthenticated: 'UNAUTHORIZED',
  forbidden: 'FORBIDDEN',
  notFound: 'NOT_FOUND',
  conflict: 'CONFLICT',
  tooLarge: 'PAYLOAD_TOO_LARGE',
  tooMany: 'TOO_MANY_REQUESTS',
  unavailable: 'SERVICE_UNAVAILABLE',
};

export function toTrpcError(refusal: Refusal): TRPCError {
  return new TRPCError({ code: TRPC_CODES[refusal.kind], message: refusal.code, cause: refusal });
}

export function refusalBehind(error: TRPCError): Refusal | null {
  return error.cause instanceof Refusal ? error.cause : null;
}
