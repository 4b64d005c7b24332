import type { Page } from 'playwright';

export interface Download {
  readonly kilobytes: number;
  readonly urls: readonly string[];
}

/** Starts counting what a page fetches. The function that it gives waits for whatever is still on its way, and counts that too. */
export async function meterWire(page: Page): Promise<() => Promise<Download>> {
  const devtools = await page.context().newCDPSession(page);
  const urls: string[] = [];
  const sizes: Promise<number>[] = [];
  const underWay = new Map<string, (bytes: number) => void>();
  devtools.on('Network.requestWillBeSent', ({ requestId, request }) => {
    urls.push(request.url);
    // A redirect keeps its request's id.
    if (!underWay.has(requestId)) sizes.push(new Promise((resolve) => underWay.set(requestId, resolve)));
  });
  devtools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) =>
    underWay.get(requestId)?.(encodedDataLength),
  );
  devtools.on('Network.loadingFailed', ({ requestId }) => underWay.get(requestId)?.(0));
  await devtools.send('Network.enable');
  return async () => {
    const bytes = (await Promise.all(sizes)).reduce((total, size) => total + size, 0);
    return { kilobytes: bytes / 1000, urls };
  };
}
