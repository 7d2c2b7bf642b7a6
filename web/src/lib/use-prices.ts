import type { UseQueryResult } from '@tanstack/react-query';
import type { MyBin } from '@tunlo/contracts/cart/views';
import { pricedIn } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { useCallback } from 'react';
import { useUser } from './session.ts';
import { trpc } from './trpc.ts';

/** The catalogue at a state's prices. A phone holds every state's, so this needs no signal. */
export function useProductsIn(state: string | undefined): UseQueryResult<Product[], unknown> {
  const select = useCallback((all: Product[]) => all.map((product) => pricedIn(product, state)), [state]);
  return trpc.catalogue.list.useQuery(undefined, { select });
}

const submissionOf = ({ submission }: MyBin): MyBin['submission'] => submission;

/** The state whose prices a seller is offered: their agent's, and until they have one, their own. */
export function usePriceState(): string | undefined {
  const { home } = useUser();
  const submission = trpc.bin.mine.useQuery(undefined, { select: submissionOf, refetchOnMount: false }).data;
  return submission ? submission.priceState : home?.state;
}
