import type { AgentApi } from '@tunlo/contracts/agent/api';
import type { TypedAgentDetails } from '@tunlo/contracts/agent/form';
import { UserChanged } from '@tunlo/contracts/auth/events';
import type { Caller, StaffRole } from '@tunlo/contracts/caller';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { categories } from '@tunlo/contracts/catalogue/categories';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import { newCaller, startWorld, type TestService, type World } from '@tunlo/testing/world';
import { sumOf } from '@tunlo/units/money';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, expect } from 'vitest';
import { agentService } from './service.ts';

export const PHONE = '+2349131234567';

export const form: TypedAgentDetails = {
  verificationMethod: 'NIN',
  verificationNumber: '123 4567 8901',
  state: 'lagos state',
  lga: 'ikeja',
  streetAddress: ' 12 Allen  Avenue ',
  phoneNumber: '0913 123 4567',
  email: 'Ada@Example.com',
  workingHours: { Monday: { status: 'custom', open: '8am', close: '17:00' } },
};

export const operator = newCaller('operator');

export let world: World;
export let service: TestService<AgentApi>;

export function startAgentService(): void {
  beforeAll(async () => {
    world = await startWorld();
    service = await world.start(agentService);
  });
  afterAll(() => world.stop());
}

export function announce({ userId, staff }: Caller, username: string, version = 1): Promise<void> {
  const names = { username, firstName: 'Ọláyẹmí', lastName: 'Adéṣínà', email: 'ola@example.com' };
  const user = {
    id: userId,
    version,
    ...names,
    phone: null,
    phoneProved: false,
    language: 'en' as const,
    staff,
  };
  return world.publish(UserChanged, { user });
}

export async function newUser(username = newId(), staff: StaffRole | null = null): Promise<Caller> {
  const caller = newCaller(staff);
  await announce(caller, username);
  await expect
    .poll(() => service.db.collection('users').findOne({ id: caller.userId }), { interval: 10 })
    .not.toBeNull();
  return caller;
}

export function proofFor({ userId }: Caller, phone = PHONE): string {
  return issuePhoneProof(world.sealer, { userId, phone }, world.clock.now());
}

export async function newAgent(details: Partial<TypedAgentDetails> = {}, username?: string): Promise<Caller> {
  const caller = await newUser(username);
  await service.as(caller).register({ ...form, ...details, phoneProof: proofFor(caller) });
  return caller;
}

/** The payload of any event from the sale on. Every material is worth ₦250 a kg. */
export function sold(agent: Caller, seller: Caller, gramsOf: Record<string, number>, weighMinutes = 10) {
  const soldAt = world.clock.now();
  const lines = Object.entries(gramsOf).map(([productId, weightGrams]) => ({
    productId,
    names: { en: productId },
    category: categories[0],
    weightGrams,
    koboPerKg: 25_000,
    amountKobo: weightGrams * 25,
  }));
  const sale: Sale = {
    binId: newId(),
    number: '1001',
    submissionId: newId(),
    seller: { kind: 'user', id: seller.userId },
    agentId: agent.userId,
    place: { state: 'Lagos', lga: 'Ikeja' },
    lines,
    weightGrams: sumOf(lines, (line) => line.weightGrams),
    totalKobo: sumOf(lines, (line) => line.amountKobo),
    storageKoboPerKg: 2000,
    profitKobo: 0,
    payment: { method: 'transfer', accountId: 'account' },
    submittedAt: addMs(soldAt, -weighMinutes * MINUTE_MS),
    validatedAt: soldAt,
    soldAt,
  };
  return { sale, bin: { ...sale, id: sale.binId, version: 1 } };
}

export const idsIn = ({ items }: { items: { id: string }[] }) => items.map(({ id }) => id);
