// The few things that the journey asks of a browser. Playwright drives only its own builds of Firefox and WebKit, so
// the system's are driven by Puppeteer and by plain WebDriver.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findBrowser, findCommand } from '../helpers/find-browser.ts';

export interface Driver {
  open(url: string): Promise<unknown>;
  /** Evaluates an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  keyDown(character: string): Promise<unknown>;
  keyUp(character: string): Promise<unknown>;
  chooseFile(selector: string, path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const SIZE = { width: 1280, height: 900 };

async function byPuppeteer(name: 'chrome' | 'firefox', executablePath: string): Promise<Driver> {
  const { launch } = await import('puppeteer-core');
  // As Playwright does by default: Chromium's sandbox cannot start in a container.
  const args = name === 'chrome' ? ['--no-sandbox'] : [];
  const browser = await launch({ browser: name, executablePath, args, defaultViewport: SIZE, timeout: 0 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    keyDown: (character) => page.keyboard.down(character),
    keyUp: (character) => page.keyboard.up(character),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, on a display of its own. */
async function byWebDriver(driverPath: string): Promise<Driver> {
  const children: ChildProcess[] = [];
  const stop = () => children.map((child) => child.kill());
  process.once('exit', stop);
  const screen = `${SIZE.width}x${SIZE.height}x24`;
  children.push(
    spawn('Xvfb', ['-displayfd', '1', '-screen', '0', screen], { stdio: ['ignore', 'pipe', 'ignore'] }),
  );
  const [display] = await once(children[0].stdout, 'data');
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: 'x11' };
  children.push(spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' }));

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass();
  // With no capabilities, the driver starts its own `MiniBrowser --automation`.
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const ask = (path: string, body: object) => send('POST', `/session/${sessionId}/${path}`, body);
  const act = (type: string, ...actions: object[]) =>
    ask('actions', { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => ask('url', { url }),
    evaluate: (expression) => ask('execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    keyDown: (value) => act('key', { type: 'keyDown', value }),
    keyUp: (value) => act('key', { type: 'keyUp', value }),
    async chooseFile(value, text) {
      const [element] = Object.values(await ask('element', { using: 'css selector', value }));
      await ask(`element/${element}/value`, { text });
    },
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
}

/** `path` is undefined if the browser is not installed, and `needs` then says what to get. */
export const BROWSERS = [
  {
    name: 'Chromium',
    path: findBrowser(),
    needs: 'Chrome or Chromium on PATH, or named by CHROME_PATH',
    start: (path: string) => byPuppeteer('chrome', path),
  },
  {
    name: 'Firefox',
    path: findCommand(['firefox-esr', 'firefox']),
    needs: 'firefox-esr or firefox on PATH',
    start: (path: string) => byPuppeteer('firefox', path),
  },
  {
    name: 'WebKit',
    path: findCommand(['Xvfb']) && findCommand(['WebKitWebDriver']),
    needs: 'the Debian packages webkit2gtk-driver and xvfb',
    start: byWebDriver,
  },
];
