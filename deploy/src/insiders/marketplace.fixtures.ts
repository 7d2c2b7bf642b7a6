import { agentService } from '@tunlo/agent/service';
import { authService } from '@tunlo/auth/service';
import { cartService } from '@tunlo/cart/service';
import { everyDay } from '@tunlo/contracts/agent/week';
import { type Caller, fieldsOf, type Role } from '@tunlo/contracts/caller';
import { WalkInTransferOffered } from '@tunlo/contracts/cart/events';
import type { FrozenSale } from '@tunlo/contracts/cart/views';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { allItems } from '@tunlo/contracts/page';
import type { InputOf } from '@tunlo/contracts/procedure';
import type { settlementApi } from '@tunlo/contracts/settlement/api';
import { startSandbox } from '@tunlo/sandbox/sandbox';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import type { Environment } from '@tunlo/service-kit/settings';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { settlementService } from '@tunlo/settlement/service';
import { startWorld } from '@tunlo/testing/world';
import { sumOf } from '@tunlo/units/money';

const PAYSTACK_SECRET_KEY = 'test-secret';
const NAIRA_PER_KG = { pet: 250, copper: 8000, sawdust: 20 };

export const reason = 'Checked by phone';
export const PAY_ALL = { sale: 'pay', profit: 'pay', cashAdvance: 'pay' } as const;

export type Marketplace = Awaited<ReturnType<typeof startMarketplace>>;
export type Person = Caller & { accountNumber: string };
export type Kg = Partial<Record<keyof typeof NAIRA_PER_KG, number>>;

export const weights = (kg: Kg) =>
  Object.entries(kg).map(([productId, each]) => ({ productId, receivedGrams: Math.round(each * 1000) }));

/** The four services that decide who is paid, on real MongoDB and NATS, paying through the sandbox. */
export async function startMarketplace(settings: Environment) {
  const world = await startWorld();
  const sandbox = await startSandbox({ PAYSTACK_SECRET_KEY, TERMII_API_KEY: 'unused' }, (webhook) =>
    settlement.as(null).paystackWebhook(webhook),
  );
  sandbox.setBalance(1e12);
  const paystack = { PAYOUT_PROVIDER: 'paystack', PAYSTACK_URL: sandbox.url, PAYSTACK_SECRET_KEY };
  const [auth, agents, cart, settlement] = await Promise.all([
    world.start(authService),
    world.start(agentService),
    world.start(cartService),
    world.start(settlementService, { ...paystack, ...settings }),
  ]);
  for (const [id, naira] of Object.entries(NAIRA_PER_KG)) {
    const product = { id, version: 1, names: { en: id }, koboPerKg: naira * 100, image: '', retired: false };
    await world.publish(ProductChanged, { product: { ...product, category: 'raw' } });
  }
  let people = 0;

  async function person(): Promise<Person> {
    const number = String(++people).padStart(4, '0');
    const { id: userId } = await auth.as(systemCaller).register({
      ...{ username: `user${number}`, email: `${number}@example.com`, password: 'tall palm kernel' },
      ...{ firstName: 'Ada', lastName: 'Eze', gender: 'female', address: '4 Market Road', state: 'Lagos' },
      phone: `0803555${number}`,
    });
    const who = { userId, signInId: userId, staff: null, accountNumber: `100000${number}` };
    await settlement
      .as(who)
      .addAccount({ bank: 'GTBank', accountNumber: who.accountNumber, accountName: 'Ada Eze' });
    return who;
  }

  async function appoint(who: Person, role: Role | null, by: Caller = systemCaller): Promise<Person> {
    await auth.as(by).appointStaff({ userId: who.userId, staff: role });
    const { staff, office } = fieldsOf(role);
    return { ...who, staff, office: office ?? undefined };
  }

  async function agent(verified = true, by: Caller = systemCaller): Promise<Person> {
    const who = await person();
    await agents.as(by).enrol({
      ...{
        userId: who.userId,
        verified,
        verificationMethod: 'NIN',
        verificationNumber: `5${who.accountNumber}`,
      },
      ...{ state: 'Lagos', lga: 'Ikeja', streetAddress: '12 Allen Avenue', email: 'agent@example.com' },
      phoneNumber: '08035550000',
      workingHours: everyDay(() => ({ status: '24hours' })),
    });
    await world.settled();
    return who;
  }

  async function sell(seller: Person, to: Person, kg: Kg, method: 'transfer' | 'cash' = 'transfer') {
    for (const { productId, receivedGrams } of weights(kg))
      await cart.as(seller).setLine({ productId, weightGrams: receivedGrams });
    const { id: binId } = await cart.as(seller).submit({ agentId: to.userId });
    await cart.as(to).validate({ binId, cashOffered: true });
    await cart.as(seller).sell({ binId, payment: { method } });
    await world.settled();
    return binId;
  }

  /** These two take the BFF's steps. The code is the one that the seller would be texted. */
  async function weighWalkIn(by: Person, kg: Kg, account: InputOf<typeof settlementApi.keepWalkInAccount>) {
    const weighed = weights(kg).map(({ productId, receivedGrams }) => ({
      productId,
      weightGrams: receivedGrams,
    }));
    const proof = await settlement.as(by).keepWalkInAccount(account);
    const bin = await cart.as(by).weighWalkInForTransfer({ commandId: newId(), weighed, ...proof });
    const offer = (await cart.emitted(WalkInTransferOffered)).find(({ binId }) => binId === bin.id);
    const code = world.sealer.open(offer?.sealedCode ?? '');
    return {
      binId: bin.id,
      accountId: bin.walkIn?.transfer?.accountId ?? '',
      amountKobo: bin.totalKobo,
      code,
    };
  }

  async function buyWalkIn(by: Person, { code, ...weighed }: Awaited<ReturnType<typeof weighWalkIn>>) {
    await settlement.as(by).reserveRoom(weighed);
    const { id: binId, sale } = await cart.as(by).sellWalkIn({ binId: weighed.binId, code });
    await world.settled();
    return { binId, number: sale?.number ?? '' };
  }

  async function claim(who: Person, phone: string, number: string) {
    const phoneProof = issuePhoneProof(world.sealer, { userId: who.userId, phone }, world.clock.now());
    await cart.as(who).claimWalkIns({ phone, phoneProof, number });
    await world.settled();
  }

  /** What a reconciliation finds, with cart's sales as `alter` gives them. */
  async function differences(operator: Person, alter = (sale: FrozenSale) => sale) {
    await world.settled();
    world.clock.advance(1);
    const money = settlement.as(operator);
    let run = await money.startReconciliation({ graceSeconds: 0 });
    const sales = await allItems((page) => cart.as(operator).salesPage(page));
    await money.reconcileSales({ runId: run.id, sales: sales.map(alter) });
    while (!run.finishedAt) run = await money.continueReconciliation({ runId: run.id });
    return run.differences;
  }

  return {
    ...{ world, sandbox, auth, agents, cart, settlement, person, appoint, agent, sell },
    ...{ weighWalkIn, buyWalkIn, claim, differences },
    staff: async (role: Role = 'operator') => appoint(await person(), role),
    /** What has left the float for one person, or for everyone. */
    async paidKobo(to?: Pick<Person, 'accountNumber'>): Promise<number> {
      await world.settled();
      const sent = sandbox.transfers().filter(({ status }) => status === 'success');
      return sumOf(sent, ({ account_number, amount }) =>
        !to || to.accountNumber === account_number ? amount : 0,
      );
    },
    async stop(): Promise<void> {
      await sandbox.stop();
      await world.stop();
    },
  };
}
