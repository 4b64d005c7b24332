import type { Page } from 'playwright';

export interface HeldScript {
  /** Settles when the page asks for it. */
  readonly asked: Promise<void>;
  release(): void;
}

/** Keeps from a page whichever script holds three's renderer, whatever the build calls it. */
export async function holdBackThree(page: Page): Promise<HeldScript> {
  let noteAsked = (): void => {};
  let release = (): void => {};
  const asked = new Promise<void>((resolve) => {
    noteAsked = resolve;
  });
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/*.js', async (route) => {
    const script = await (await fetch(route.request().url())).text();
    if (script.includes('isWebGLRenderer')) {
      noteAsked();
      await released;
    }
    await route.continue();
  });
  return { asked, release };
}
