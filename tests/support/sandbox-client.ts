import { sandboxUrl } from '../browser/support/stack-urls.ts';

export type Message = { channel: 'sms' | 'email'; to: string; text: string };
export type Transfer = { reference: string; account_number: string; amount: number; status: string };

export type SandboxClient = {
  /** Newest first. `to` is an address, or a phone as people write it. */
  messages(to: string): Promise<Message[]>;
  transfersTo(accountNumber: string): Promise<Transfer[]>;
};

export function sandboxClient(demoUrl: string): SandboxClient {
  const get = async <T>(path: string): Promise<T> =>
    (await fetch(sandboxUrl(demoUrl) + path)).json() as Promise<T>;
  return {
    messages: (to) =>
      get(`/messages?to=${encodeURIComponent(to.includes('@') ? to : to.replace(/^(0|\+234)/, '234'))}`),
    transfersTo: async (accountNumber) =>
      (await get<Transfer[]>('/transfers')).filter((transfer) => transfer.account_number === accountNumber),
  };
}
