import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { addDays, lagosDay } from '@tunlo/units/time';
import type { Market } from '../support/market.ts';
import {
  enrol,
  newAccountNumber,
  newPhone,
  newRegistration,
  type Person,
  signIn,
} from '../support/people.ts';
import { type Json, type RestClient, restClient, tokenOf } from '../support/rest-client.ts';
import { authenticator } from '../support/second-factor.ts';
import { expect, test } from './support/fixtures.ts';
import { readSms } from './support/walk-in.ts';

type Call = (status: number, request: string, user?: { token: string }, body?: unknown) => Promise<Json>;

/** Has people of its own, so that it runs whatever became of the others. */
type Story = (tools: { market: Market; rest: RestClient; expectOk: Call }) => Promise<void>;

function tell(story: Story, market: Market, rest: RestClient): Promise<void> {
  const expectOk: Call = async (status, request, user, body) => {
    const reply = await rest.call(request, { token: user?.token, body });
    expect(reply.status, `${request}: ${JSON.stringify(reply.body)}`).toBe(status);
    return reply.body;
  };
  return story({ market, rest, expectOk });
}

const withToken = <T extends Person>(person: T) => ({ ...person, token: tokenOf(person) });

async function logIn<T extends { email: string }>(expectOk: Call, user: T, password: string) {
  const { access, refresh } = await expectOk(200, 'POST /login', undefined, {
    username: ` ${user.email.toUpperCase()} `,
    password,
  });
  return { ...user, password, token: access, refresh };
}

async function register(expectOk: Call) {
  const { firstName, lastName, phone, ...same } = newRegistration({
    firstName: 'Ọláyẹmí',
    state: 'lagos state',
  });
  const body = {
    ...same,
    first_name: firstName,
    last_name: lastName,
    phone_number: phone,
    country: 'Nigeria',
  };
  const profile = await expectOk(201, 'POST /register', undefined, body);
  expect(profile).toMatchObject({
    name: 'Ọláyẹmí Okafor',
    state: 'Lagos',
    phone_number: `+234${phone.slice(1)}`,
    user_type: 'normal',
  });
  return logIn(expectOk, profile, same.password);
}

const stories: Record<string, Story> = {
  async 'a seller joins by phone, and needs a password to be an agent'({ market, expectOk }) {
    const phone_number = newPhone();
    const codeTo = (purpose: string) =>
      readSms(market, phone_number, new RegExp(`(\\d{6}) is your Tunlo code to ${purpose}`));
    await expectOk(200, 'POST /login/code', undefined, { phone_number });
    const given = { phone_number, code: await codeTo('log in') };
    await expectOk(400, 'POST /login/phone', undefined, given);
    await expectOk(401, 'POST /login/phone', undefined, { ...given, code: '12345' });
    const named = { ...given, first_name: 'Ada', last_name: 'Eze' };
    const { access: token, username } = await expectOk(200, 'POST /login/phone', undefined, named);
    await expectOk(401, 'POST /login/phone', undefined, named);
    const profile = await expectOk(200, `GET /profile/${username}`, { token });
    expect(profile).toMatchObject({ name: 'Ada Eze', email: '', gender: '', state: '', address: '' });

    await expectOk(200, 'POST /stand-in-code', { token });
    const password = 'a good password';
    const change = { old_password: await codeTo('change'), password, new_password: password };
    await expectOk(200, 'POST /change_password', { token }, change);
    const person = await signIn(market.url, phone_number, password);
    await enrol(await market.operator(), { ...person, email: `${username}@example.com` });

    await expectOk(200, 'POST /login/code', undefined, { phone_number });
    await expect.poll(() => codeTo('log in')).not.toBe(given.code);
    await expectOk(401, 'POST /login/phone', undefined, given);
    await expectOk(403, 'POST /login/phone', undefined, { phone_number, code: await codeTo('log in') });
  },

  async 'two people register, and one becomes an agent'({ market, expectOk }) {
    const [seller, agent] = await Promise.all([register(expectOk), register(expectOk)]);

    const phone = newPhone();
    await expectOk(200, 'POST /send-confirmation-code', agent, { phoneNumber: phone });
    await expect.poll(() => market.sandbox.messages(phone)).toHaveLength(1);
    const [confirmationCode] = /\b\d{6}\b/.exec((await market.sandbox.messages(phone))[0]?.text ?? '') ?? [];
    const details = {
      verificationMethod: 'NIN',
      verificationNumber: '12345678901',
      state: 'Oyo',
      streetAddress: '3 Mill Lane',
      email: agent.email,
      workingHours: {
        Monday: { status: 'custom', open: '08:00', close: '17:00' },
        Sunday: { status: 'closed', open: '', close: '' },
      },
    };
    const registration = {
      ...details,
      user: agent.id,
      local_goverment_area: 'surulere',
      phone_number: phone,
      confirmationCode,
      rating: 5,
      location: '',
    };
    expect(await expectOk(201, 'POST /agent/register', agent, registration)).toMatchObject({
      id: agent.id,
      rating: 0,
    });
    await expectOk(200, 'PUT /update-agent', agent, {
      ...details,
      lga: 'Surulere',
      phoneNumber: phone,
      streetAddress: '5 Mill Lane',
    });

    const record = await expectOk(200, 'GET /agent-profile', agent);
    expect(record).toMatchObject({
      street_address: '5 Mill Lane',
      working_hours: { Monday: { start: '08:00', end: '17:00' } },
    });
    expect(await expectOk(200, `GET /agent/${agent.id}`, seller)).toEqual(record);
    expect(await expectOk(200, 'GET /agents?state=Oyo&lga=Surulere', seller)).toContainEqual(record);
    expect(await expectOk(200, 'GET /agents?state=Lagos&lga=Surulere', seller)).not.toContainEqual(record);
    expect(await expectOk(200, `GET /profile/${agent.username}`, agent)).toMatchObject({
      user_type: 'agent',
    });
  },

  async 'anyone reads the products, a page at a time, and an operator changes them'({
    market,
    rest,
    expectOk,
  }) {
    const operator = { token: tokenOf(await market.operator()) };
    const word = newRegistration().username;
    const fields = {
      name: `Bottle caps ${word}`,
      category: 'Raw Material',
      price: '₦1,250',
      exemptions: ['Wet loads'],
    };
    const { id: product } = await expectOk(201, 'POST /products', operator, fields);
    const inHausa = (method: string, body?: object) =>
      rest.call(`${method} /products/${product}`, { ...operator, language: 'ha', body });
    const translated = { name: 'Murfi', exemptions: ['Mai ruwa'] };
    await inHausa('PUT', translated);
    const { body: read } = await inHausa('GET');
    expect((await inHausa('PUT', { ...read, price: 8000 })).body).toEqual({
      ...read,
      ...translated,
      price: '8000.00',
    });
    expect(await expectOk(200, `GET /products/${product}`)).toMatchObject({ ...fields, price: '8000.00' });
    expect(await expectOk(200, `GET /products?search=${word}&category=raw+materials`)).toMatchObject([
      { id: product },
    ]);

    await expectOk(200, `PUT /products/${product}`, operator, {
      state_prices: [{ state: 'kano state', price: '8,100' }],
    });
    expect(await expectOk(200, `GET /products?search=${word}&state=KANO`)).toMatchObject([
      { price: '8100.00', state_prices: [{ state: 'Kano', price: '8100.00' }] },
    ]);

    const first = await rest.call('GET /products?limit=2');
    const [, next = ''] = /^<(.*)>; rel="next"$/.exec(first.headers.get('link') ?? '') ?? [];
    expect([...first.body, ...(await (await fetch(next)).json())]).toEqual(
      await expectOk(200, 'GET /products?limit=4'),
    );

    await expectOk(200, `PUT /products/${product}`, operator, { retired: true });
    expect(await expectOk(200, `GET /products?search=${word}`)).toEqual([]);
    const put = (body: object) => expectOk(200, `PUT /products/${product}`, operator, body);
    expect(await put({ storage_rate: '₦50' })).toMatchObject({ storage_rate: '50.00', state_prices: [{}] });
    expect(await put({ storage_rate: null, state_prices: [] })).toMatchObject({
      storage_rate: null,
      state_prices: [],
    });
  },

  async 'the seller saves accounts and fills the bin'({ market, expectOk }) {
    const seller = withToken(await market.newUser());
    const idOf = async (name: string) => (await market.product(name)).id;
    const [pet, cans, product] = await Promise.all(['PET', 'Aluminium', 'Copper'].map(idOf));
    const account = (account_number: string) => ({
      account_name: 'Ada Okafor',
      account_number,
      bank_name: 'GTBank',
    });
    expect(await expectOk(200, 'GET /banks')).toContainEqual({
      name: 'Sandbox Microfinance Bank',
      code: '89999',
    });
    const accounts = `/${seller.id}/bank_account`;
    expect(await expectOk(201, `POST ${accounts}`, seller, account(newAccountNumber()))).toMatchObject({
      state: 'preferred',
    });
    const spare = await expectOk(
      201,
      `POST ${accounts}/`,
      seller,
      new URLSearchParams(account(newAccountNumber())),
    );
    await expectOk(204, `DELETE ${accounts}/${spare.id}/`, seller);
    expect(await expectOk(200, `GET ${accounts}`, seller)).toHaveLength(1);

    expect(await expectOk(201, `POST /cart/${seller.id}/add/`, seller, { product: pet })).toMatchObject({
      quantity: 1,
      price: '250.00',
    });
    await expectOk(201, `POST /${seller.id}/bin`, seller, { product: cans, quantity: '2,5' });
    await expectOk(204, `DELETE /${seller.id}/bin/${cans}`, seller);
    await expectOk(201, `POST /${seller.id}/bin`, seller, { product: cans, quantity: 3 });
    await expectOk(201, `POST /${seller.id}/bin`, seller, { product, quantity: '.125kg' });
    await expectOk(200, `PUT /cart/${seller.id}/item/${pet}/`, seller, { quantity: 10 });

    const items = await expectOk(200, 'GET /item', seller);
    expect(items.map((item: Json) => item.quantity)).toEqual([10, 3, 0.125]);
    expect(await expectOk(200, `GET /cart/${seller.id}/`, seller)).toEqual(items);
    expect(await expectOk(200, `GET /${seller.id}/bin`, seller)).toEqual(items);
  },

  async 'the agent weighs the bin, and the seller sells the revision that they saw'({ market, expectOk }) {
    const [seller, agent] = (await Promise.all([market.newSeller(), market.newAgent()])).map(withToken);
    const [pet, cans] = [(await market.product('PET')).id, (await market.product('Aluminium')).id];
    await market.fillBin(seller, { PET: 10, Aluminium: 3, Copper: 0.125 });
    const submit = `POST /${seller.id}/bin/agent/${agent.id}/`;
    const { id: binId } = await expectOk(
      201,
      submit,
      seller,
      new URLSearchParams('validated=false&items=1&items=2'),
    );
    await expectOk(204, `DELETE /bin/agent/${agent.id}/validation/${binId}/`, seller);
    expect(await expectOk(200, `GET /bin/agent/${agent.id}`, agent)).toEqual([]);
    await expectOk(201, submit, seller);

    const step = `PUT /${seller.id}/bin/agent/${agent.id}/validation/${binId}/`;
    expect(
      await expectOk(204, `DELETE /cart/${seller.id}/item/${cans}/`, agent, { reason: 'Wet' }),
    ).toBeNull();
    await expectOk(409, step, seller, { validated: true, sold: true });
    const seen = await expectOk(200, step, agent, { validated: true, sold: false });
    await expectOk(200, `PUT /${seller.id}/bin/${pet}`, agent, { quantity: 7 });
    await expectOk(200, step, agent, { validated: 'true' });
    await expectOk(409, `PUT /cart/${binId}/`, seller, { sold: true, revision: seen.revision });

    const [{ revision }] = await expectOk(200, `GET /bin/agent/${agent.id}`, seller);
    const sold = await expectOk(200, `PUT /cart/${binId}/`, seller, { sold: true, revision });
    expect(sold).toMatchObject({
      sold: true,
      total_price: '2750.00',
      base_profit: '142.50',
      payment: 'transfer',
      delivered: false,
    });
    expect(await expectOk(200, step, seller, { sold: true, revision })).toMatchObject({
      id: binId,
      revision: sold.revision,
    });
    expect(await expectOk(200, 'GET /item', seller)).toEqual([]);
  },

  async 'the sale is paid, delivered and received'({ market, expectOk }) {
    const operator = { token: tokenOf(await market.operator()) };
    const [seller, agent] = (await Promise.all([market.newSeller(), market.newUser()])).map(withToken);
    await enrol(await market.operator(), agent);
    const { id: binId } = await market.sale(seller, agent, { lines: { PET: 7, Copper: 0.125 } });
    const history = `/history/agents/${agent.id}/validation_history`;
    await expect
      .poll(() => expectOk(200, `GET /history/user/${seller.id}`, seller))
      .toMatchObject([{ seller_payment: true }]);
    expect(
      await expectOk(200, `POST /history/user/${seller.id}`, seller, { total_price: '9999999' }),
    ).toMatchObject({ total_price: '2750.00' });
    expect(await expectOk(200, `POST ${history}`, agent)).toMatchObject({ id: binId });
    expect(
      await expectOk(200, `PUT ${history}`, agent, { validated_bin_id: binId, delivered: true }),
    ).toMatchObject({ delivered: true, pickup: false });

    await expectOk(201, `POST /${agent.id}/bank_account`, agent, {
      account_name: 'Musa',
      account_number: newAccountNumber(),
      bank_name: '057',
    });
    expect(await expectOk(200, `POST /bins/${binId}/receive`, operator)).toMatchObject({ pickup: true });
    await expect
      .poll(() => expectOk(200, `GET /0/bin/agent/${agent.id}/validation/0/`, agent))
      .toMatchObject([{ agent_payment: true }]);
  },

  async 'someone sets up a second factor, logs in with it and ends their first sign-in'({ expectOk }) {
    const user = await register(expectOk);
    const { username, password } = user;
    const nextCode = authenticator((await expectOk(200, 'POST /second-factor', user, { password })).secret);
    await expectOk(200, 'POST /second-factor/confirm', user, { code: nextCode() });
    expect(await expectOk(401, 'POST /login', undefined, { username, password })).toMatchObject({
      second_factor: true,
    });
    const { access: token } = await expectOk(200, 'POST /login', undefined, {
      username,
      password,
      code: nextCode(),
    });

    const [, { id }] = await expectOk(200, 'GET /sign-ins', { token });
    await expectOk(204, 'POST /sign-ins/end', { token }, { password, id });
    await expectOk(401, 'GET /item', user);
    expect(await expectOk(200, 'GET /sign-ins', { token })).toMatchObject([{ current: true }]);
  },

  async "a receipt past a clerk's bound waits for an operator"({ market, expectOk }) {
    const [seller, agent, clerk] = await Promise.all([
      market.newSeller(),
      market.newAgent(),
      market.newStaff('clerk', { boundKobo: 1000_00 }),
    ]);
    const operator = withToken(await market.operator());
    const { id: binId } = await market.sale(seller, agent, { cash: true });
    await expectOk(200, `POST /bins/${binId}/receive`, withToken(clerk));
    const waiting = async () =>
      (await expectOk(200, 'GET /approvals', operator)).filter(({ asked_by }: Json) => asked_by === clerk.id);
    await expect.poll(waiting).toMatchObject([{ action: 'receipt', amount: '1700.00' }]);
    const [{ id }] = await waiting();
    await expectOk(400, `POST /approvals/${id}`, operator, { approve: true });
    await expectOk(200, `POST /approvals/${id}`, operator, { approve: true, reason: 'Weighed again' });
    await expectOk(409, `POST /approvals/${id}`, operator, { approve: false, reason: 'Second thoughts' });
    expect(await waiting()).toEqual([]);
  },

  async 'a logout, a new password and a reset each end a sign-in'({ market, expectOk }) {
    const [first, agent] = await Promise.all([register(expectOk), register(expectOk)]);
    expect(await expectOk(200, 'POST /token/refresh', undefined, { refresh: agent.refresh })).toHaveProperty(
      'access',
    );
    await expectOk(204, 'POST /logout', undefined, { refresh: agent.refresh });
    await expectOk(401, 'POST /token/refresh', undefined, { refresh: agent.refresh });
    await expectOk(401, 'GET /item', agent);

    const change = {
      username: first.username,
      old_password: first.password,
      password: ' second pass ',
      new_password: ' second pass ',
    };
    await expectOk(200, 'POST /change_password', first, change);
    await expectOk(401, 'GET /item', first);
    const seller = await logIn(expectOk, first, ' second pass ');

    await expectOk(200, 'POST /password-reset/', undefined, { email: seller.email });
    const link = async () =>
      (await market.sandbox.messages(seller.email))
        .map(({ text }) => /uidb64=(\S+)&token=(\S+)/.exec(text))
        .find(Boolean);
    await expect.poll(link).toHaveLength(3);
    const [, uidb64, token] = (await link()) ?? [];
    await expectOk(200, `POST /password-reset-confirm/${uidb64}/${token}/`, undefined, {
      new_password: 'third password',
    });
    await expectOk(400, `POST /password-reset-confirm/${uidb64}/${token}/`, undefined, {
      new_password: 'fourth password',
    });
    await expectOk(401, 'GET /item', seller);
    await logIn(expectOk, seller, 'third password');
  },

  async 'an agent collects, at a time that the seller accepts'({ market, expectOk }) {
    const [seller, agent] = await Promise.all([
      market.newSeller().then(withToken),
      market.newAgent({ state: 'Taraba', lga: 'Jalingo' }).then(withToken),
    ]);
    const terms = (minimum_kg: string, lgas = ['jalingo']) => ({ collects: { minimum_kg, lgas } });
    await expectOk(400, 'PUT /update-agent', agent, terms('20', ['Ikeja']));
    expect(await expectOk(200, 'PUT /update-agent', agent, terms('20kg'))).toMatchObject({
      collects: { minimum_kg: 20, lgas: ['Jalingo'] },
    });
    const date = addDays(lagosDay(new Date().toISOString()), 2);
    const collection = { address: '4 Oba Close', lga: 'Jalingo', date, window: 'morning' };
    const submit = `POST /${seller.id}/bin/agent/${agent.id}/`;
    await market.fillBin(seller, { PET: 19 });
    await expectOk(409, submit, seller, { collection });
    await market.fillBin(seller, { PET: 20 });
    await expectOk(409, submit, seller, { collection: { ...collection, lga: 'Zing' } });
    const { id } = await expectOk(201, submit, seller, { collection });
    await expectOk(201, submit, seller, ['a list', 'is ignored']);

    const move = `PUT /bins/${id}/collection`;
    expect(await expectOk(400, move, agent, { status: 'offered', date })).toHaveProperty('window');
    await expectOk(200, move, agent, { status: 'offered', date, window: 'afternoon' });
    await expectOk(409, move, agent, { status: 'accepted' });
    await expectOk(200, move, seller, { status: 'accepted' });
    await expectOk(403, `GET /collections?date=${date}`, seller);
    expect(await expectOk(200, 'GET /collections', agent)).toEqual([]);
    expect(await expectOk(200, `GET /collections?date=${date}`, agent)).toMatchObject([
      { id, collection: { ...collection, window: 'afternoon', status: 'accepted' } },
    ]);
    expect(await expectOk(200, 'PUT /update-agent', agent, { collects: null })).toMatchObject({
      collects: null,
    });
  },

  async 'a walk-in is paid by transfer, once under one Idempotency-Key'({ market, rest, expectOk }) {
    const [agent, pet] = await Promise.all([market.newAgent().then(withToken), market.product('PET')]);
    const account = { bank_name: 'GTBank', account_number: newAccountNumber() };
    const body = { items: [{ product: pet.id, quantity: '8,2' }], phone_number: newPhone(), ...account };
    const weigh = (more = {}) =>
      rest.call('POST /walk-ins', { token: agent.token, key: 'one', body: { ...body, ...more } });
    expect((await weigh({ account_number: agent.accountNumber })).body).toHaveProperty('account_number');
    expect((await weigh({ phone_number: null })).body).toHaveProperty('phone_number');
    expect((await weigh({ items: [{ product: pet.id, quantity: 40_000 }] })).status).toBe(409);
    const [first, twin] = await Promise.all([weigh(), weigh()]);
    expect([first.status, twin.body.id]).toEqual([201, first.body.id]);

    const sell = `POST /walk-ins/${first.body.id}/sell`;
    await expectOk(409, sell, agent, {});
    const code = await readSms(market, body.phone_number, /agent code (\d{6})/);
    for (const _ of [1, 2])
      expect(await expectOk(200, sell, agent, { code })).toMatchObject({ sold: true, payment: 'transfer' });
    expect(await weigh()).toMatchObject({ status: 201, body: first.body });
    expect((await weigh({ phone_number: newPhone() })).status).toBe(409);
    await expect
      .poll(() => market.sandbox.transfersTo(account.account_number))
      .toMatchObject([{ amount: 2050_00 }]);
  },

  async 'stock is sold on, paid for and credited'({ market, rest, expectOk }) {
    const [seller, agent, clerk, pet, operator] = await Promise.all([
      market.newSeller(),
      market.newAgent(),
      market.newStaff('clerk', { boundKobo: 0 }).then(withToken),
      market.product('PET'),
      market.operator().then(withToken),
    ]);
    const { id: binId } = await market.sale(seller, agent, { cash: true });
    await operator.api.operator.sales.receive.mutate({ binIds: [binId] });
    const named = { name: 'Alkem Fibres', address: 'Apapa', phone_number: '0803 555 0101' };
    expect(await expectOk(400, 'POST /buyers', operator, { ...named, email: 'no' })).toHaveProperty('email');
    const buyer = await expectOk(201, 'POST /buyers', operator, named);
    expect(await expectOk(200, 'GET /buyers', clerk)).toContainEqual({
      ...buyer,
      phone_number: '+2348035550101',
    });

    const item = { product: pet.id, quantity: '2,5kg', price: '₦400' };
    const body = { depot: FIRST_DEPOT_ID, buyer: buyer.id, items: [item] };
    const send = () => rest.call('POST /dispatches', { token: operator.token, key: buyer.id, body });
    await expect
      .poll(send)
      .toMatchObject({ status: 201, body: { net: '1000.00', items: [{ quantity: 2.5 }] } });
    const { id, total } = (await send()).body;
    await expectOk(409, 'POST /dispatches', operator, { ...body, items: [{ ...item, quantity: 900_000 }] });
    const asked = await expectOk(202, 'POST /dispatches', clerk, body);
    await expectOk(200, `POST /approvals/${asked.id}`, operator, { approve: false, reason: 'Not agreed' });
    const listed = await expectOk(200, 'GET /dispatches', clerk);
    expect(listed.filter((dispatch: Json) => dispatch.buyer === buyer.id)).toMatchObject([{ id }]);

    const pay = `POST /dispatches/${id}/payments`;
    const payment = { amount: Number(total) - 20, withheld: '20', reference: 'TRF 1' };
    await expectOk(409, pay, operator, { ...payment, amount: total });
    expect(await expectOk(400, pay, operator, { ...payment, amount: 1, withheld: 51 })).toHaveProperty(
      'withheld',
    );
    expect(await expectOk(201, pay, operator, payment)).toMatchObject({ outstanding: '0.00' });
    await expectOk(409, `POST /dispatches/${id}/credit-notes`, operator, { amount: 1000.01, reason: 'Wet' });
    await expectOk(201, `POST /dispatches/${id}/credit-notes`, operator, { amount: 1000, reason: 'Wet' });
    expect(await expectOk(200, `GET /dispatches/${id}`, clerk)).toMatchObject({
      outstanding: '0.00',
      overpaid: total,
    });
  },

  // Other tests read the demo's business, so this story changes nothing.
  async "the business's details are cleaned, kept, or refused by field"({ market, expectOk }) {
    const operator = withToken(await market.operator());
    const put = (status: number, body: object) => expectOk(status, 'PUT /business', operator, body);
    const business = { name: 'Sample Recyclers Ltd', registration_number: 'RC 0000000' };
    expect(await put(200, { name: ' Sample  Recyclers Ltd ' })).toMatchObject(business);
    expect(await put(400, { name: 'Other', vat_percent: 7.555 })).toHaveProperty('vat_percent');
    expect(await put(400, { tax_id: '1'.repeat(41) })).toEqual({ tax_id: ['Use at most 40 characters.'] });
    expect(await expectOk(200, 'GET /business', operator)).toMatchObject(business);
  },

  async "a business's name is in its profile and its bins"({ market, expectOk }) {
    const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
    const profile = () => expectOk(200, `GET /profile/${seller.username}`, withToken(seller));
    expect(await profile()).not.toHaveProperty('business_name');
    await seller.api.account.updateProfile.mutate({ businessName: 'Eze Plastics Ltd' });
    expect(await profile()).toMatchObject({ business_name: 'Eze Plastics Ltd' });
    await market.sale(seller, agent);
    await expect
      .poll(() => expectOk(200, `GET /history/user/${seller.id}`, withToken(seller)))
      .toMatchObject([{ seller: { business_name: 'Eze Plastics Ltd' } }]);
  },

  async 'a dispute is opened once, and decided once'({ market, expectOk }) {
    const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
    const [own, operator] = [withToken(seller), withToken(await market.operator())];
    const { id: bin } = await market.sale(seller, agent);
    const [report, body] = [`POST /bins/${bin}/disputes`, { kind: 'not_paid', text: 'Nothing came' }];
    expect(await expectOk(400, report, own, { ...body, kind: 'rude' })).toHaveProperty('kind');
    await expectOk(409, report, withToken(agent), body);
    const dispute = await expectOk(201, report, own, body);
    expect(await expectOk(201, report, own, body)).toMatchObject({ id: dispute.id, bin, status: 'open' });
    expect(await expectOk(200, 'GET /disputes', withToken(agent))).toEqual([dispute]);
    expect(await expectOk(200, 'GET /disputes', operator)).toContainEqual(dispute);

    const [resolve, reason] = [`POST /disputes/${dispute.id}/resolve`, 'The bank confirms it'];
    await expectOk(409, resolve, operator, { outcome: 'upheld', reason, pay_seller: '₦2,500' });
    for (const _ of [1, 2])
      expect(await expectOk(200, resolve, operator, { outcome: 'rejected', reason })).toMatchObject({
        status: 'rejected',
      });
    await expectOk(409, resolve, operator, { outcome: 'upheld', reason });
  },

  async 'a top-up is booked once, and the books balance'({ market, rest, expectOk }) {
    const operator = withToken(await market.operator());
    const body = { amount: '₦1,250.50', reference: `NIP-${newAccountNumber()}` };
    const book = () => rest.call('POST /top-ups', { token: operator.token, key: body.reference, body });
    const [first, twin] = await Promise.all([book(), book()]);
    expect([first, twin]).toMatchObject([{ status: 201, body: { amount: '1250.50' } }, { body: first.body }]);
    await expectOk(409, 'POST /top-ups', operator, body);
    expect(await expectOk(400, 'POST /top-ups', operator, { ...body, amount: 0 })).toHaveProperty('amount');
    expect(await expectOk(200, 'GET /top-ups', operator)).toContainEqual(first.body);

    const books = await expectOk(200, 'GET /books', operator);
    const kobo = (name: string) => Number(books[name].replace('.', ''));
    expect(kobo('assets')).toBe(kobo('liabilities') + kobo('equity'));
    expect(kobo('profit')).toBe(kobo('revenue') - kobo('cost_of_goods') - kobo('expenses'));
    expect(await expectOk(200, 'GET /books?to=2001-01-31', operator)).toMatchObject({ assets: '0.00' });
    await expectOk(400, 'GET /books?from=2027-02-01&to=2027-01-31', operator);
    await expectOk(400, 'GET /books?to=2027-02-30', operator);
  },

  async 'goods are received into a depot, counted, moved and traced'({ market, rest, expectOk }) {
    const [seller, agent, pet, operator] = await Promise.all([
      market.newSeller(),
      market.newAgent(),
      market.product('PET'),
      market.operator().then(withToken),
    ]);
    const { token } = operator;
    const body = { name: `<b>Dala</b> ${agent.username}`, state: 'kano', address: '1 Depot Road' };
    const add = () => rest.call('POST /depots', { token, key: agent.id, body });
    const [{ body: depot }, twin] = await Promise.all([add(), add()]);
    expect(twin).toMatchObject({ status: 201, body: { id: depot.id, state: 'Kano' } });
    expect(await expectOk(400, 'POST /depots', operator, { ...body, state: 'Paris' })).toHaveProperty(
      'state',
    );
    expect(await expectOk(200, 'GET /depots', operator)).toContainEqual(depot);

    const bin = await market.sale(seller, agent, { cash: true, until: 'delivered' });
    await expectOk(404, `POST /bins/${bin.id}/receive`, operator, { depot: 'nowhere' });
    await expectOk(200, `POST /bins/${bin.id}/receive`, operator, { depot: depot.id });
    const at = `/depots/${depot.id}`;
    const stock = () => expectOk(200, `GET ${at}/stock`, operator);
    await expect
      .poll(stock)
      .toEqual([{ product: pet.id, name: 'PET bottles', quantity: 10, value: '2500.00' }]);
    const items = (quantity: unknown) => [{ product: pet.id, quantity }];
    expect(await expectOk(400, `POST ${at}/counts`, operator, { items: items(9) })).toHaveProperty('reason');
    await expectOk(201, `POST ${at}/counts`, operator, { items: items('9,5 kg'), reason: 'Dried' });
    await expectOk(409, `POST ${at}/moves`, operator, { to: FIRST_DEPOT_ID, items: items(10) });
    await expectOk(201, `POST ${at}/moves`, operator, { to: FIRST_DEPOT_ID, items: items(1.5) });
    expect(await stock()).toMatchObject([{ quantity: 8, value: '2000.00' }]);

    const buyer = await expectOk(201, 'POST /buyers', operator, { name: agent.username, address: 'Apapa' });
    const order = { depot: depot.id, buyer: buyer.id, items: [{ product: pet.id, quantity: 6, price: 400 }] };
    const { trace_url } = await expectOk(201, 'POST /dispatches', operator, order);
    const page = await (await fetch(trace_url)).text();
    expect(page).toMatch(/PET bottles: 6\skg.*allocation by mass/s);
    for (const secret of ['₦', '<b>', seller.username, seller.id, bin.id]) expect(page).not.toContain(secret);
    expect((await fetch(`${trace_url}0`)).status).toBe(404);
    const headers = { authorization: `Bearer ${token}` };
    const csv = await fetch(`${market.url}/reports/mass-balance.csv?depot=${depot.id}`, { headers });
    expect(await csv.text()).toContain(',0,0.00,10,2500.00,6,1500.00,-1.5,-375.00,-0.5,-125.00,2,500.00,');

    const close = () => operator.api.operator.stock.setClosed.mutate({ depotId: depot.id, closed: true });
    await expect(close()).rejects.toMatchObject({ data: { httpStatus: 409 } });
    await expectOk(201, `POST ${at}/counts`, operator, { items: items(0), reason: 'Shut' });
    await close();
    expect(await expectOk(200, 'GET /depots', operator)).toContainEqual({ ...depot, closed: true });
    const late = await market.sale(seller, agent, { cash: true, until: 'delivered' });
    await expectOk(409, `POST /bins/${late.id}/receive`, operator, { depot: depot.id });
  },
};

for (const [title, story] of Object.entries(stories)) {
  test(title, async ({ market }) => tell(story, market, await restClient(market.url)));
}

test('between them the stories make every call in the document', async ({ market }) => {
  const rest = await restClient(market.url);
  for (const story of Object.values(stories)) await tell(story, market, rest);
  expect([...rest.succeeded].sort()).toEqual(rest.operations.map(({ name }) => name).sort());
  expect(rest.operations).toHaveLength(75);
});
