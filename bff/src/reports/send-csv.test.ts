import { refuseCommonly } from '@tunlo/contracts/refusal';
import Fastify from 'fastify';
import { afterEach, expect, test } from 'vitest';
import { sendError } from '../http/errors.ts';
import type { Services } from '../services.ts';
import type { Table } from './csv.ts';
import { sendCsv } from './send-csv.ts';
import { INCOMPLETE } from './send-file.ts';
import { batchTable } from './tables.ts';

let app = Fastify();
afterEach(() => app.close());

async function download<Row>(table: Table<Row>) {
  app = Fastify({ forceCloseConnections: true }).setErrorHandler(sendError);
  app.get('/', (_request, reply) => sendCsv(reply, 'names', table));
  return fetch(await app.listen({ host: '127.0.0.1', port: 0 }));
}

function namesFrom(pageAt: (index: number) => string[], pageCount: number): Table<string> {
  return {
    columns: [{ header: 'Name', cell: (name) => name }],
    async read(cursor) {
      const index = Number(cursor);
      return { items: pageAt(index), nextCursor: index + 1 < pageCount ? String(index + 1) : null };
    },
  };
}

const textOf = async (response: Response) => Buffer.from(await response.arrayBuffer()).toString();

function down(): never {
  throw refuseCommonly('unavailable');
}

test('every page is written, after a byte-order mark and one header', async () => {
  const response = await download(namesFrom((index) => (index === 1 ? [] : [`Ọláyẹmí ${index}`]), 3));
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="names.csv"');
  expect(await textOf(response)).toBe('\ufeffName\r\nỌláyẹmí 0\r\nỌláyẹmí 2\r\n');
});

test('what people typed stays text, and stays in its cell', async () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '＝1', 'a;=1', 'a,"b"', 'a\n=1', '<b>x</b>'];
  const lines = (await textOf(await download(namesFrom(() => names, 1)))).split('\r\n').slice(1, -1);
  expect(lines).toEqual([
    ...["'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", "'＝1"],
    ...['"a;=1"', '"a,""b"""', '"a\n=1"', '<b>x</b>'],
  ]);
});

test('a failure before the first row is an error, not a file', async () => {
  const response = await download(namesFrom(down, 1));
  expect(response.status).toBe(503);
  expect(response.headers.get('content-disposition')).toBeNull();
});

test('a failure half way breaks the download, and the part that came says so', async () => {
  const response = await download(namesFrom((index) => (index === 0 ? ['Ada'] : down()), 2));
  let received = '';
  const sink = new WritableStream({
    write(chunk) {
      received += Buffer.from(chunk).toString();
    },
  });
  await expect(response.body?.pipeTo(sink)).rejects.toThrow('terminated');
  expect(received).toBe(`\ufeffName\r\nAda\r\n${INCOMPLETE}\r\n`);
});

test('pages are read only as fast as the client takes them, and not after it leaves', async () => {
  const pageCount = 1000;
  let read = 0;
  const table = namesFrom((index) => {
    read = index;
    return ['x'.repeat(200_000)];
  }, pageCount);
  await (await download(table)).body?.cancel();
  await expect
    .poll(() => new Promise((count) => app.server.getConnections((_error, open) => count(open))))
    .toBe(0);
  expect(read).toBeLessThan(pageCount / 2);
});

test.each([
  [true, 'r1,Ada,"=""0123456785""",GTBank,"=""058""",2870.00'],
  [false, 'r1,Ada,0123456785,GTBank,058,2870.00'],
])('a batch keeps leading zeros (spreadsheet: %s)', async (forSpreadsheet, line) => {
  const account = { accountName: 'Ada', accountNumber: '0123456785', bankName: 'GTBank', bankCode: '058' };
  const items = [{ ...account, reference: 'r1', amountKobo: 287_000 }];
  const services = { settlement: { takeBatchFile: async () => ({ items, nextCursor: null }) } };
  const response = await download(
    batchTable(async () => services as unknown as Services, 'b', forSpreadsheet),
  );
  expect((await textOf(response)).split('\r\n').slice(1)).toEqual([line, '']);
});
