import { randomUUID } from 'node:crypto';
import { demoUssd } from '@tunlo/contracts/demo';

const GATEWAY_WAITS_MS = 10_000;

/** Sends one step of a call as the gateway does: `text` is every key so far, joined by `*`. */
export type UssdCall = (text: string) => Promise<string>;

export function ussdForm(phone: string, sessionId: string, text: string): URLSearchParams {
  const phoneNumber = phone.replace(/^0/, '+234');
  return new URLSearchParams({
    sessionId,
    serviceCode: demoUssd.code,
    phoneNumber,
    networkCode: '62130',
    text,
  });
}

export function dial(url: string, phone: string): UssdCall {
  const sessionId = randomUUID();
  return async (text: string): Promise<string> => {
    const response = await fetch(`${url}/ussd/${demoUssd.secret}`, {
      method: 'POST',
      body: ussdForm(phone, sessionId, text),
      signal: AbortSignal.timeout(GATEWAY_WAITS_MS),
    });
    if (!response.ok) throw new Error(`The USSD callback answered ${response.status}`);
    return response.text();
  };
}
