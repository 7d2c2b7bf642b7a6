import type { StaffRole } from '@tunlo/contracts/caller';
import type { BinView } from '@tunlo/contracts/cart/views';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { addDays, lagosDay } from '@tunlo/units/time';
import { apiClient } from './api-client.ts';
import { addAccount, enrol, type Person, register, signIn, signInAs } from './people.ts';
import { type SandboxClient, sandboxClient } from './sandbox-client.ts';

export type Payee = Person & { accountNumber: string };

/** Kilograms by the start of a product's English name. */
export type Lines = Record<string, number>;

export type Stage = 'submitted' | 'validated' | 'sold' | 'delivered';

export type SaleOptions = { lines?: Lines; cash?: boolean; until?: Stage };

/** Sets the scene for a test through the API, with people of its own, so that tests never meet. */
export type Market = {
  url: string;
  sandbox: SandboxClient;
  operator(): Promise<Person>;
  /** Registered and signed in, with no bank account. */
  newUser(details?: Parameters<typeof register>[1]): Promise<Person>;
  newSeller(details?: Parameters<typeof register>[1]): Promise<Payee>;
  newAgent(details?: Parameters<typeof enrol>[2]): Promise<Payee>;
  /** Appointed by `operator`, who also gives them their daily bound. */
  newStaff(role: StaffRole, bound: { boundKobo: number }): Promise<Person>;
  product(name: string): Promise<Product>;
  fillBin(seller: Person, lines?: Lines): Promise<void>;
  /** Takes a sale as far as `until`, which is `sold` unless given. By default it is 10 kg of PET at ₦250. */
  sale(seller: Person, agent: Person, options?: SaleOptions): Promise<BinView>;
  /** The usual bin, which the agent has agreed to fetch from that address in Ikeja tomorrow morning. */
  bookCollection(seller: Person, agent: Person, address: string): Promise<BinView>;
};

/** Its operator is the demo's, unless another is given. */
export function openMarket(url: string, ownOperator?: Person): Market {
  let signedInOperator = ownOperator && Promise.resolve(ownOperator);

  function operator(): Promise<Person> {
    signedInOperator ??= signInAs(url, 'operator');
    return signedInOperator;
  }

  async function newSeller(details?: Parameters<typeof register>[1]): Promise<Payee> {
    const person = await register(url, details);
    return { ...person, accountNumber: await addAccount(person) };
  }

  async function newStaff(staff: StaffRole, { boundKobo }: { boundKobo: number }): Promise<Person> {
    const [user, { api }] = await Promise.all([register(url), operator()]);
    await api.operator.people.appoint.mutate({ userId: user.id, staff });
    await api.operator.approvals.setBound.mutate({ staffId: user.id, boundKobo });
    return { ...user, ...(await signIn(url, user.username, user.password)) };
  }

  async function product(name: string): Promise<Product> {
    const products = await apiClient(url).api.catalogue.list.query();
    const found = products.find(({ names }) => names.en.startsWith(name));
    if (!found) throw new Error(`No product's name starts with ${name}`);
    return found;
  }

  async function fillBin(seller: Person, lines: Lines = { PET: 10 }): Promise<void> {
    for (const [name, kg] of Object.entries(lines)) {
      await seller.api.bin.setLine.mutate({
        productId: (await product(name)).id,
        weightGrams: Math.round(kg * 1000),
      });
    }
  }

  async function sale(
    seller: Person,
    agent: Person,
    { lines, cash = false, until = 'sold' }: SaleOptions = {},
  ): Promise<BinView> {
    await fillBin(seller, lines);
    const submitted = await seller.api.bin.submit.mutate({ agentId: agent.id });
    const binId = submitted.id;
    if (until === 'submitted') return submitted;
    const validated = await agent.api.buying.validate.mutate({ binId, cashOffered: cash });
    if (until === 'validated') return validated;
    const sold = await seller.api.bin.sell.mutate({ binId, payment: { method: cash ? 'cash' : 'transfer' } });
    if (until === 'delivered') await agent.api.buying.deliver.mutate({ binIds: [binId] });
    return sold;
  }

  async function bookCollection(seller: Person, agent: Person, address: string): Promise<BinView> {
    await agent.api.agents.setCollects.mutate({ collects: { minimumGrams: 1000, lgas: ['Ikeja'] } });
    await fillBin(seller);
    const date = addDays(lagosDay(new Date().toISOString()), 1);
    const collection = { address, lga: 'Ikeja', date, window: 'morning' } as const;
    const { id: binId } = await seller.api.bin.submit.mutate({ agentId: agent.id, collection });
    return agent.api.collections.arrange.mutate({ binId, status: 'accepted' });
  }

  return {
    url,
    sandbox: sandboxClient(url),
    operator,
    newUser: (details) => register(url, details),
    newSeller,
    async newAgent(details): Promise<Payee> {
      const agent = await newSeller({ firstName: 'Musa', lastName: 'Bello', gender: 'male' });
      await enrol(await operator(), agent, details);
      return agent;
    },
    newStaff,
    product,
    fillBin,
    sale,
    bookCollection,
  };
}
