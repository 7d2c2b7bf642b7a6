import { TRPCClientError } from '@trpc/client';

export function answered(
  httpStatus: number,
  { message = 'Text for developers', ...data }: Record<string, unknown> = {},
) {
  return TRPCClientError.from({ error: { code: -32600, message, data: { httpStatus, ...data } } });
}

export const unanswered = TRPCClientError.from(new TypeError('Failed to fetch'));
