import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { newAccountNumber } from '../../support/people.ts';
import type { Json } from '../../support/rest-client.ts';
import { expect } from '../support/fixtures.ts';
import { type Story, withToken } from './story.ts';

export const businessStories: Record<string, Story> = {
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
