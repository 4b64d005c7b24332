import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Browser, CDPSession } from 'playwright';
import { fail } from '../scripts/lib/process.js';

/** A tab that Playwright does not drive. Playwright has Chromium keep a record of every request, which would count as a leak. */
export class BarePage {
  readonly #browser: CDPSession;
  readonly #sessionId: string;
  readonly #answers = new EventEmitter();
  #lastId = 0;

  private constructor(browser: CDPSession, sessionId: string) {
    this.#browser = browser;
    this.#sessionId = sessionId;
    browser.on('Target.receivedMessageFromTarget', ({ message }) => {
      const answer: { id?: number } = JSON.parse(message);
      this.#answers.emit(String(answer.id), answer);
    });
  }

  /** `script` runs before the page's own. */
  static async open(browser: Browser, url: string, script: string): Promise<BarePage> {
    const devtools = await browser.newBrowserCDPSession();
    const { targetId } = await devtools.send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: false });
    const page = new BarePage(devtools, sessionId);
    await page.send('Emulation.setDeviceMetricsOverride', {
      width: 640,
      height: 360,
      deviceScaleFactor: 1,
      mobile: false,
    });
    await page.send('Page.enable');
    await page.send('Page.addScriptToEvaluateOnNewDocument', { source: script });
    await page.send('Page.navigate', { url });
    return page;
  }

  readonly send: CDPSession['send'] = async (method, params) => {
    const id = ++this.#lastId;
    const answered = once(this.#answers, String(id));
    const message = JSON.stringify({ id, method, params });
    await this.#browser.send('Target.sendMessageToTarget', { sessionId: this.#sessionId, message });
    const [{ result, error }] = await answered;
    return result ?? fail(`${method}: ${error.message}`);
  };

  async evaluate<Value>(expression: string): Promise<Value> {
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', { expression, returnByValue: true });
    return exceptionDetails ? fail(`${expression}: ${result.description}`) : result.value;
  }

  /** The resident memory of the processes that run and draw the page. */
  async megabytes(): Promise<number> {
    const { processInfo } = await this.#browser.send('SystemInfo.getProcessInfo');
    const ids = processInfo.filter(({ type }) => type === 'renderer' || type === 'GPU').map(({ id }) => id);
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
    return kibibytes.reduce((sum, each) => sum + (Number(each) * 1024) / 1e6, 0);
  }
}
