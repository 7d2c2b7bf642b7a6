import { nearestDepots, placeOfDepot } from '@tunlo/contracts/agent/depots';
import type { ReactNode } from 'react';
import { trpc } from '../lib/trpc.ts';
import { Card } from './card.tsx';

/** The depots nearest to the agent who reads it. It is nothing until one has an address. */
export function WhereToDeliver({ title }: { title: string }): ReactNode {
  const { data = [] } = trpc.loads.depots.useQuery();
  const depots = nearestDepots(data);
  if (depots.length === 0) return null;
  return (
    <Card title={title}>
      {depots.map((depot) => (
        <p key={depot.id}>
          <strong>{depot.name}</strong>
          <br />
          {placeOfDepot(depot)}
        </p>
      ))}
    </Card>
  );
}
