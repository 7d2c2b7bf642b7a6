import type { Access } from '@tunlo/contracts/access';
import { type Days, inOrder, REVERSED } from '@tunlo/contracts/days';
import { day } from '@tunlo/contracts/fields';
import { languages } from '@tunlo/contracts/languages';
import { MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import { parseInput } from '@tunlo/contracts/problems';
import { admit } from '@tunlo/service-kit/http/authenticate';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Edge } from '../edge.ts';
import type { Services } from '../services.ts';
import { balanceSheetTable, marginsTable, profitAndLossTable, vatTable } from './books.ts';
import type { Table } from './csv.ts';
import { journalPages } from './journal.ts';
import { massBalanceTable } from './mass-balance.ts';
import { priceListTable } from './price-list.ts';
import { sendCsv } from './send-csv.ts';
import { sendDownloadError } from './send-error.ts';
import { INCOMPLETE, sendFile } from './send-file.ts';
import { statementTable } from './statement.ts';
import { batchTable, type Connect, ledgerTable, salesTable, tonnageTable } from './tables.ts';

const optionalDay = z
  .string()
  .optional()
  .transform((typed: string | undefined): string | undefined => typed?.trim() || undefined)
  .refine((typed) => typed === undefined || day.safeParse(typed).success, 'common.dayInvalid');

const days = z.object({ from: optionalDay, to: optionalDay }).refine(inOrder, REVERSED);

const statementQuery = z.object({ language: z.enum(languages).default('en') });

const depotQuery = z.object({ depot: z.string().optional() });

const batchPath = z.object({ batchId: z.uuid() });
const batchQuery = z.object({ for: z.enum(['spreadsheet', 'bank']).default('spreadsheet') });

/** Plain downloads, for a cookie or a bearer token. */
export async function reportRoutes(
  app: FastifyInstance,
  { signIns, clients, limitUser }: Edge,
): Promise<void> {
  app.setErrorHandler(sendDownloadError);

  function download(
    path: string,
    access: Access,
    send: (reply: FastifyReply, connect: Connect) => Promise<void>,
  ): void {
    app.get(
      `/reports/${path}`,
      { exposeHeadRoute: false },
      async (request: FastifyRequest, reply: FastifyReply) => {
        async function connect(): Promise<Services> {
          const signIn = await signIns.of(request, reply);
          admit(access, signIn?.caller ?? null);
          return clients.as({ token: signIn?.token, address: request.ip });
        }
        await limitUser((await signIns.of(request, reply))?.caller, reply);
        await connect();
        await send(reply, connect);
      },
    );
  }

  function report<Row>(
    name: string,
    access: Access,
    table: (connect: Connect, days: Days, query: unknown) => Table<Row>,
  ): void {
    download(`${name}.csv`, access, (reply: FastifyReply, connect: Connect): Promise<void> => {
      const { from, to } = parseInput(days, reply.request.query);
      const fileName = ['tunlo', name, from && `from-${from}`, to && `to-${to}`].filter(Boolean).join('-');
      return sendCsv(reply, fileName, table(connect, { from, to }, reply.request.query));
    });
  }

  report('sales', 'books', salesTable);
  report('ledger', 'books', ledgerTable);
  report('profit-and-loss', 'books', profitAndLossTable);
  report('balance-sheet', 'books', balanceSheetTable);
  report('margins', 'books', marginsTable);
  report('vat', 'books', vatTable);
  report('tonnage', 'books', tonnageTable);
  report('mass-balance', 'trade', (connect: Connect, period: Days, query: unknown) =>
    massBalanceTable(connect, period, parseInput(depotQuery, query).depot || undefined),
  );
  report('statement', 'user', (connect: Connect, period: Days, query: unknown) =>
    statementTable(connect, period, parseInput(statementQuery, query).language),
  );

  download(
    'price-list.csv',
    'operator',
    async (reply: FastifyReply, connect: Connect): Promise<void> =>
      sendCsv(reply, 'tunlo-price-list', await priceListTable(connect)),
  );

  download('books.journal', 'books', (reply: FastifyReply, connect: Connect): Promise<void> => {
    const request = { ...parseInput(days, reply.request.query), limit: MAX_PAGE_SIZE };
    return sendFile(reply, {
      fileName: 'tunlo-books.journal',
      mediaType: 'text/plain',
      pages: journalPages(async (cursor) =>
        (await connect()).settlement.ledgerReport({ ...request, cursor }),
      ),
      // It is no comment, so hledger refuses the file.
      warning: `\n${INCOMPLETE}\n`,
    });
  });

  download('batches/:batchId.csv', 'operator', (reply: FastifyReply, connect: Connect): Promise<void> => {
    const { batchId } = parseInput(batchPath, reply.request.params);
    const reader = parseInput(batchQuery, reply.request.query).for;
    return sendCsv(reply, `tunlo-batch-${batchId}`, batchTable(connect, batchId, reader === 'spreadsheet'));
  });
}
