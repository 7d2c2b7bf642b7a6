import { addDays, lagosDay } from '@tunlo/units/time';
import { enrol, newAccountNumber, newPhone, newRegistration } from '../../support/people.ts';
import { type Json, tokenOf } from '../../support/rest-client.ts';
import { expect } from '../support/fixtures.ts';
import { readSms } from '../support/walk-in.ts';
import { type Story, withToken } from './story.ts';

export const marketStories: Record<string, Story> = {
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
};
