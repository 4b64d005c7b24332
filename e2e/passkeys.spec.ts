import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { OfficeLeague } from '../scripts/lib/office-league.ts';
import { button, callAs, recall, remember, test } from './fixtures.ts';

/** Gives a browser Chromium's virtual authenticator, with these passkeys in it as if they had been synced. */
async function addAuthenticator(page, credentials = []) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const options = {
    protocol: 'ctap2',
    transport: 'internal',
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  };
  const authenticator = await devtools.send('WebAuthn.addVirtualAuthenticator', { options });
  for (const credential of credentials) await devtools.send('WebAuthn.addCredential', { ...authenticator, credential });
  return async () => (await devtools.send('WebAuthn.getCredentials', authenticator)).credentials;
}

test.describe('on localhost', () => {
  test.use({ settings: { HOST: 'localhost' } });

  test('a passkey gets a member back on another device, and signs nobody out until the key is replaced', async ({
    page,
    server,
    newVisitor,
  }) => {
    const { league, owner } = await new OfficeLeague(server).found('Third Floor', ['Ada']);
    await remember(page, server, { player: owner });
    const readPasskeys = await addAuthenticator(page);
    await GameDriver.open(page, server, `/leagues/${league.id}?tab=members`);
    await button(page, 'Add a passkey').click();
    await expect(page.getByText('Your passkey is ready.')).toBeVisible();
    await expect(button(page, 'Add a passkey')).toHaveCount(0);
    await page.goto(`${server.url}/settings`);
    await button(page, 'Add a passkey').click();
    await expect(page.getByText('This device already has a passkey for you.')).toBeVisible();

    const phone = await newVisitor();
    await addAuthenticator(phone, await readPasskeys());
    await GameDriver.open(phone, server, `/leagues/${league.id}`);
    await button(phone, 'Sign in with a passkey').click();
    await expect(phone.getByRole('heading', { name: 'Third Floor' })).toBeVisible();
    await expect(button(phone, 'Start a tournament')).toBeVisible();
    const signedIn = await recall(phone, 'player');
    const statusOf = async (player) => (await callAs(player, server, 'GET', '/players/me')).status;
    expect([signedIn.id, await statusOf(signedIn), await statusOf(owner)]).toEqual([owner.id, 200, 200]);

    await button(page, 'Replace my key').click();
    await button(page, 'Replace it').click();
    await expect.poll(() => statusOf(signedIn)).toBe(401);
    await phone.goto(`${server.url}/settings`);
    await expect(phone.getByText('The key for Ada no longer works.')).toBeVisible();
    await button(phone, 'Sign in with a passkey').click();
    await expect(phone.locator('.passkey')).toContainText('last used Jan 9, 2030');

    await button(phone, 'Remove').click();
    await button(phone, 'Remove it').click();
    await expect(phone.locator('.passkey')).toHaveCount(0);
    await button(phone, 'Sign in with a passkey').click();
    await button(phone, 'Sign in').click();
    await expect(phone.getByRole('alert')).toContainText('does not know that passkey');
    expect(await statusOf(await recall(phone, 'player'))).toBe(200);
  });

  test('a device with no passkey says so, and makes no player', async ({ page, server }) => {
    await addAuthenticator(page);
    await GameDriver.open(page, server, '/settings');
    await button(page, 'Sign in with a passkey').click();
    await expect(page.getByText('No passkey was used.')).toBeVisible();
    expect(await recall(page, 'player')).toBeNull();
  });
});

test('at a bare IP address the player key is offered in their place', async ({ page, server }) => {
  const { league, owner } = await new OfficeLeague(server).found('Third Floor', ['Ada']);
  await remember(page, server, { player: owner });
  await GameDriver.open(page, server, `/leagues/${league.id}?tab=members`);
  await page.getByRole('link', { name: 'Keep your key' }).click();
  await expect(page.getByText('Passkeys do not work at this address')).toBeVisible();
  await expect(button(page, 'Copy my key')).toBeVisible();
  await expect(page.getByRole('button', { name: 'passkey' })).toHaveCount(0);
});
