import { parseArgs } from 'node:util';
import { demoAccounts, demoPassword } from '@tunlo/contracts/demo';
import { Demo } from '../demo/demo.ts';
import { type DemoOptions, readDemoOptions } from '../demo/options.ts';
import { localUrl } from '../demo/wiring.ts';

export const help = `Usage: tunlo demo [--scale name=N]...

Runs MongoDB, NATS, the six services, the BFF and a sandbox for payments, SMS and e-mail, on loopback only.

  --scale name=N  Run N replicas of a service or of the bff, as in --scale cart=3

Settings, from the environment:
  PORT            The web client and both APIs (default 4000). The sandbox is on the next port
  TUNLO_DATA      Where the demo keeps its data, keys and logs (default .tunlo)
  TUNLO_CACHE     Where downloaded programs are kept (default ~/.cache/tunlo)
  MONGODB_URL     Use this MongoDB replica set instead of starting one
  NATS_URL        Use this NATS server instead of starting one`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { scale: { type: 'string', multiple: true } } });
  const options = readDemoOptions(values.scale ?? [], process.env);
  const stopAsked = stopSignal();
  const demo = await Demo.open(options, console.info);
  try {
    const started = demo.start().then(() => console.info(welcome(options)));
    await Promise.race([stopAsked, started.then(() => stopAsked)]);
    console.info('\nStopping');
  } finally {
    await demo.stop();
  }
  // A download that was under way would otherwise keep the process alive.
  process.exit(0);
}

/** The handlers stay on, since a terminal and npm each deliver the same Ctrl-C. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

function welcome({ port, dataFolder }: DemoOptions): string {
  return `
Tunlo is running at ${localUrl(port)}

  Sign in as  ${demoAccounts.join(', ')}
  Password    ${demoPassword}
  Sandbox     ${localUrl(port + 1)} (the SMS, e-mail and bank transfers that Tunlo sends)
  Data, logs  ${dataFolder}

Press Ctrl-C to stop.`;
}
