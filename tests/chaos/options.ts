import { parseArgs } from 'node:util';
import * as z from 'zod';

const USAGE =
  'npm run chaos -- [--seed 1] [--sales 1000] [--faults 50] [--only <fault>] [--nodes 3] [--settle <seconds>] [--limit <seconds>] [--keep]';

function whole(fallback: number, least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce
    .number({ error })
    .int({ error })
    .min(least, { error })
    .max(most, { error })
    .default(fallback);
}

const schema = z
  .object({
    seed: whole(1, 0, 2 ** 32),
    sales: whole(1000, 2, 20_000),
    faults: whole(50, 1, 1000),
    only: z.string().optional(),
    nodes: z.enum(['1', '3'], { error: 'must be 1 or 3' }).default('3'),
    settle: whole(240, 1, 3600),
    limit: whole(1800, 1, 86_400),
    keep: z.boolean().default(false),
  })
  .refine(({ sales, faults }) => sales >= 2 * faults, {
    path: ['sales'],
    error: 'must be at least twice --faults',
  });

export type Options = z.output<typeof schema>;

export function readOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const options = {
    seed: text,
    sales: text,
    faults: text,
    only: text,
    nodes: text,
    settle: text,
    limit: text,
  };
  const { values } = parseArgs({ args, options: { ...options, keep: { type: 'boolean' } } });
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `--${String(path[0])} ${message}`);
  throw new Error([...problems, USAGE].join('\n'));
}
