import { TRPCClientError } from '@trpc/client';
import type { Phrase } from '@tunlo/units/phrase';
import type { TFunction } from 'i18next';

/** What the server said about a call that failed. */
export interface ErrorResponse {
  status: number;
  refusal: Phrase | null;
  /** Messages by field, in the reader's language. */
  fields: Record<string, string[]> | null;
}

const statusMessages = { 403: 'error.forbidden', 404: 'error.notFound', 500: 'error.server' } as const;

/** Nothing, when the call got no response or the error is not a call's. */
export function errorResponseOf(error: unknown): ErrorResponse | undefined {
  if (!(error instanceof TRPCClientError)) return undefined;
  // A proxy's error page has a status and no body of ours.
  const raw = error.meta?.response;
  const status = error.data?.httpStatus ?? (raw instanceof Response && !raw.ok && raw.status);
  if (!status) return undefined;
  return { status, refusal: error.data?.refusal ?? null, fields: error.data?.fields ?? null };
}

/** The call may or may not have been carried out, and trying later may work. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof TRPCClientError)) return false;
  const response = errorResponseOf(error);
  return !response || response.status > 500;
}

/** The messages to show for any error: one, or one for each problem with a field. */
export function describeError(
  error: unknown,
  t: TFunction<'common'>,
  online: boolean = navigator.onLine,
): string[] {
  if (!(error instanceof Error)) return [t('error.unknown')];
  const response = errorResponseOf(error);
  if (response?.fields) {
    return Object.entries(response.fields).flatMap(([field, messages]) =>
      messages.map((message) => t('error.field', { field, message })),
    );
  }
  if (response?.refusal) return [error.message];
  if (response)
    return [t(statusMessages[response.status as keyof typeof statusMessages] ?? 'error.unexpected')];
  if (!online) return [t('error.offline')];
  return [isOutage(error) ? t('error.noResponse') : t('error.other', { message: error.message })];
}
