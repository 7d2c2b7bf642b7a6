import { describe, expect, it } from 'vitest';
import { failsCheckDigit, parseAccountNumber } from './account-number.ts';
import { banks, banksFrom, parseBank } from './banks.ts';
import { maskIdentityNumber, parseIdentityMethod, parseIdentityNumber } from './identity.ts';
import { parsePhone } from './phone.ts';
import { formatPhone } from './phone-format.ts';

describe('phones', () => {
  it.each([
    '0913 123 4567',
    '+234 0913 123 4567',
    '2349131234567',
    '002349131234567',
    '9131234567',
    '+234 (0) 913-123-4567',
    '\u202a+234\u00a0913\u2011123\u20114567\u202c',
    '+2349131234567',
  ])('stores %s in one form', (typed) => {
    expect(parsePhone(typed)).toEqual({ ok: true, value: '+2349131234567' });
  });

  it.each([
    ['', 'nigeria.phoneRequired'],
    ['091312345678', 'nigeria.phoneInvalid'],
    ['0913123456', 'nigeria.phoneInvalid'],
    ['call 09131234567', 'nigeria.phoneInvalid'],
    ['09131234567 ext 2', 'nigeria.phoneInvalid'],
    ['+44 20 7946 0958', 'nigeria.phoneNotMobile'],
  ])('refuses "%s"', (typed, code) => {
    expect(parsePhone(typed)).toMatchObject({ ok: false, problem: { code } });
  });

  it('shows a number as it is dialled', () => {
    expect(formatPhone('+2348031234567')).toBe('0803 123 4567');
    expect(formatPhone('+233241234567')).toBe('+233241234567');
  });
});

describe('banks', () => {
  it('lists the four best known first', () => {
    expect(banks.slice(0, 4).map(({ name }) => name)).toEqual([
      'First Bank',
      'GTBank',
      'Access Bank',
      'Zenith Bank',
    ]);
  });

  it('finds each bank by its name and by its code', () => {
    for (const bank of banks) {
      expect(parseBank(bank.name)).toEqual({ ok: true, value: bank });
      expect(parseBank(bank.code)).toEqual({ ok: true, value: bank });
    }
  });

  it.each([
    ['Guaranty Trust Bank Plc', '058'],
    ['gt bank', '058'],
    ['FirstBank of Nigeria', '011'],
    [' zenith ', '057'],
    ['Eco Bank', '050'],
    ['Kuda Microfinance Bank', '50211'],
    ['o-pay', '999992'],
  ])('reads %s', (typed, code) => {
    expect(parseBank(typed)).toMatchObject({ ok: true, value: { code } });
  });

  it("gives each of a provider's banks one name, which leads to its own code", () => {
    const listed = banksFrom([
      { name: 'Guaranty Trust Bank', code: '058' },
      { name: 'Unity Microfinance Bank', code: '50001' },
      { name: 'Unity Bank Plc', code: '215' },
      { name: 'Unity MFB', code: '50002' },
      { name: 'Unity MFB', code: '50002' },
      { name: 'Carbon', code: '50003' },
    ]);
    expect(listed.slice(4).map(({ name }) => name)).toEqual([
      'Unity Microfinance Bank',
      'Unity Bank',
      'Unity MFB (50002)',
      'Carbon (50003)',
    ]);
    for (const bank of listed) {
      for (const typed of [bank.name, bank.code])
        expect(parseBank(typed, listed)).toEqual({ ok: true, value: bank });
    }
  });

  it.each(['Bank', 'Bank of England', 'Unity Microfinance Bank'])('refuses %s', (typed) => {
    expect(parseBank(typed)).toMatchObject({ ok: false, problem: { code: 'nigeria.bankUnknown' } });
  });
});

describe('account numbers', () => {
  it('keeps the leading zero and drops spacing', () => {
    expect(parseAccountNumber(' 012 345-6785 ')).toEqual({ ok: true, value: '0123456785' });
  });

  it.each(['123456785', '01234567850', '012345678O', '0123456.785', ''])('refuses "%s"', (typed) => {
    expect(parseAccountNumber(typed)).toMatchObject({
      ok: false,
      problem: { code: 'nigeria.accountNumberInvalid' },
    });
  });

  it.each([
    ['011', '0000014579'],
    ['50547', '0000214579'],
    ['058', '0123456785'],
    ['057', '0123456788'],
    ['044', '0123456784'],
  ])('checks the last digit at bank %s', (code, number) => {
    const bank = { code, name: 'Any', hasCheckDigit: true };
    const mistyped = `${number.slice(0, 9)}0`;
    expect(failsCheckDigit(bank, number)).toBe(false);
    expect(failsCheckDigit(bank, mistyped)).toBe(true);
    expect(failsCheckDigit({ ...bank, hasCheckDigit: false }, mistyped)).toBe(false);
  });
});

describe('identity numbers', () => {
  it('reads the method and the number as typed', () => {
    expect(parseIdentityMethod("voter's card")).toEqual({ ok: true, value: 'Voters Card' });
    expect(parseIdentityNumber('NIN', '1234 567 8901')).toEqual({ ok: true, value: '12345678901' });
    expect(parseIdentityNumber('Voters Card', '90f5 b0c1-2345 6789 012')).toEqual({
      ok: true,
      value: '90F5B0C123456789012',
    });
  });

  it('refuses a number of the wrong form, a masked one too', () => {
    expect(parseIdentityMethod('passport').ok).toBe(false);
    expect(parseIdentityNumber('NIN', '1234567890').ok).toBe(false);
    expect(parseIdentityNumber('Voters Card', maskIdentityNumber('12345678901')).ok).toBe(false);
  });

  it('masks all but the last four', () => {
    expect(maskIdentityNumber('12345678901')).toBe('•••••••8901');
  });
});
