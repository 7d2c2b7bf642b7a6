import { sandboxUrl } from '../browser/support/stack-urls.ts';
import type { Stack } from './stack.ts';

export const AMPLE_FLOAT_KOBO = 100_000_000_00;

/** Calls the sandbox with the business's key: `callSandbox(stack, 'PUT /faults', { sms: 'down' })`. */
export async function callSandbox<T>({ url, secrets }: Stack, request: string, body: object): Promise<T> {
  const [method, path] = request.split(' ');
  const response = await fetch(sandboxUrl(url) + path, {
    method,
    headers: { 'content-type': 'application/json', authorization: `Bearer ${secrets.PAYSTACK_SECRET_KEY}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${request} answered ${response.status}: ${await response.text()}`);
  return response.json() as Promise<T>;
}
