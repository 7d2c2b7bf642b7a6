import type { Locator, Page } from '@playwright/test';

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

export const row = (page: Page, text: string | RegExp): Locator =>
  page.getByRole('row').filter({ hasText: text });

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name });
