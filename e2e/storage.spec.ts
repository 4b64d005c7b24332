import { expect } from 'playwright/test';
import { giveUp, readBoard, startGame, test, verdict } from './fixtures.ts';

test.use({ quality: null });

const FAILURES = {
  blocked: {
    says: 'not letting the game save',
    cause: () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    },
  },
  full: {
    says: 'not letting the game save',
    cause: () => {
      for (let size = 1 << 22, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(String(key++), 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  },
  'full of rubbish': {
    says: 'was damaged',
    cause: () => {
      const rubbish = {
        player: '{"id":',
        bests: '[1]',
        muted: '7',
        quality: '"ultra"',
        lessons: 'null',
        'outbox.a': '{}',
      };
      for (const [key, value] of Object.entries(rubbish)) localStorage.setItem(`out-of-order.${key}`, value);
    },
  },
};

for (const [name, { says, cause }] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the game plays and submits as one player, and says what it cannot remember`, async ({
    page,
    server,
  }) => {
    await page.addInitScript(cause);
    const game = await startGame(page, server);
    await page.keyboard.press('Escape');
    await expect(page.getByText(says).first()).toBeVisible();
    await page.keyboard.press('Escape');
    for (const steps of [20, 30]) {
      await game.passUntilStep(steps);
      await giveUp(page, game);
      await expect(verdict(page)).toContainText('Verified');
      await game.start('Enter');
    }
    expect((await readBoard(server)).entries).toMatchObject([{ score: 30 }]);
  });
}

test('the player, their best and the mute setting outlast a reload', async ({ page, game }) => {
  await page.keyboard.press('KeyM');
  await game.passUntilStep(30);
  await giveUp(page, game);
  const name = await page.getByLabel('Your name').inputValue();
  await page.reload();
  await expect(page.getByText('Best 0:00.50')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByText(`Playing as ${name}`)).toBeVisible();
});
