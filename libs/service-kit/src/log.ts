import { type Logger, pino } from 'pino';

export type { Logger };

/** JSON lines on standard output. Requests are never logged whole, so no body or token can reach them. */
export function createLog(name: string, level: string): Logger {
  return pino({
    name,
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string): { level: string } => ({ level: label }) },
  });
}
