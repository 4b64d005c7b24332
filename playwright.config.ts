import { defineConfig } from 'playwright/test';
import { canTestFirefox, chromiumOptions, findHeadlessShell } from './scripts/lib/programs.js';

const { args = [], executablePath: wholeChromium } = chromiumOptions();
const executablePath = findHeadlessShell() ?? wholeChromium;

export default defineConfig({
  testDir: 'e2e',
  // `npm test` says so when Firefox is left out. In CI it may not be.
  testIgnore: process.env.CI || canTestFirefox() ? [] : 'firefox.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  // Drawing in software takes every core, and the tests on a real clock must not be starved.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    // A name for this machine that the browser does not trust as it does localhost.
    launchOptions: {
      ...(executablePath && { executablePath }),
      args: [...args, '--host-resolver-rules=MAP office.test 127.0.0.1', '--no-proxy-server'],
    },
    viewport: { width: 960, height: 540 },
    // Without a graphics card, the page's own animations would take as long to draw as the game.
    contextOptions: { reducedMotion: 'reduce' },
    // A service worker would hide requests from the tests that intercept them.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
