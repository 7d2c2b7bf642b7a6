import type { Dispatcher } from 'undici';

export type Exchanged = { status: number; body: Buffer };

/** One request and its whole reply. undici's `request` would build a stream for each, at a tenth of a call's cost. */
export function exchange(dispatcher: Dispatcher, request: Dispatcher.DispatchOptions): Promise<Exchanged> {
  const chunks: Buffer[] = [];
  let status = 0;
  return new Promise((resolve, reject): void => {
    dispatcher.dispatch(request, {
      // undici knows this kind of handler by it.
      onRequestStart: (): void => undefined,
      onResponseStart(_controller: unknown, statusCode: number): void {
        status = statusCode;
      },
      onResponseData: (_controller: unknown, chunk: Buffer): void => void chunks.push(chunk),
      onResponseEnd: (): void => resolve({ status, body: Buffer.concat(chunks) }),
      onResponseError: (_controller: unknown, error: Error): void => reject(error),
    });
  });
}
