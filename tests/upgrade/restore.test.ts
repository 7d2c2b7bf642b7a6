import { readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { binStatuses } from '@tunlo/contracts/cart/statuses';
import { dueStatuses } from '@tunlo/contracts/settlement/events';
import { expect, onTestFinished, test } from 'vitest';
import { CHECKOUT } from '../browser/support/stack.ts';
import { apiClient } from '../support/api-client.ts';
import { signIn } from '../support/people.ts';
import { cutOverAndAudit, rememberLedger } from './books.ts';
import { corrected } from './corrections.ts';
import {
  clearTheWay,
  everyBin,
  everyDue,
  freeStuckDues,
  receiveEveryBin,
  untilEveryDueIsPaid,
} from './finish.ts';
import { BACKUP, FORMATS, readFixture, SANDBOX } from './fixture.ts';
import { NEWER, plantNewerFields } from './newer-fields.ts';
import { AMPLE_FLOAT_KOBO, callSandbox } from './provider.ts';
import { answerTo } from './reads.ts';
import { damageAndRepublish } from './republish.ts';
import { startStack } from './stack.ts';
import { expectOpeningStock, ledgerRows } from './stock.ts';

const statusesIn = (rows) => new Set(rows.map(({ status }) => status));

/** The clock is set to the moment of the backup, so that nothing in it has expired, whatever today's date. */
async function restore(folder, { testKeys, takenAt }) {
  const stack = await startStack(CHECKOUT, testKeys);
  onTestFinished(stack.stop);
  await cp(join(folder, SANDBOX), stack.sandboxFolder, { recursive: true });
  await stack.tunlo('restore', join(folder, BACKUP));
  stack.setClock(takenAt);
  return stack;
}

/** Each person is still signed in, by the cookies that the earlier release gave them. A name ends with the port. */
function clientsOf(url, people) {
  const onThisPort = ([name, token]) => [name.replace(/\d+$/, new URL(url).port), token];
  const clientOf = ({ cookies }) => apiClient(url, new Map(Object.entries(cookies).map(onThisPort)));
  return new Map(Object.entries(people).map(([name, person]) => [name, clientOf(person)]));
}

test.for(readdirSync(FORMATS))(
  'a backup of format %s reads as it did, and its sales can be finished',
  async (format) => {
    const folder = join(FORMATS, format);
    const { manifest, answers } = await readFixture(folder);
    const stack = await restore(folder, manifest);
    const expectNewerFields = await plantNewerFields(stack);
    const expectSameLedger = await rememberLedger(stack);
    const oldLedger = await ledgerRows(stack);
    await stack.startServices();
    const clients = clientsOf(stack.url, manifest.people);
    const apis = new Map(
      Object.entries(manifest.people).map(([name, { id }]) => [id, clients.get(name).api]),
    );
    const restored = {
      operator: clients.get('operator').api.operator,
      apiOf: (userId) => apis.get(userId),
      userIds: [...apis.keys()],
      walkInCodes: manifest.walkInCodes,
    };

    // Polled, since the events that the backup had yet to publish are on their way. A release may add fields.
    for (const { answer, ...read } of answers) {
      await expect
        .poll(async () => ({ answer: await answerTo(stack.url, clients.get(read.as), read) }), {
          message: JSON.stringify(read),
        })
        .toMatchObject({ answer: corrected(answer, read) });
    }
    const [bins, dues] = [await everyBin(restored), await everyDue(restored)];
    expect(JSON.stringify([bins, dues])).not.toContain(NEWER);
    expect(statusesIn(bins)).toEqual(new Set(binStatuses));
    expect(statusesIn(dues)).toEqual(new Set(dueStatuses));
    const { id, password } = manifest.people.operator;
    expect(await signIn(stack.url, 'operator', password)).toMatchObject({ id });

    await expectOpeningStock(stack, restored.operator, oldLedger);

    await damageAndRepublish(stack);

    await callSandbox(stack, 'PUT /float', { balance: AMPLE_FLOAT_KOBO });
    await clearTheWay(restored);
    await freeStuckDues(restored);
    await receiveEveryBin(restored);
    await untilEveryDueIsPaid(restored);

    const cancelled = new Set(dues.filter(({ status }) => status === 'cancelled').map(({ binId }) => binId));
    const payable = bins.filter((bin) => bin.status !== 'voided' && !cancelled.has(bin.id));
    const paid = { status: 'received', sale: { sellerPaid: true, agentPaid: true } };
    await expect
      .poll(async () => Object.fromEntries((await everyBin(restored)).map((bin) => [bin.id, bin])))
      .toMatchObject(Object.fromEntries(payable.map((bin) => [bin.id, paid])));
    expect(await stack.tunlo('reconcile', '--full', '--grace', '0s')).toMatch(
      new RegExp(`^Checked ${bins.length} sales and \\d+ transfers: no differences`),
    );
    expect(await stack.tunlo('parked')).toBe('No event is parked.\n');
    await expectNewerFields();
    await cutOverAndAudit(stack, clients.get('operator'));
    await expectSameLedger();
  },
);
