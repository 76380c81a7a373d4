import puppeteer from 'puppeteer-core';
import { findProgram, WINDOW } from './programs.js';

const PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'app.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  // Puppeteer turns this off, and a page opened from disk could then do what no user's can.
  'security.fileuri.strict_origin_policy': true,
};

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: WINDOW,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (address) => page.goto(address, { timeout: 60_000 }),
    run: (script, ...values) => page.evaluate(script, ...values),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    // Headless, it has no zoom. The page sees the same thing: a smaller window of larger pixels.
    zoom: (factor) =>
      page.setViewport({
        width: Math.round(WINDOW.width / factor),
        height: Math.round(WINDOW.height / factor),
        deviceScaleFactor: factor,
      }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
