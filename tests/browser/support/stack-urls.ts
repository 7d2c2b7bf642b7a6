/** The demo that the browser tests share. */
export function demoUrl(): string {
  const url = process.env.TUNLO_TEST_URL;
  if (!url) throw new Error('TUNLO_TEST_URL is not set. Run browser tests with `npm test -- <file>`.');
  return new URL(url).origin;
}

export function sandboxUrl(ofDemo = demoUrl()): string {
  const url = new URL(ofDemo);
  url.port = String(Number(url.port) + 1);
  return url.origin;
}
