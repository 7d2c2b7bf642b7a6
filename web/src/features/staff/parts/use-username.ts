import { trpc } from '../../../lib/trpc.ts';

/** Nothing while it loads, or if it cannot be had. A screen has a plainer word for then. */
export function useUsername(userId: string): string | undefined {
  return trpc.operator.people.names.useQuery({ userIds: [userId] }).data?.[0]?.username;
}
