// Usage: node viewer.mjs URL   Prints the viewer's frames a second, and what a frame costs.
import { launch, open, see } from "../server/web/browser.mjs";

const SECONDS = 8;

const browser = await launch();
try {
  const page = await open(browser, process.argv[2]);
  await see(page, "#census", /^5,00\d$/);
  await page.waitForTimeout(3000);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const threadSeconds = async () => (await tools.send("Performance.getMetrics")).metrics
    .find(({ name }) => name === "ThreadTime").value;
  const before = await threadSeconds();
  const frames = await page.evaluate(async (ms) => {
    let count = 0;
    for (const began = performance.now(); performance.now() - began < ms; count++) {
      await new Promise(requestAnimationFrame);
    }
    return count;
  }, SECONDS * 1000);
  const cost = (((await threadSeconds()) - before) * 1000) / frames;
  console.log(`${frames / SECONDS}, ${cost.toFixed(1)} ms of the page's thread a frame`);
} finally {
  await browser.close();
}
