// Usage: node visits.mjs NAME URL   One of test_viewer.c's visits.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { find, launch, open, see, type } from "./browser.mjs";

const [name, place] = process.argv.slice(2);
const url = place.startsWith("http") ? place : pathToFileURL(place).href;

const read = async (route) => (await fetch(`${url}api/v1/${route}`)).json();

const visits = {
  async a_blow_lights_up_the_rows_that_answer_it(page) {
    await see(page, "#roster button", "Grark Lorkrub");
    await find(page, "grark", "Grark Lorkrub");
    // The search has put him in the middle. Let go of him, to pick him with the mouse.
    await page.keyboard.press("Escape");
    await see(page, "#census", /^2$/);
    await page.click("#map");
    await see(page, "#choice", "SmartAI, chosen by AIName");
    await see(page, "#findings", "no findings");
    await see(page, "[data-row='row 6']", "not reached");
    assert.equal(await page.locator("#rows .lit").count(), 0);

    await type(page, ".gm off");
    const lit = page.waitForFunction(() =>
      [...document.querySelectorAll("#rows .lit > b")].map((id) => id.textContent).join()
        .endsWith("5,6,7,8"));
    await type(page, ".damage 20000");
    await lit;
    assert.equal(await page.locator("[data-row='row 4'].lit").count(), 0);
    await see(page, "#timeline li", "says: Enough!");
    await page.click(".chip[data-group=Speech]");
    assert.equal(await page.locator("#timeline li", { hasText: "Enough!" }).isVisible(), false);

    await type(page, ".sql UPDATE smart_scripts SET link = 77 WHERE entryorguid = 9520 AND id = 8");
    await see(page, "#findings li", "77");
  },

  async a_command_typed_right_after_a_pick_is_about_that_creature(page) {
    await see(page, "#roster button");
    await find(page, "grark", "Grark Lorkrub");
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    await page.route(/v1\/session\?/, (route) => held.then(() => route.continue()));
    await page.fill("#search", "nogg");
    await page.press("#search", "Enter");
    await see(page, "#name", "Nogg");
    await page.click("#pause");
    await page.fill("#command", ".npc info");
    await page.press("#command", "Enter");
    answer();
    assert.match(await page.locator("#transcript pre", { hasText: ": guid" }).textContent(),
      /^Nogg: guid/);
    await see(page, "#pause", "Resume");
  },

  async markup_in_a_name_stays_text(page) {
    const markup = "<img src=x onerror=alert(1)><u>Bad</u>";
    await see(page, "#roster button");
    await type(page, `.sql UPDATE creature_template SET name = '${markup}' WHERE entry = 9520`);
    await see(page, "#roster button", markup);
    await page.fill("#search", "<u>");
    await see(page, "#found li", markup);
    await find(page, "<u>", markup);
    await type(page, ".die");
    await see(page, "#timeline li", markup);
    await see(page, "#transcript", `Selected ${markup}`);
    assert.equal(await page.locator("u, img[src=x]").count(), 0);
  },

  async another_origin_cannot_send_a_command(page, browser) {
    const other = createServer((_, response) => response.end("other")).unref();
    await once(other.listen(0, "127.0.0.1"), "listening");
    const stranger = await browser.newPage();
    await stranger.goto(`http://127.0.0.1:${other.address().port}/`);
    const commandsRun = async () =>
      (await (await fetch(`${url}metrics`)).text()).match(/^npcsim_http_commands_total (.*)/m)[1];
    const pause = (target) =>
      fetch(target, { method: "POST", mode: "no-cors", body: ".pause" }).catch(() => {});
    await stranger.evaluate(pause, `${url}api/v1/command`);
    // A form shows the answer, which the browser hides from a script.
    await stranger.setContent(
      `<form method=post enctype=text/plain action="${url}api/v1/command">` +
      `<button name=".pause #">Send</button></form>`);
    const answer = stranger.waitForResponse(/command/);
    await stranger.click("button");
    assert.equal((await answer).status(), 403);
    assert.equal(await commandsRun(), "0");
    await page.evaluate(pause, `${url}api/v1/command`);
    assert.equal((await read("world")).paused, true);
  },

  async each_brain_is_drawn_with_its_active_part(page) {
    await see(page, "#roster button");
    await type(page, ".pause");
    await type(page, ".step 1s");
    for (const creature of ["Miner", "Camp Guard", "Sheep", "Gatherer"]) {
      await find(page, creature);
      const [{ id }] = (await read(`search?q=${creature}`)).units;
      const { nodes } = (await read(`units/${id}`)).outline;
      const names = (selector) => page.locator(`.chart ${selector} > .title b`).allTextContents();
      const active = nodes.filter((node) => node.active).map((node) => node.name);
      assert.equal((await names(".box")).length, nodes.length);
      assert.deepEqual((await names(".box.active")).sort(), active.sort());
    }
    await see(page, "#diagram h3", "Plan: gatherer");
  },

  async a_narrow_window_works_by_keyboard_behind_a_password(page) {
    const enter = async (words) => {
      await page.keyboard.type(words);
      await page.keyboard.press("Enter");
    };
    await page.setViewportSize({ width: 380, height: 740 });
    await see(page, "#password:focus");
    await enter("sésame");
    await see(page, "#roster button");
    await enter("/nogg");
    await see(page, "#name", "Nogg");
    await page.keyboard.press("p");
    await see(page, "#pause", "Resume");
    await page.keyboard.type(".npc inf");
    await page.keyboard.press("Tab");
    assert.equal(await page.inputValue("#command"), ".npc info ");
    await enter("");
    await see(page, "#transcript pre", "Nogg: guid");
    const overhangs = () => [...document.querySelectorAll("#top *, main > *")]
      .some((element) => element.getBoundingClientRect().right > innerWidth);
    assert.equal(await page.evaluate(overhangs), false);
  },

  async report(page) {
    await see(page, "li[data-kind=say]", "<img src=x>&amp; [10] says: Enough!");
    await see(page, "li[data-kind=refused]", ".</script>");
    const miner = page.locator("li", { hasText: "Miner [90001] enters state" }).first();
    assert.equal(await miner.isVisible(), false);
    await page.click("text=Far away");
    assert.equal(await miner.isVisible(), true);
    await page.fill("input", "[10] row 7");
    assert.equal(await page.locator("li:visible").count(), 1);
    assert.equal(await page.locator("img").count(), 0);
  },
};

const browser = await launch();
try {
  const page = await open(browser, url);
  await visits[name](page, browser);
  assert.deepEqual(page.faults, []);
  console.log("passed");
} finally {
  await browser.close();
}
