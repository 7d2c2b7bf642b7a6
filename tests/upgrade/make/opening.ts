import { randomUUID } from 'node:crypto';
import { everyDay } from '@tunlo/contracts/agent/week';
import { categories } from '@tunlo/contracts/catalogue/categories';
import sharp from 'sharp';
import { enrol, newPhone, type Person } from '../../support/people.ts';
import { type Context, codeSent, newSeller, newStaff, newUser } from './context.ts';

export type Agents = Record<'verified' | 'capped' | 'unbanked' | 'suspended' | 'resting', Person>;

export async function addProducts({ operator }: Context): Promise<void> {
  const { products } = operator.api.operator;
  const square = sharp({ create: { width: 320, height: 320, channels: 3, background: 'green' } });
  const { image } = await products.uploadImage.mutate({
    file: (await square.png().toBuffer()).toString('base64'),
  });
  await products.add.mutate({
    names: {
      en: 'PET bottles',
      pcm: 'Plastic bottle',
      ha: 'Kwalaben roba',
      yo: 'Ìgò ike',
      ig: 'Karama rọba',
    },
    category: categories[0],
    koboPerKg: 240_00,
    image,
    description: 'Clean and empty.',
    exemptions: ['Oil bottles'],
    searchWords: ['plastic'],
    countPerKg: 40,
  });
  for (const [at, en] of ['Cans', 'Cartons', 'Tyres'].entries()) {
    const category = categories[at % categories.length] ?? categories[0];
    await products.add.mutate({ names: { en }, category, koboPerKg: 100_00 });
  }
  const prices = 'Name,Price per kg\nPET bottles,250\nCans,612.50\n';
  await products.applyImport.mutate({ file: Buffer.from(prices).toString('base64') });
}

/** Registers by SMS code, with hours and a location, where the others are enrolled by the operator. */
async function selfRegistered(context: Context): Promise<Person> {
  const agent = await newSeller(context, 'resting');
  const phone = newPhone();
  await agent.api.agents.register.mutate({
    confirmationCode: await codeSent(context, phone, () => agent.api.account.sendPhoneCode.mutate({ phone })),
    verificationMethod: 'NIN',
    verificationNumber: '12345678901',
    state: 'Lagos',
    lga: 'Surulere',
    streetAddress: '3 Bode Thomas Street',
    phoneNumber: phone,
    email: agent.email,
    workingHours: everyDay((day) =>
      day === 'Sunday' ? { status: 'closed' } : { status: 'custom', open: '08:00', close: '17:00' },
    ),
    location: { lat: 6.4969, lng: 3.3553 },
  });
  return agent;
}

export async function addAgents(context: Context): Promise<Agents> {
  const { operator } = context;
  const enrolled = {
    verified: await newSeller(context, 'verified'),
    capped: await newSeller(context, 'capped'),
    unbanked: await newUser(context, 'unbanked'),
    suspended: await newSeller(context, 'suspended'),
  };
  for (const agent of Object.values(enrolled))
    await enrol(operator, agent, { verified: agent !== enrolled.capped });
  await operator.api.operator.agents.setLimit.mutate({ agentId: enrolled.capped.id, limitKobo: 1000_00 });
  await operator.api.operator.agents.revealIdentity.mutate({ agentId: enrolled.capped.id });
  context.people.push(await newStaff(context.stack, 'clerk'));
  return { ...enrolled, resting: await selfRegistered(context) };
}

/** What people leave behind apart from trade: settings, messages, and challenges that are still open. */
export async function addPersonalRows(context: Context): Promise<void> {
  const { api, email, username } = await newSeller(context, 'talker');
  await api.account.updateProfile.mutate({ language: 'yo', lastName: 'Adébáyọ̀' });
  await api.inbox.setPreference.mutate({ topic: 'progress', channel: 'sms', on: true });
  await api.inbox.markRead.mutate({});
  const write = (subject: string): Promise<{ id: string }> =>
    api.inbox.sendContactMessage.mutate({
      commandId: randomUUID(),
      name: username,
      email,
      subject,
      message: 'Good day.\n\nDo you buy glass?',
    });
  await context.operator.api.operator.messages.markHandled.mutate({
    messageId: (await write('Answered')).id,
  });
  await write('Unanswered');
  await api.account.sendResetLink.mutate({ email });
  await api.account.sendPhoneCode.mutate({ phone: newPhone() });
  await fetch(`${context.stack.url}/api/login`, {
    method: 'POST',
    body: new URLSearchParams({ username, password: 'a wrong one' }),
  });
  const spare = await api.payment.addAccount.mutate({
    bank: 'Zenith Bank',
    accountNumber: '2020202020',
    accountName: 'Ada',
  });
  await api.payment.deleteAccount.mutate({ accountId: spare.id });
}
