import { UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import { BinReturned, BinSold, BinSubmitted, BinValidated } from '@tunlo/contracts/cart/events';
import { MAX_CHAT_LENGTH, MAX_CHAT_MESSAGES } from '@tunlo/contracts/notification/limits';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { InvoiceMailRequested } from '@tunlo/contracts/settlement/selling-events';
import { newId } from '@tunlo/service-kit/ids';
import { HOUR_MS } from '@tunlo/units/time';
import { afterAll, describe, expect, it } from 'vitest';
import { binOf, saleOf } from './domain/events.fixtures.ts';
import { OPERATOR_EMAIL, type Person, startBench } from './notification.fixtures.ts';

const { world, sandbox, service, person, inbox, dump, stop } = await startBench();
afterAll(stop);

async function submitted(sellerDetails = {}) {
  const [seller, agent] = [await person(sellerDetails), await person()];
  const bin = binOf(seller.id, agent.id);
  const { submissionId } = bin;
  await world.publish(BinSubmitted, { bin });
  const write = (sender: Person, text: string, commandId = newId()) =>
    sender.calls.sendChat({ submissionId, commandId, text });
  return { seller, agent, bin, submissionId, write };
}

const form = { name: 'Ada Obi', email: 'ada@example.com', subject: 'Prices', message: 'Do you buy brass?' };
const contact = (sender: Person, changes = {}) =>
  sender.calls.sendContactMessage({ ...form, commandId: newId(), ...changes });

describe('chat', () => {
  it('is shared by its two people from the moment of submitting, and by nobody else', async () => {
    const { seller, agent, submissionId, write } = await submitted();
    await write(seller, '  I am at the gate <b>now</b> ');
    await write(seller, 'Hello?');
    await write(agent, 'Coming');
    expect((await agent.calls.chat({ submissionId })).messages).toMatchObject([
      { mine: false, text: 'I am at the gate <b>now</b>' },
      { mine: false, text: 'Hello?' },
      { mine: true, text: 'Coming' },
    ]);
    expect(await inbox(seller)).toContain('Your agent sent you a message.');
    expect(world.invalidations).toContainEqual({ topic: 'chat', audience: [seller.id, agent.id] });

    for (const other of [await person(), await person({ staff: 'operator' })]) {
      await expect(other.calls.chat({ submissionId })).rejects.toMatchObject({
        code: 'notification.chatNotFound',
      });
      await expect(write(other, 'Hi')).rejects.toMatchObject({ code: 'notification.chatNotFound' });
    }
  });

  it('stores a repeated message once, and refuses an empty or a long one', async () => {
    const { seller, submissionId, write } = await submitted();
    await Promise.all(Array.from({ length: 6 }, () => write(seller, 'Hello', 'one-tap')));
    await expect(write(seller, ' \n ')).rejects.toMatchObject({ code: 'notification.messageMissing' });
    await expect(write(seller, 'a'.repeat(MAX_CHAT_LENGTH + 1))).rejects.toMatchObject({
      code: 'common.tooLong',
    });
    expect((await seller.calls.chat({ submissionId })).messages).toHaveLength(1);
  });

  it('is bounded for each person, and does not flood the inbox', async () => {
    const { seller, agent, write } = await submitted();
    for (let count = 0; count < MAX_CHAT_MESSAGES; count++) await write(seller, 'Hello');
    await expect(write(seller, 'Hello')).rejects.toMatchObject({ code: 'notification.chatFull' });
    expect((await write(agent, 'Yes')).messages).toHaveLength(MAX_CHAT_MESSAGES + 1);
    // Two, should the hour turn meanwhile.
    expect((await inbox(agent)).filter((line) => line.includes('message')).length).toBeOneOf([1, 2]);
  });

  it('stays open after a sale, and closes for good when the bin goes back, when only its seller can read it', async () => {
    const sold = await submitted();
    await world.publish(BinSold, { bin: { ...sold.bin, version: 3 }, sale: saleOf(sold.bin) });
    const { seller, agent, bin, submissionId, write } = await submitted();
    await write(seller, 'Hello', 'first');
    await write(agent, 'Coming', 'first');
    await world.publish(BinReturned, { bin: { ...bin, version: 3 }, cause: 'withdrawn' });
    await world.publish(BinValidated, { bin: { ...bin, version: 2 }, cashOffered: false });
    await world.settled();
    expect(await sold.write(sold.seller, 'Thanks')).toMatchObject({ open: true });
    await expect(write(seller, 'Again')).rejects.toMatchObject({ code: 'notification.chatClosed' });
    expect(await write(seller, 'Hello', 'first')).toMatchObject({
      open: false,
      messages: [{ text: 'Hello' }, { text: 'Coming' }],
    });
    const shut = { code: 'notification.chatNotFound' };
    await expect(agent.calls.chat({ submissionId })).rejects.toMatchObject(shut);
    await expect(write(agent, 'Coming', 'first')).rejects.toMatchObject(shut);
  });
});

describe('the contact form', () => {
  it('is stored and mailed once, and handled by an operator alone', async () => {
    const [user, operator, clerk] = [
      await person(),
      await person({ staff: 'operator' }),
      await person({ staff: 'clerk' }),
    ];
    const typed = {
      commandId: 'one-tap',
      name: 'Ɗanjuma "<x@example.com>',
      email: ' Ada@Example.com ',
      subject: 'Hi\r\nBcc: x@example.com',
    };
    const { id } = await contact(user, typed);
    expect(await contact(user, typed)).toEqual({ id });
    await world.settled();
    expect(sandbox.messages(OPERATOR_EMAIL)).toMatchObject([
      {
        subject: 'Contact form: Hi Bcc: x@example.com',
        text: expect.stringContaining(`${typed.name} (ada@example.com) wrote:`),
      },
    ]);
    expect(sandbox.messages('x@example.com')).toEqual([]);

    for (const { calls } of [user, clerk]) {
      await expect(calls.contactMessages({})).rejects.toMatchObject({ kind: 'forbidden' });
      await expect(calls.markHandled({ messageId: id })).rejects.toMatchObject({ kind: 'forbidden' });
    }
    expect((await operator.calls.contactMessages({})).items).toMatchObject([
      { id, message: form.message, handledAt: null },
    ]);
    const [oldest] = (await operator.calls.contactMessages({ oldestFirst: true })).items;
    expect(await operator.calls.attention()).toEqual({ unhandled: 1, since: oldest.at, problems: [] });
    for (const _ of ['once', 'again']) await operator.calls.markHandled({ messageId: id });
    expect(await operator.calls.attention()).toEqual({ unhandled: 0, problems: [] });
    expect((await operator.calls.contactMessages({ handled: true })).items).toMatchObject([{ id }]);
    expect(await service.emitted(OperatorActed)).toMatchObject([
      { staffId: operator.id, subject: { kind: 'message', id } },
    ]);
    await expect(operator.calls.markHandled({ messageId: 'none' })).rejects.toMatchObject({
      kind: 'notFound',
    });
  });

  it('takes five messages an hour, even all at once', async () => {
    const user = await person();
    const results = await Promise.allSettled(Array.from({ length: 8 }, () => contact(user)));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(5);
    await expect(contact(user)).rejects.toMatchObject({ code: 'notification.tooManyMessages' });
    world.clock.advance(HOUR_MS);
    await expect(contact(user)).resolves.toHaveProperty('id');
  });

  it("gives the business's details from the settings", async () => {
    expect(await service.as(null).contactDetails()).toEqual({
      address: null,
      phone: '0803 000 0000',
      email: OPERATOR_EMAIL,
    });
  });
});

it('mails a buyer the whole of an invoice, with its trace link', async () => {
  const at = '2027-03-01T12:00:00.000Z';
  const to = 'accounts@alkem.example';
  await world.publish(InvoiceMailRequested, {
    to,
    invoice: {
      ...{ invoiceNumber: 42, at, dueOn: '2027-03-31', traceToken: 'abc', vatBasisPoints: 750 },
      ...{ netKobo: 60_000_00, vatKobo: 4500_00, totalKobo: 64_500_00 },
      business: { name: 'Eko & Sons', address: '1 Marina', registrationNumber: 'RC 123', taxId: '' },
      buyer: { id: 'b', name: 'Alkem', address: 'Apapa', taxId: '99-01', email: to, phone: '' },
      lines: [{ productId: 'pet', name: 'PET', weightGrams: 150_000, koboPerKg: 400_00, netKobo: 60_000_00 }],
    },
    creditNotes: [{ number: 7, at, netKobo: 1000_00, vatKobo: 75_00, reason: 'Wet bales' }],
    sums: {
      ...{ creditedKobo: 1075_00, paidKobo: 3425_00, withheldKobo: 0, refundedKobo: 0 },
      ...{ outstandingKobo: 60_000_00, overpaidKobo: 0 },
    },
  });
  await world.settled();
  const [mail] = sandbox.messages(to);
  expect(mail).toMatchObject({ subject: 'Invoice INV-00042 from Eko & Sons' });
  for (const part of [
    'From: Eko & Sons\n1 Marina\nRegistration number: RC 123\n\nTo: Alkem\nApapa\nTax id: 99-01',
    'PET: 150 kg at ₦400 per kg, ₦60,000.00',
    'VAT at 7.5%: ₦4,500.00\nTotal: ₦64,500.00',
    'Credit note CN-00007',
    'Paid: ₦3,425.00\nOutstanding: ₦60,000.00',
    'https://tunlo.example/trace/abc',
  ])
    expect(mail?.text).toContain(part);
});

it("hands over a person's data, and then erases it for good", async () => {
  const { seller, agent, bin, submissionId, write } = await submitted({ firstName: 'Zainab' });
  sandbox.setFaults({ email: 'down' });
  await write(seller, 'This is Zainab');
  await write(agent, 'Welcome, Zainab');
  await contact(seller, { name: 'Zainab' });
  await seller.calls.setPreference({ topic: 'chat', channel: 'sms', on: true });
  expect(await seller.calls.myData()).toMatchObject({
    preferences: { chat: { sms: true } },
    notifications: [{ topic: 'chat' }, { topic: 'progress' }],
    chatMessages: [{ text: 'This is Zainab' }],
    contactMessages: [{ name: 'Zainab' }],
  });

  await world.publish(UserErased, { userId: seller.id });
  await world.settled();
  await world.publish(UserChanged, { user: { ...seller, version: 9 } });
  await world.publish(BinValidated, { bin: { ...bin, version: 2 }, cashOffered: false });
  expect(await inbox(seller)).toEqual([]);
  await expect(contact(seller, { name: 'Zainab' })).rejects.toMatchObject({ kind: 'unauthenticated' });
  expect(await agent.calls.chat({ submissionId })).toMatchObject({ open: false, messages: [] });
  expect(await dump()).not.toMatch(new RegExp(`Zainab|${seller.email}`));
});
