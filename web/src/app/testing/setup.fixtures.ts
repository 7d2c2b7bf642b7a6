import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { configure } from '@testing-library/dom';
import { afterEach, beforeAll, vi } from 'vitest';
import { startI18n } from '../../lib/i18n.ts';

// No style sheet is loaded, so asking what is hidden would only cost time. The limit is for a hung test.
configure({ defaultHidden: true, asyncUtilTimeout: 20_000 });

// happy-dom has the name without the locks. Without either, it is a browser on plain HTTP.
Reflect.deleteProperty(Navigator.prototype, 'locks');

// happy-dom lacks it, so react-hook-form would take every select for one that was edited, and drop its default.
Object.defineProperty(HTMLSelectElement.prototype, 'size', { configurable: true, value: 0 });

beforeAll(startI18n);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
