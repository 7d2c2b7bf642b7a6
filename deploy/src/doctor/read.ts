import { SECOND_MS } from '@tunlo/units/time';

const TIMEOUT_MS = 5 * SECOND_MS;

export async function read(url: string): Promise<Response> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((cause: unknown) => {
    throw new Error(`Nothing answers at ${url}`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered HTTP ${response.status}`);
  return response;
}
