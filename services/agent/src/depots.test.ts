import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { DepotChanged } from '@tunlo/contracts/agent/events';
import { expect, test } from 'vitest';
import { newUser, operator, service, startAgentService } from './service.fixtures.ts';

startAgentService();

const refused = (name: string) => ({ code: `stock.${name}` });

test('the first depot is the default, a repeat adds none, a clerk belongs where they were put, and a closed one is not offered', async () => {
  const asOperator = service.as(operator);
  const add = (commandId: string, name: string) =>
    asOperator.addDepot({ commandId, name, state: 'kano state', address: ' 1  Depot Road' });
  const [first, again] = await Promise.all([add('one', 'Dala'), add('one', 'Dala')]);
  expect(first).toEqual({ id: FIRST_DEPOT_ID, name: 'Dala', state: 'Kano', address: '1 Depot Road' });
  expect(again).toEqual(first);
  await expect(add('two', 'DALA')).rejects.toMatchObject(refused('nameTaken'));
  const { id: depotId } = await add('two', 'Fagge');

  const [clerk, seller] = [await newUser('bola', 'clerk'), await newUser()];
  const namesFor = async () => (await service.as(clerk).depots()).map(({ name }) => name);
  expect(await namesFor()).toEqual(['Dala']);
  await asOperator.setDepotClerk({ depotId, clerkId: clerk.userId, works: true });
  expect(await namesFor()).toEqual(['Fagge']);
  await expect(
    asOperator.setDepotClerk({ depotId, clerkId: seller.userId, works: true }),
  ).rejects.toMatchObject(refused('notAClerk'));
  expect(await service.as(seller).whereToDeliver()).toEqual([
    first,
    { ...first, id: depotId, name: 'Fagge' },
  ]);
  expect((await service.emitted(DepotChanged)).map(({ depot }) => depot.version)).toEqual([1, 1, 2]);

  const setClosed = (depotId: string, closed: boolean) => asOperator.setDepotClosed({ depotId, closed });
  for (const _ of [1, 2]) await setClosed(depotId, true);
  expect(await service.as(seller).whereToDeliver()).toEqual([first]);
  expect(await asOperator.depots()).toMatchObject([{ name: 'Dala' }, { closed: true, version: 3 }]);
  await expect(setClosed(first.id, true)).rejects.toMatchObject(refused('lastOpenDepot'));
  await setClosed(depotId, false);
  expect(await service.as(seller).whereToDeliver()).toHaveLength(2);
});
