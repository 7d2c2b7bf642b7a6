import type { ChannelCheck } from '@tunlo/contracts/notification/views';
import type { Phrase } from '@tunlo/units/phrase';
import { SECOND_MS } from '@tunlo/units/time';
import { Agent, request } from 'undici';
import * as z from 'zod';
import type { Settings } from '../settings.ts';
import { check, finding } from './check.ts';
import { AccountRefused } from './errors.ts';
import { readTermiiError } from './termii-errors.ts';

const DEADLINE_MS = 10 * SECOND_MS;
const LONGEST_REPLY_BYTES = 64 * 1024;

/** The id is too long for a JavaScript number, and only its presence matters, so the reply is not parsed. */
const HAS_MESSAGE_ID = /"message_id"\s*:\s*(\d|"\w)/;

const walletReply = z.object({ balance: z.coerce.number(), currency: z.string().default('') });

/** The list's name, and the word for an approved id, differ between versions of the API. */
const senders = z.array(z.object({ sender_id: z.string(), status: z.string() })).default([]);
const sendersReply = z.object({ content: senders, data: senders });
const APPROVED = /^(active|unblock|approved)$/i;

export interface Texter {
  send(phone: string, text: string): Promise<void>;
  /** Asks after the key, the wallet and the sender id, and sends nothing. Only a message can try the route. */
  check(): Promise<ChannelCheck[]>;
  close(): Promise<void>;
}

type TermiiSettings = Pick<Settings, 'TERMII_URL' | 'TERMII_API_KEY' | 'TERMII_SENDER'>;

export function connectTermii(settings: TermiiSettings): Texter {
  const { TERMII_URL: baseUrl, TERMII_API_KEY: api_key, TERMII_SENDER: sender } = settings;
  const dispatcher = new Agent({ maxResponseSize: LONGEST_REPLY_BYTES });

  async function call(path: string, options: Parameters<typeof request>[1]): Promise<string> {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    const { statusCode, body } = await request(baseUrl + path, { ...options, dispatcher, signal });
    const reply = await body.text();
    if (statusCode >= 300) throw readTermiiError(statusCode, reply);
    return reply;
  }

  const read = async (path: string): Promise<unknown> => JSON.parse(await call(path, { query: { api_key } }));

  async function askWallet(): Promise<Phrase> {
    const wallet = walletReply.parse(await read('/api/get-balance'));
    if (wallet.balance <= 0) throw new AccountRefused('termiiWallet');
    return finding('wallet', wallet);
  }

  async function askSender(): Promise<Phrase> {
    const { content, data } = sendersReply.parse(await read('/api/sender-id'));
    if (![...content, ...data].some(({ sender_id, status }) => sender_id === sender && APPROVED.test(status)))
      throw new AccountRefused('termiiSender');
    return finding('sender', { sender });
  }

  return {
    async send(phone: string, text: string): Promise<void> {
      const reply = await call('/api/sms/send', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          api_key,
          to: phone.replace('+', ''),
          from: sender,
          sms: text,
          type: 'plain',
          // The only channel that reaches numbers on Do-Not-Disturb.
          channel: 'dnd',
        }),
      });
      if (!HAS_MESSAGE_ID.test(reply)) throw readTermiiError(200, reply);
    },
    check: (): Promise<ChannelCheck[]> =>
      Promise.all([check('TERMII_API_KEY', askWallet), check('TERMII_SENDER', askSender)]),
    close: (): Promise<void> => dispatcher.close(),
  };
}
