import { expect, it } from 'vitest';
import { readSmtpError } from './smtp.ts';

it.each([
  [{ code: 'EAUTH', command: 'AUTH PLAIN', responseCode: 535 }, /^AccountRefused: .*smtpLogin/],
  [{ command: 'RCPT TO', responseCode: 530 }, /^AccountRefused: .*smtpLogin/],
  [{ command: 'MAIL FROM', responseCode: 553 }, /^AccountRefused: .*smtpSender/],
  [{ command: 'RCPT TO', responseCode: 554, response: 'Relay access denied' }, /^AccountRefused/],
  [{ command: 'DATA', responseCode: 554, response: 'Address is not verified' }, /^AccountRefused/],
  [{ command: 'RCPT TO', responseCode: 550, response: 'ada@example.com is unknown' }, /^Undeliverable[^@]+$/],
  [{ command: 'MAIL FROM', responseCode: 451 }, /^Error: passing$/],
  [{ code: 'ETIMEDOUT', command: 'CONN' }, /^Error: passing$/],
])('reads %j', (fields, meaning) => {
  expect(String(readSmtpError(Object.assign(new Error('passing'), fields)))).toMatch(meaning);
});
