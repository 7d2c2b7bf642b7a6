import { SECOND_MS } from '@tunlo/units/time';
import { Agent, request } from 'undici';
import type { Settings } from '../settings.ts';
import { Undeliverable } from './undeliverable.ts';

const DEADLINE_MS = 10 * SECOND_MS;
const LONGEST_REPLY_BYTES = 64 * 1024;

/** The id is too long for a JavaScript number, and only its presence matters, so the reply is not parsed. */
const HAS_MESSAGE_ID = /"message_id"\s*:\s*(\d|"\w)/;

export interface Texter {
  send(phone: string, text: string): Promise<void>;
  close(): Promise<void>;
}

type TermiiSettings = Pick<Settings, 'TERMII_URL' | 'TERMII_API_KEY' | 'TERMII_SENDER'>;

/** Errors give the status alone: a reply may quote the request, with its key and any code. */
export function connectTermii(settings: TermiiSettings): Texter {
  const dispatcher = new Agent({ maxResponseSize: LONGEST_REPLY_BYTES });
  const url = `${settings.TERMII_URL}/api/sms/send`;
  return {
    async send(phone: string, text: string): Promise<void> {
      const { statusCode, body } = await request(url, {
        dispatcher,
        method: 'POST',
        signal: AbortSignal.timeout(DEADLINE_MS),
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          api_key: settings.TERMII_API_KEY,
          to: phone.replace('+', ''),
          from: settings.TERMII_SENDER,
          sms: text,
          type: 'plain',
          // The only channel that reaches numbers on Do-Not-Disturb.
          channel: 'dnd',
        }),
      });
      const reply = await body.text();
      if (statusCode === 429 || statusCode >= 500) throw new Error(`Termii answered ${statusCode}`);
      if (statusCode >= 300 || !HAS_MESSAGE_ID.test(reply)) {
        throw new Undeliverable(`Termii answered ${statusCode} and did not take the message`);
      }
    },
    close: (): Promise<void> => dispatcher.close(),
  };
}
