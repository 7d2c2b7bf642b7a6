import { allItems } from '@tunlo/contracts/page';
import { type Services, unlessDown } from '../services.ts';

const one = { limit: 1 };
const hasAny = ({ items }: { items: readonly unknown[] }): boolean => items.length > 0;

/** What a new installation needs before it trades, in the order in which to do it, and how each is known to be done. */
const steps = {
  async business({ settlement }) {
    const { name, address } = await settlement.business();
    return name !== '' && address !== '';
  },
  depot: async ({ agent }) => (await agent.depots()).length > 0,
  products: async ({ catalogue }) => hasAny(await catalogue.listProducts(one)),
  async secondOperator({ auth }) {
    const staff = await allItems((request) => auth.findUsers({ ...request, staffOnly: true }));
    return staff.filter((member) => member.staff === 'operator').length > 1;
  },
  topUp: async ({ settlement }) => hasAny(await settlement.bookRecords({ ...one, only: 'standingTopUps' })),
  agent: async ({ agent }) => hasAny(await agent.list(one)),
  buyer: async ({ settlement }) => hasAny(await settlement.buyers(one)),
} satisfies Record<string, (services: Services) => Promise<boolean>>;

export type SetUpStep = keyof typeof steps;

/** Each is read from the records themselves, so none is ticked off by hand. One whose service is down is left out. */
export async function stepsToSetUp(services: Services): Promise<SetUpStep[]> {
  const names = Object.keys(steps) as SetUpStep[];
  const done = await Promise.all(names.map((name: SetUpStep) => unlessDown(steps[name](services), true)));
  return names.filter((_name: SetUpStep, index: number): boolean => !done[index]);
}
