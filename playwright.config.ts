import { defineConfig } from 'playwright/test';
import { chromiumOptions } from './scripts/lib/programs.js';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: Boolean(process.env.CI),
  // Drawing in software takes every core, and the tests on a real clock must not be starved.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 960, height: 540 },
    // Without a graphics card, the page's own animations would take as long to draw as the game.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
