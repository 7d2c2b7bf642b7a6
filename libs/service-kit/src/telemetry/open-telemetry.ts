import { type Context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { parseTraceParent } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { Refusal } from '@tunlo/contracts/refusal';
import * as z from 'zod';
import type { Stoppable } from '../process.ts';
import type { SpanRequest, Tracing } from './spans.ts';

const namesABin = z.union([
  z.object({ binId: z.string().max(100) }).transform(({ binId }): string => binId),
  z.object({ bin: z.object({ id: z.string() }) }).transform(({ bin }): string => bin.id),
]);

/** Each step of a sale is one trace. Searching for `tunlo.bin_id` finds them all. */
export function openTelemetry(name: string, endpoint: string): Tracing & Stoppable {
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': `tunlo-${name}` }),
    spanProcessors: [
      new BatchSpanProcessor(new OTLPTraceExporter({ url: `${endpoint}/v1/traces`, timeoutMillis: 3000 })),
    ],
  });
  const tracer = provider.getTracer('tunlo');
  const contexts = new AsyncLocalStorageContextManager();

  function parentOf({ traceparent }: SpanRequest): Context {
    const remote = typeof traceparent === 'string' ? parseTraceParent(traceparent) : null;
    return remote ? trace.setSpanContext(ROOT_CONTEXT, { ...remote, isRemote: true }) : contexts.active();
  }

  return {
    async inSpan<T>(request: SpanRequest, work: () => Promise<T>): Promise<T> {
      const parent = parentOf(request);
      const kind = request.kind === 'call' ? SpanKind.SERVER : SpanKind.CONSUMER;
      const attributes = { 'tunlo.bin_id': namesABin.safeParse(request.about).data };
      const span = tracer.startSpan(request.name, { kind, attributes }, parent);
      try {
        return await contexts.with(trace.setSpan(parent, span), work);
      } catch (error) {
        if (error instanceof Refusal) span.setAttribute('tunlo.refusal', error.code);
        else span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    },
    currentTrace(): string | undefined {
      const current = trace.getSpanContext(contexts.active());
      return current && `00-${current.traceId}-${current.spanId}-0${current.traceFlags}`;
    },
    stop: (): Promise<void> => provider.shutdown(),
  };
}
