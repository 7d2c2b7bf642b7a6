import { newAccountNumber } from '../support/people.ts';
import { restClient, tokenOf } from '../support/rest-client.ts';
import { expect, test } from './support/fixtures.ts';

test('a bin takes a price that was changed, and refuses a product that was retired, the call before', async ({
  market,
}) => {
  const rest = await restClient(market.url);
  const [seller, operator] = await Promise.all([market.newUser(), market.operator()]);
  const change = (request: string, body: object) => rest.call(request, { token: tokenOf(operator), body });
  const fields = { name: `Corks ${seller.username}`, category: 'Raw Material', price: 100 };
  const product = (await change('POST /products', fields)).body.id;
  const add = () => rest.call(`POST /${seller.id}/bin`, { token: tokenOf(seller), body: { product } });

  for (const price of ['110.00', '120.00', '130.00']) {
    await change(`PUT /products/${product}`, { price });
    expect((await add()).body).toMatchObject({ price });
  }
  await rest.call(`DELETE /${seller.id}/bin/${product}`, { token: tokenOf(seller) });
  await change(`PUT /products/${product}`, { retired: true });
  expect((await add()).status).toBe(409);
});

test('a sale straight after an account is deleted is paid into the one that took its place', async ({
  market,
}) => {
  const rest = await restClient(market.url);
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  const call = (request: string, body?: object) => rest.call(request, { token: tokenOf(seller), body });
  const bin = await market.sale(seller, agent, { until: 'validated' });
  const accounts = `/${seller.id}/bank_account`;
  const [old] = (await call(`GET ${accounts}`)).body;
  const account_number = newAccountNumber();

  await call(`POST ${accounts}`, { account_name: 'Ada', account_number, bank_name: 'GTBank' });
  await call(`DELETE ${accounts}/${old.id}`);
  expect((await call(`PUT /cart/${bin.id}`, { sold: true })).status).toBe(200);
  await expect.poll(() => market.sandbox.transfersTo(account_number)).toHaveLength(1);
});
