import type { Days } from '@tunlo/contracts/days';
import { consolePath } from '../paths.ts';

export const depotPath = (depotId: string): string => consolePath('stock', depotId);

export const countPath = (depotId: string): string => `${depotPath(depotId)}/count`;

export const movePath = (depotId: string): string => `${depotPath(depotId)}/move`;

export function queryOf(values: Record<string, string | undefined>): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

export function movementsPath(depotId: string, material?: string, days: Days = {}): string {
  return `${depotPath(depotId)}/movements${queryOf({ material, ...days })}`;
}

export const staffTracePath = (token: string): string => `${consolePath('stock')}/traces/${token}`;
