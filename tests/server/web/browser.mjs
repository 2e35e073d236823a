// A real Chromium, from PATH or the environment's CHROMIUM, and what a user does in the viewer.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../../../server/web/", import.meta.url));

export function launch() {
  const onPath = process.env.PATH.split(":")
    .flatMap((folder) => [`${folder}/chromium`, `${folder}/chromium-browser`])
    .find(existsSync);
  return require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath,
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
      "--disable-component-update", "--disable-sync"],
  });
}

/** A page whose `faults` collects its exceptions, policy violations and requests to other hosts. */
export async function open(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, ...options });
  page.setDefaultTimeout(40000);
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (message) => {
    if (/Content.Security.Policy|Trusted/i.test(message.text())) page.faults.push(message.text());
  });
  page.on("request", (request) => {
    if (new URL(request.url()).host !== new URL(url).host) page.faults.push(request.url());
  });
  await page.goto(url);
  return page;
}

export const see = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

/** Types a command into the console, and waits for its reply. */
export async function type(page, line) {
  const replied = page.waitForResponse((response) => response.request().postData() === line);
  await page.fill("#command", line);
  await page.press("#command", "Enter");
  return (await replied).json();
}

/** Finds a creature by keyboard. */
export async function find(page, words, name = words) {
  const selected = page.waitForResponse((response) =>
    response.request().postData()?.startsWith(".select"));
  await page.fill("#search", words);
  await page.press("#search", "Enter");
  await selected;
  await see(page, "#name", name);
}
