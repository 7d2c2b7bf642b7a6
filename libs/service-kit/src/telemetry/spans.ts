/** `about` is the call's input or the event's data. Only the id of the bin in it is recorded. */
export type SpanRequest = { name: string; kind: 'call' | 'event'; traceparent?: unknown; about?: unknown };

export type Tracing = {
  inSpan<T>(request: SpanRequest, work: () => Promise<T>): Promise<T>;
  currentTrace(): string | undefined;
};

/** One for the process. It is null unless traces are wanted, and then tracing costs nothing. */
let tracing: Tracing | null = null;

export function useTracing(next: Tracing | null): void {
  tracing = next;
}

export function inSpan<T>(request: SpanRequest, work: () => Promise<T>): Promise<T> {
  return tracing ? tracing.inSpan(request, work) : work();
}

/** The W3C `traceparent` of the work under way, to send with a call or store with an event. */
export function currentTrace(): string | undefined {
  return tracing?.currentTrace();
}
