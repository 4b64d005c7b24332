import { defineConfig } from 'playwright/test';
import { headlessShellOptions, isLeftOut, OFFICE_HOST_ARGS } from './scripts/lib/programs.js';

const { args = [], ...launchOptions } = headlessShellOptions();

export default defineConfig({
  testDir: 'e2e',
  testIgnore: isLeftOut('Firefox') ? 'firefox.spec.ts' : [],
  forbidOnly: Boolean(process.env.CI),
  // Drawing in software takes every core, and the tests on a real clock must not be starved.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: { ...launchOptions, args: [...args, ...OFFICE_HOST_ARGS] },
    viewport: { width: 960, height: 540 },
    // Without a graphics card, the page's own animations would take as long to draw as the game.
    contextOptions: { reducedMotion: 'reduce' },
    // A service worker would hide requests from the tests that intercept them.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
