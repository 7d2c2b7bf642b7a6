import { appRouter } from '@tunlo/bff/router';
import sharp from 'sharp';
import { cookieHeader } from '../support/api-client.ts';
import type { Market } from '../support/market.ts';
import { newPhone, type Person, signIn } from '../support/people.ts';
import { tokenOf } from '../support/rest-client.ts';
import { dial, ussdForm } from '../support/ussd.ts';
import { expect, test } from './support/fixtures.ts';

// Every procedure must stand in one of these lists, so a new one fails here until someone has thought about it.

const open = [
  ...[
    'inbox.contactDetails',
    'inbox.stoppedChannels',
    'session.current',
    'session.login',
    'session.sendLoginCode',
    'session.loginByPhone',
    'session.logout',
    'catalogue.list',
    'catalogue.recentPrices',
    'receipts.check',
    'receipts.business',
  ],
  ...[
    'account.register',
    'account.sendResetLink',
    'account.sendResetCode',
    'account.resetPasswordByLink',
    'account.resetPasswordByCode',
  ],
];

/** These take an id of something that belongs to a seller or an agent. */
const onSomeonesThing = [
  ...['bin.get', 'bin.setLine', 'bin.removeLine', 'bin.clear', 'bin.submit', 'bin.withdraw', 'bin.sell'],
  ...[
    'buying.get',
    'buying.weigh',
    'buying.addLine',
    'buying.rejectLine',
    'buying.regradeLine',
    'buying.validate',
    'buying.confirmCash',
  ],
  ...['buying.offerCash', 'buying.decline', 'buying.deliver', 'agents.rate', 'inbox.chat', 'inbox.sendChat'],
  ...['walkIn.resendCode', 'walkIn.sell', 'walkIn.discard', 'receipts.get'],
  ...['loads.waybill', 'loads.note'],
  ...['bin.repeatLast', 'collections.arrange'],
  ...['ofSale', 'open', 'answerCash', 'get', 'write', 'addPhoto', 'photo'].map((name) => `disputes.${name}`),
  ...['payment.preferAccount', 'payment.deleteAccount', 'payment.redirectDue'],
];

/** These can only read or change what is the caller's, whatever ids they are sent. */
const onOnesOwn = [
  ...[
    'account.profile',
    'account.updateProfile',
    'account.sendStandInCode',
    'walkIn.hasSalesToClaim',
    'walkIn.claimOwn',
    'account.sendPhoneCode',
    'account.provePhone',
    'account.changePassword',
    'account.security',
    'account.endSignIns',
    'account.startSecondFactor',
    'account.confirmSecondFactor',
  ],
  ...[
    'account.exportData',
    'account.erasureObstacles',
    'account.erase',
    'bin.mine',
    'bin.quote',
    'bin.history',
    'bin.earnings',
    'buying.pending',
    'buying.purchases',
  ],
  ...[
    'agents.mine',
    'agents.myStock',
    'agents.myRatings',
    'agents.setBuying',
    'agents.register',
    'agents.update',
  ],
  ...['agents.setCollects', 'collections.lastDoor', 'collections.rounds'],
  ...['buying.daySummary', 'loads.waybills', 'loads.notes', 'payment.myLimit'],
  ...['walkIn.weigh', 'walkIn.weighForTransfer', 'walkIn.regulars', 'walkIn.transferTerms', 'walkIn.claim'],
  ...['payment.accounts', 'payment.addAccount', 'payment.myDues', 'payment.myEarnings'],
  ...[
    'inbox.list',
    'inbox.unreadCount',
    'inbox.markRead',
    'inbox.watching',
    'inbox.preferences',
    'inbox.setPreference',
    'inbox.sendContactMessage',
  ],
];

/** What any signed-in user may know. */
const forAnyUser = [
  'agents.directory',
  'agents.get',
  'loads.depots',
  'payment.banks',
  'payment.lookUpAccount',
  'payment.transferMinimum',
  'payment.wouldHold',
  'walkIn.terms',
  'live.changes',
];

const [YES, no] = [true, false];
const lesserRoles = ['clerk', 'accountant', 'support'] as const;

/** Who besides an operator may call each of the console's procedures. One that is not here is for operators alone. */
// biome-ignore format: it reads as a table
const mayCall: Record<string, boolean[]> = {
  //                         clerk, accountant, support
  'people.names':               [YES, YES, YES],
  'business.get':               [YES, YES, YES],
  'sales.deliveries':           [YES, no , no ],
  'sales.findWaybill':          [YES, no , no ],
  'sales.receivable':           [YES, no , no ],
  'sales.receive':              [YES, no , no ],
  'sales.load':                 [YES, no , no ],
  'selling.buyers':             [YES, YES, no ],
  'selling.buyer':              [YES, YES, no ],
  'selling.debts':              [YES, YES, no ],
  'selling.dispatches':         [YES, YES, no ],
  'selling.openInvoices':       [YES, YES, no ],
  'selling.find':               [YES, YES, no ],
  'selling.waiting':            [YES, YES, no ],
  'selling.dispatch':           [YES, YES, no ],
  'selling.mailInvoice':        [YES, YES, no ],
  'selling.goods':              [YES, no , no ],
  'selling.quote':              [YES, no , no ],
  'selling.dispatchGoods':      [YES, no , no ],
  'selling.recordPayment':      [no , YES, no ],
  'stock.depots':               [YES, YES, no ],
  'stock.totals':               [YES, YES, no ],
  'stock.ofDepot':              [YES, YES, no ],
  'stock.movements':            [YES, YES, no ],
  'stock.massBalance':          [YES, YES, no ],
  'stock.trace':                [YES, YES, no ],
  'stock.tracedLoads':          [YES, YES, no ],
  'stock.count':                [YES, no , no ],
  'stock.move':                 [YES, no , no ],
  'sales.find':                 [no , YES, YES],
  'sales.get':                  [no , YES, YES],
  'money.moneyOfSale':          [no , YES, YES],
  'people.find':                [no , no , YES],
  'people.get':                 [no , no , YES],
  'agents.list':                [no , no , YES],
  'agents.get':                 [no , no , YES],
  'money.agentsMoney':          [no , no , YES],
  'disputes.queue':             [no , no , YES],
  'disputes.backlog':           [no , no , YES],
  'disputes.get':               [no , no , YES],
  'messages.list':              [no , no , YES],
  'messages.markHandled':       [no , no , YES],
  'messages.attention':         [no , no , YES],
  'money.overview':             [no , YES, no ],
  'money.position':             [no , YES, no ],
  'money.lastReconciliation':   [no , YES, no ],
  'messages.smsUsage':          [no , YES, no ],
  'books.profitAndLoss':        [no , YES, no ],
  'books.balanceSheet':         [no , YES, no ],
  'books.margins':              [no , YES, no ],
  'books.vat':                  [no , YES, no ],
  'books.entries':              [no , YES, no ],
  'books.months':               [no , YES, no ],
  'books.attention':            [no , YES, no ],
  'books.records':              [no , YES, no ],
  'books.recordMoneyIn':        [no , YES, no ],
  'books.float':                [no , YES, no ],
  'books.credits':              [no , YES, no ],
  'books.decideCredit':         [no , YES, no ],
};

/** The same, of the reports and of the REST API. */
// biome-ignore format: it reads as a table
const mayGet: Record<string, boolean[]> = {
  'api/business':                [YES, YES, YES],
  'api/buyers':                  [YES, YES, no ],
  'api/dispatches':              [YES, YES, no ],
  'api/books':                   [no , YES, no ],
  'api/top-ups':                 [no , YES, no ],
  'api/approvals':               [no , no , no ],
  'reports/sales.csv':           [no , YES, no ],
  'reports/ledger.csv':          [no , YES, no ],
  'reports/tonnage.csv':         [no , YES, no ],
  'reports/profit-and-loss.csv': [no , YES, no ],
  'reports/books.journal':       [no , YES, no ],
  'reports/price-list.csv':      [no , no , no ],
};

const procedures = Object.keys(appRouter._def.procedures);
const forStaff = procedures.filter((path) => path.startsWith('operator.'));

async function call(market: Market, person: Person | null, path: string, input?: object) {
  const headers = { 'content-type': 'application/json', cookie: cookieHeader(person?.cookies ?? new Map()) };
  const response = await fetch(`${market.url}/trpc/${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(input),
  });
  return { path, status: response.status, text: await response.text() };
}

test('every procedure is accounted for', () => {
  expect([...open, ...onSomeonesThing, ...onOnesOwn, ...forAnyUser, ...forStaff].sort()).toEqual(
    [...procedures].sort(),
  );
});

for (const [column, role] of lesserRoles.entries()) {
  test(`the role of ${role} opens what its column says, and nothing else`, async ({ market }) => {
    const [user, operator] = await Promise.all([market.newUser(), market.operator()]);
    await operator.api.operator.people.appoint.mutate({ userId: user.id, staff: role });
    const member = { ...user, ...(await signIn(market.url, user.username, user.password)) };
    const headers = { authorization: `Bearer ${tokenOf(member)}` };
    const opened: string[] = [];
    for (const path of forStaff) {
      const { status } = await call(market, member, path, {});
      if (status !== 403) opened.push(path.replace('operator.', ''));
    }
    for (const path of Object.keys(mayGet)) {
      const response = await fetch(`${market.url}/${path}`, { headers });
      await response.text();
      expect([200, 403], path).toContain(response.status);
      if (response.ok) opened.push(path);
    }
    const rows = Object.entries({ ...mayCall, ...mayGet });
    expect(opened.sort()).toEqual(rows.flatMap(([name, row]) => (row[column] ? name : [])).sort());
  });
}

test('a clerk may read a load, and may neither correct it or a payout nor approve anything', async ({
  market,
}) => {
  const [user, operator] = await Promise.all([market.newUser(), market.operator()]);
  await operator.api.operator.people.appoint.mutate({ userId: user.id, staff: 'clerk' });
  const clerk = await signIn(market.url, user.username, user.password);
  expect(await call(market, clerk, 'operator.sales.load', { id: user.id })).toMatchObject({ status: 200 });
  for (const name of [
    ...['sales.correctLoad', 'money.correctPayout', 'money.findPayouts', 'money.clearExposure'],
    ...['selling.cancelDispatch', 'stock.setClosed'],
    'disputes.discharge',
    ...['money.sharedAccounts', 'money.checkSharedAccount'],
    ...['books.entries', 'books.records', 'books.profitAndLoss', 'books.recordMoneyIn', 'books.closeMonth'],
    ...['approvals.waiting', 'approvals.decide', 'approvals.bound', 'approvals.setBound'],
  ]) {
    const path = `operator.${name}`;
    expect(await call(market, clerk, path, {})).toMatchObject({ path, status: 403 });
  }
});

test("a clerk opens no sale or receipt, and learns an agent's name but no seller's", async ({ market }) => {
  const [user, seller, agent, operator] = await Promise.all([
    market.newUser(),
    market.newSeller(),
    market.newAgent(),
    market.operator(),
  ]);
  await operator.api.operator.people.appoint.mutate({ userId: user.id, staff: 'clerk' });
  const clerk = await signIn(market.url, user.username, user.password);
  const { id: binId } = await market.sale(seller, agent, { until: 'delivered' });
  for (const path of ['operator.sales.get', 'bin.get', 'buying.get', 'receipts.get'])
    expect(await call(market, clerk, path, { binId })).toMatchObject({ path, status: 403 });
  const names = await clerk.api.operator.people.names.query({ userIds: [seller.id, agent.id, operator.id] });
  expect(names).toMatchObject([{ id: agent.id }]);
});

test('an agent loses the chat when the bin is taken back', async ({ market }) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const { id: binId, submission } = await market.sale(seller, agent, { until: 'submitted' });
  const chat = { submissionId: submission?.id };
  expect(await call(market, agent, 'inbox.chat', chat)).toMatchObject({ status: 200 });
  await seller.api.bin.withdraw.mutate({ binId });
  await expect.poll(() => call(market, agent, 'inbox.chat', chat)).toMatchObject({ status: 404 });
});

test("only the gateway's secret opens the USSD menu, and one number sees nothing of another's", async ({
  market,
}) => {
  const [agent, pet] = await Promise.all([market.newAgent(), market.product('PET')]);
  const [phone, weighed] = [newPhone(), [{ productId: pet.id, weightGrams: 4000 }]];
  await agent.api.walkIn.weigh.mutate({ phone, weighed, commandId: 'c1' });
  const guess = await fetch(`${market.url}/ussd/a-guess`, {
    method: 'POST',
    body: ussdForm(phone, 's1', '3'),
  });
  expect(guess.status).toBe(404);
  expect(await dial(market.url, phone)('3')).toContain('4 kg');
  expect(await dial(market.url, newPhone())('3')).toContain('No agent has weighed anything');
});

test('a stranger is refused by every procedure that is not open', async ({ market }) => {
  for (const path of procedures.filter((each) => !open.includes(each) && each !== 'live.changes')) {
    expect(await call(market, null, path, {})).toMatchObject({ path, status: 401 });
  }
  expect(await (await fetch(`${market.url}/trpc/live.changes`)).text()).toContain('UNAUTHORIZED');
});

test('another seller and another agent can neither read nor change a sale, an account or the console', async ({
  market,
}) => {
  const [seller, agent, ...intruders] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.newSeller(),
    market.newAgent(),
  ]);
  const [pet, copper] = await Promise.all([market.product('PET'), market.product('Copper')]);
  const sold = await market.sale(seller, agent, { lines: { PET: 0.2 } });
  const address = '7 Private Close';
  const { id: binId } = await market.bookCollection(seller, agent, address);
  const bin = await agent.api.buying.validate.mutate({ binId });
  await expect
    .poll(async () => (await seller.api.payment.myDues.query({})).items)
    .toMatchObject([{ status: 'waiting' }]);
  const [due] = (await seller.api.payment.myDues.query({})).items;
  const [account] = await seller.api.payment.accounts.query();
  const complaint = { kind: 'other', text: 'Hello' } as const;
  const dispute = await seller.api.disputes.open.mutate({ binId: sold.id, ...complaint });
  const photo = sharp({ create: { width: 8, height: 8, channels: 3, background: 'grey' } });
  const file = (await photo.jpeg().toBuffer()).toString('base64');
  const { notes } = await seller.api.disputes.addPhoto.mutate({ disputeId: dispute.id, file });
  const input = {
    ...{ ...complaint, disputeId: dispute.id, noteId: notes.at(-1)?.id, came: false, file },
    ...{
      id: sold.id,
      binId: bin.id,
      status: 'cancelled',
      binIds: [sold.id],
      submissionId: bin.submission?.id,
      accountId: account?.id,
      dueId: due?.id,
    },
    ...{ userId: seller.id, agentId: agent.id, productId: pet.id, toProductId: copper.id, weightGrams: 1000 },
    ...{ reason: 'Mine now', cashOffered: true, stars: 1, commandId: 'c1', text: 'Hello', code: '123456' },
  };
  const secrets = new RegExp(
    [seller.id, seller.email, seller.accountNumber, agent.accountNumber, bin.id, sold.id, address].join('|'),
  );
  expect(await call(market, agent, 'disputes.photo', input)).toMatchObject({ status: 200 });
  expect((await call(market, agent, 'collections.rounds')).text).toContain(address);
  expect((await call(market, seller, 'collections.lastDoor')).text).toContain(address);

  for (const intruder of intruders) {
    for (const path of onSomeonesThing) {
      const { status } = await call(
        market,
        intruder,
        path,
        path === 'agents.rate' ? { ...input, binId: sold.id } : input,
      );
      expect([403, 404], `${path} answered ${status}`).toContain(status);
    }
    for (const path of forStaff)
      expect(await call(market, intruder, path, input)).toMatchObject({ path, status: 403 });
    for (const path of onOnesOwn) {
      const replies = [await call(market, intruder, path, input), await call(market, intruder, path)];
      expect(replies.filter(({ status, text }) => status >= 500 || secrets.test(text))).toEqual([]);
    }
  }

  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'validated', revision: bin.revision });
  expect(await seller.api.bin.get.query({ binId: sold.id })).toMatchObject({ status: 'sold' });
  expect(await seller.api.payment.accounts.query()).toEqual([account]);
});
