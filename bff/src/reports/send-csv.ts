import type { FastifyReply } from 'fastify';
import { csvLines, csvPages, type Table } from './csv.ts';
import { INCOMPLETE, sendFile } from './send-file.ts';

export function sendCsv<Row>(reply: FastifyReply, name: string, table: Table<Row>): Promise<void> {
  return sendFile(reply, {
    fileName: `${name}.csv`,
    mediaType: 'text/csv',
    pages: csvPages(table),
    warning: csvLines([[INCOMPLETE]]),
  });
}
