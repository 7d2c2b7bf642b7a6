import type { Line } from '@tunlo/contracts/cart/bin';
import type { Offer, OfferedPayment } from '@tunlo/contracts/cart/ussd-api';
import { addMs, DAY_MS } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { type BinIn, isWaiting, sellerIdOf, type WaitingBin } from '../domain/bin.ts';
import { accepted, amountOf, gramsOf, totalsOf } from '../domain/lines.ts';
import { pricedLines } from '../domain/validating.ts';
import { broughtAt } from '../domain/walk-in.ts';
import { agreedUntil } from '../domain/walk-in-code.ts';
import { walkInAccountOf } from '../domain/walk-in-transfer.ts';
import { contextOf } from '../queries/present.ts';
import type { Seller } from './dialler.ts';

const MOST_WEIGHINGS = 5;

type UnnamedOffer = Omit<Offer, 'agent'>;

/** A walk-in's account was fixed at the weighing. A user is paid into their preferred one. */
async function transferFor(cart: Cart, bin: BinIn<'validated'>): Promise<OfferedPayment[]> {
  const userId = sellerIdOf(bin);
  if (!userId) {
    const typed = walkInAccountOf(bin, cart.sealer.open);
    return typed ? [{ method: 'transfer', ...typed }] : [];
  }
  const preferred = await cart.accounts.preferredOf(userId);
  if (!preferred) return [];
  const { id: accountId, bankName, lastDigits } = preferred;
  return [{ method: 'transfer', accountId, bankName, lastDigits, holder: null }];
}

async function termsOf(cart: Cart, bin: WaitingBin): Promise<Pick<Offer, 'stage' | 'payments'>> {
  if (bin.status === 'submitted') return { stage: 'weighing', payments: [] };
  if (agreedUntil(bin, cart.clock.now())) return { stage: 'agreed', payments: [] };
  const cash: OfferedPayment[] = bin.validation.cashOffered ? [{ method: 'cash' }] : [];
  return { stage: 'ready', payments: [...(await transferFor(cart, bin)), ...cash] };
}

async function linesOf(cart: Cart, bin: WaitingBin): Promise<Line[]> {
  if (bin.status === 'validated') return bin.submission.lines;
  return pricedLines(bin.submission, await contextOf(cart, 'system', [bin]));
}

async function offerOf(cart: Cart, bin: WaitingBin): Promise<UnnamedOffer> {
  const [lines, terms] = await Promise.all([linesOf(cart, bin), termsOf(cart, bin)]);
  return {
    binId: bin.id,
    revision: bin.revision,
    agentId: bin.submission.agentId,
    lines: accepted(lines).map((line: Line) => ({
      names: line.names,
      weightGrams: gramsOf(line),
      amountKobo: amountOf(line),
    })),
    ...totalsOf(lines),
    ...terms,
  };
}

export async function offersTo(cart: Cart, { userId, phoneFingerprint }: Seller): Promise<UnnamedOffer[]> {
  const since = addMs(cart.clock.now(), -DAY_MS);
  const [own, weighings] = await Promise.all([
    userId ? cart.bins.liveBinOf(userId) : null,
    cart.walkIns.latestFrom(phoneFingerprint, { statuses: ['validated'], since, limit: MOST_WEIGHINGS }),
  ]);
  const bins = [...(own ? [own] : []), ...weighings]
    .filter(isWaiting)
    .sort((a: WaitingBin, b: WaitingBin): number => broughtAt(b).localeCompare(broughtAt(a)));
  return Promise.all(bins.map((bin: WaitingBin) => offerOf(cart, bin)));
}

export async function withAgents(cart: Cart, offers: readonly UnnamedOffer[]): Promise<Offer[]> {
  const agents = await cart.agents.byId(offers.map(({ agentId }: UnnamedOffer): string => agentId));
  return offers.map(
    (offer: UnnamedOffer): Offer => ({ ...offer, agent: agents.get(offer.agentId)?.username ?? '' }),
  );
}
