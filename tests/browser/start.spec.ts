import { expect, test } from '@playwright/test';
import { sandboxUrl } from './support/stack-urls.ts';

test('a first visit reaches the login page with compressed scripts and no error', async ({ page }) => {
  const errors = [];
  const encodings = new Set();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') encodings.add(response.headers()['content-encoding']);
  });

  await page.goto('/login');

  await expect(page.getByLabel('Username or email')).toBeVisible();
  expect([...encodings]).toEqual(['br']);
  expect(errors).toEqual([]);
});

test("the sandbox's page is on the next port", async ({ page }) => {
  await page.goto(sandboxUrl());
  await expect(page.getByRole('heading', { name: /sandbox/i })).toBeVisible();
});
