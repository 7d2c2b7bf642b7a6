import { randomBytes } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { serviceNames } from '@tunlo/contracts/services';
import type {} from '@tunlo/testing/infrastructure';
import { Binary, Long, MongoClient } from 'mongodb';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { readArchive, writeArchive } from './archive.ts';
import { restore } from './restore.ts';
import { snapshot } from './snapshot.ts';

const client = new MongoClient(inject('infrastructure').mongodbUrl);
const newNamespace = () => `backup${randomBytes(4).toString('hex')}`;
const rows = (namespace, service, name) => client.db(`${namespace}_${service}`).collection(name);
const load = (namespace, file) => restore(client, namespace, readArchive(Readable.from([file])));

const source = newNamespace();
const awkward = {
  _id: 'awkward',
  name: 'Ọláyẹmí\u2028Adéṣínà\n',
  at: new Date('2026-12-31T23:30:00Z'),
  bytes: new Binary(randomBytes(64)),
  amountKobo: Long.fromString('9007199254740993'),
  share: 0.1,
};
let file: Buffer;

beforeAll(async () => {
  await Promise.all(
    serviceNames.map((name) => rows(source, name, 'meta').insertOne({ _id: 'schema', version: 1 })),
  );
  await rows(source, 'auth', 'users').insertOne(awkward);
  await rows(source, 'settlement', 'dues').insertOne({ _id: 'due', status: 'waiting' });

  async function* whileWorkGoesOn() {
    for await (const entry of snapshot(client, source)) {
      yield entry;
      await rows(source, 'settlement', 'dues').updateOne({}, { $set: { status: 'paid' } });
    }
  }
  const output = new PassThrough();
  [file] = await Promise.all([buffer(output), writeArchive(whileWorkGoesOn(), output)]);
});

afterAll(() => client.close());

test('a restore gives back each value exactly, as of the moment that the backup began, and only once', async () => {
  const target = newNamespace();
  expect(await load(target, file)).toBe(8);
  expect(await rows(target, 'auth', 'users').find().toArray()).toEqual([awkward]);
  expect(await rows(target, 'settlement', 'dues').findOne()).toMatchObject({ status: 'waiting' });
  await expect(load(target, file)).rejects.toThrow('is in use, so nothing was restored');
});

test('a backup that was cut short leaves a version that no service accepts, until a whole one is restored', async () => {
  const target = newNamespace();
  const short = gzipSync(
    gunzipSync(file)
      .toString()
      .replace(/\{"documents.*\n$/, ''),
  );
  await expect(load(target, short)).rejects.toThrow('it ends early');
  expect(await rows(target, 'auth', 'meta').findOne()).toMatchObject({ version: 999_999 });

  await load(target, file);
  expect(await rows(target, 'auth', 'meta').find().toArray()).toEqual([{ _id: 'schema', version: 1 }]);
  expect(await rows(target, 'auth', 'users').countDocuments()).toBe(1);
});

test.each([
  ['a price list', Buffer.from('Name,Price\n')],
  ['another archive', gzipSync('Name,Price\n')],
  ['an empty file', Buffer.alloc(0)],
])('%s is refused, and nothing is written', async (_what, other) => {
  const target = newNamespace();
  await expect(load(target, other)).rejects.toThrow('not a whole Tunlo backup');
  expect(await rows(target, 'auth', 'meta').countDocuments()).toBe(0);
});

test('the wrong namespace is not backed up as if it were empty', async () => {
  await expect(snapshot(client, newNamespace()).next()).rejects.toThrow(
    'Check MONGODB_URL and TUNLO_NAMESPACE',
  );
});
