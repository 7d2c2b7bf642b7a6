import { type DestinationStream, type Logger, pino, stdSerializers } from 'pino';

export type { Logger };

/** A library may hang anything on an error: the database's driver attaches the documents that it was writing. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { type, message, stack, code } = stdSerializers.err(error);
  return { type, message, stack, code };
}

/** JSON lines on standard output. Requests are never logged whole, so no body or token can reach them. */
export function createLog(name: string, level: string, destination?: DestinationStream): Logger {
  const options = {
    name,
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string): { level: string } => ({ level: label }) },
    serializers: { err: describeError },
  };
  return pino(options, destination);
}
