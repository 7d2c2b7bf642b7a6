import { enrol, newPhone, signIn } from '../../support/people.ts';
import { authenticator } from '../../support/second-factor.ts';
import { expect } from '../support/fixtures.ts';
import { readSms } from '../support/walk-in.ts';
import { logIn, register, type Story } from './story.ts';

export const peopleStories: Record<string, Story> = {
  async 'a seller joins by phone, and needs a password to be an agent'({ market, expectOk }) {
    const phone_number = newPhone();
    const codeTo = (purpose: string) =>
      readSms(market, phone_number, new RegExp(`(\\d{6}) is your Tunlo code to ${purpose}`));
    await expectOk(200, 'POST /login/code', undefined, { phone_number });
    const given = { phone_number, code: await codeTo('log in') };
    await expectOk(400, 'POST /login/phone', undefined, given);
    await expectOk(401, 'POST /login/phone', undefined, { ...given, code: '12345' });
    const named = { ...given, first_name: 'Ada', last_name: 'Eze' };
    const { access: token, username } = await expectOk(200, 'POST /login/phone', undefined, named);
    await expectOk(401, 'POST /login/phone', undefined, named);
    const profile = await expectOk(200, `GET /profile/${username}`, { token });
    expect(profile).toMatchObject({ name: 'Ada Eze', email: '', gender: '', state: '', address: '' });

    await expectOk(200, 'POST /stand-in-code', { token });
    const password = 'a good password';
    const change = { old_password: await codeTo('change'), password, new_password: password };
    await expectOk(200, 'POST /change_password', { token }, change);
    const person = await signIn(market.url, phone_number, password);
    await enrol(await market.operator(), { ...person, email: `${username}@example.com` });

    await expectOk(200, 'POST /login/code', undefined, { phone_number });
    await expect.poll(() => codeTo('log in')).not.toBe(given.code);
    await expectOk(401, 'POST /login/phone', undefined, given);
    await expectOk(403, 'POST /login/phone', undefined, { phone_number, code: await codeTo('log in') });
  },

  async 'two people register, and one becomes an agent'({ market, expectOk }) {
    const [seller, agent] = await Promise.all([register(expectOk), register(expectOk)]);

    const phone = newPhone();
    await expectOk(200, 'POST /send-confirmation-code', agent, { phoneNumber: phone });
    await expect.poll(() => market.sandbox.messages(phone)).toHaveLength(1);
    const [confirmationCode] = /\b\d{6}\b/.exec((await market.sandbox.messages(phone))[0]?.text ?? '') ?? [];
    const details = {
      verificationMethod: 'NIN',
      verificationNumber: '12345678901',
      state: 'Oyo',
      streetAddress: '3 Mill Lane',
      email: agent.email,
      workingHours: {
        Monday: { status: 'custom', open: '08:00', close: '17:00' },
        Sunday: { status: 'closed', open: '', close: '' },
      },
    };
    const registration = {
      ...details,
      user: agent.id,
      local_goverment_area: 'surulere',
      phone_number: phone,
      confirmationCode,
      rating: 5,
      location: '',
    };
    expect(await expectOk(201, 'POST /agent/register', agent, registration)).toMatchObject({
      id: agent.id,
      rating: 0,
    });
    await expectOk(200, 'PUT /update-agent', agent, {
      ...details,
      lga: 'Surulere',
      phoneNumber: phone,
      streetAddress: '5 Mill Lane',
    });

    const record = await expectOk(200, 'GET /agent-profile', agent);
    expect(record).toMatchObject({
      street_address: '5 Mill Lane',
      working_hours: { Monday: { start: '08:00', end: '17:00' } },
    });
    expect(await expectOk(200, `GET /agent/${agent.id}`, seller)).toEqual(record);
    expect(await expectOk(200, 'GET /agents?state=Oyo&lga=Surulere', seller)).toContainEqual(record);
    expect(await expectOk(200, 'GET /agents?state=Lagos&lga=Surulere', seller)).not.toContainEqual(record);
    expect(await expectOk(200, `GET /profile/${agent.username}`, agent)).toMatchObject({
      user_type: 'agent',
    });
  },

  async 'someone sets up a second factor, logs in with it and ends their first sign-in'({ expectOk }) {
    const user = await register(expectOk);
    const { username, password } = user;
    const nextCode = authenticator((await expectOk(200, 'POST /second-factor', user, { password })).secret);
    await expectOk(200, 'POST /second-factor/confirm', user, { code: nextCode() });
    expect(await expectOk(401, 'POST /login', undefined, { username, password })).toMatchObject({
      second_factor: true,
    });
    const { access: token } = await expectOk(200, 'POST /login', undefined, {
      username,
      password,
      code: nextCode(),
    });

    const [, { id }] = await expectOk(200, 'GET /sign-ins', { token });
    await expectOk(204, 'POST /sign-ins/end', { token }, { password, id });
    await expectOk(401, 'GET /item', user);
    expect(await expectOk(200, 'GET /sign-ins', { token })).toMatchObject([{ current: true }]);
  },

  async 'a logout, a new password and a reset each end a sign-in'({ market, expectOk }) {
    const [first, agent] = await Promise.all([register(expectOk), register(expectOk)]);
    expect(await expectOk(200, 'POST /token/refresh', undefined, { refresh: agent.refresh })).toHaveProperty(
      'access',
    );
    await expectOk(204, 'POST /logout', undefined, { refresh: agent.refresh });
    await expectOk(401, 'POST /token/refresh', undefined, { refresh: agent.refresh });
    await expectOk(401, 'GET /item', agent);

    const change = {
      username: first.username,
      old_password: first.password,
      password: ' second pass ',
      new_password: ' second pass ',
    };
    await expectOk(200, 'POST /change_password', first, change);
    await expectOk(401, 'GET /item', first);
    const seller = await logIn(expectOk, first, ' second pass ');

    await expectOk(200, 'POST /password-reset/', undefined, { email: seller.email });
    const link = async () =>
      (await market.sandbox.messages(seller.email))
        .map(({ text }) => /uidb64=(\S+)&token=(\S+)/.exec(text))
        .find(Boolean);
    await expect.poll(link).toHaveLength(3);
    const [, uidb64, token] = (await link()) ?? [];
    await expectOk(200, `POST /password-reset-confirm/${uidb64}/${token}/`, undefined, {
      new_password: 'third password',
    });
    await expectOk(400, `POST /password-reset-confirm/${uidb64}/${token}/`, undefined, {
      new_password: 'fourth password',
    });
    await expectOk(401, 'GET /item', seller);
    await logIn(expectOk, seller, 'third password');
  },
};
