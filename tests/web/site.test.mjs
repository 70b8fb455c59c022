// The built site, in real Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { eventually, launch } from "./harness.mjs";

let site;
before(async () => (site = await launch()));
after(() => site.close());

/** A test with the site open, which must end with no console error and no failed request. */
function visit(name, query, options, body) {
  test(name, async () => {
    const game = await site.open(query, options);
    try {
      await body(game);
      if (!options.expectsFaults) assert.deepEqual(game.faults, []);
    } finally {
      await game.close();
    }
  });
}

function assertNear(found, expected, tolerance = 1) {
  assert.ok(Math.hypot(found[0] - expected[0], found[1] - expected[1]) <= tolerance, `${found} is not ${expected}`);
}

const shown = (page, text) => page.locator("#message", { hasText: text }).waitFor();
const watchAudio = (page) =>
  page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        window.audio = this;
      }
    };
  });

visit("a click bursts where it is aimed, letterboxed; sound, keys and hiding behave", "", { viewport: { width: 840, height: 400 }, prepare: watchAudio }, async ({ page, press, point, until }) => {
  await press("Play");
  await page.waitForFunction(() => window.audio.state === "running");
  await until((status) => status.buttons.Pause);
  await point(270, 300);
  const { bursts, shots } = await until((status) => status.bursts.length);
  assertNear(bursts[0], [300, 200]);
  assert.equal(shots, 1);

  const isTaken = (key) => page.evaluate((key) => !game.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  assert.deepEqual([await isTaken({ code: "F5" }), await isTaken({ code: "KeyR", ctrlKey: true }), await isTaken({ code: "ArrowUp" })], [false, false, true]);

  const setVisibility = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setVisibility("hidden");
  // Chromium cannot be interrupted as Safari is by a call, but this stops its sound in the same way.
  await page.evaluate(() => window.audio.suspend());
  await setVisibility("visible");
  await page.waitForFunction(() => window.audio.state === "running");
  const paused = await until((status) => status.menu === "Pause");
  assert.equal((await until((status, frame) => status.frame > frame + 5, paused.frame)).seconds, paused.seconds);
});

visit("taps burst where they are aimed at pixel ratio 2, two at once, and after rotation", "?mode=play&seed=1", { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true }, async ({ page, press, point, until }) => {
  await press("Start");
  const fingers = await page.context().newCDPSession(page);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 65, y: 487, id: 1 }, { x: 325, y: 422, id: 2 }] });
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const { bursts } = await until((status) => status.bursts.length === 2);
  assertNear(bursts[0], [200, 200]);
  assertNear(bursts[1], [1000, 400]);

  await page.setViewportSize({ width: 844, height: 390 });
  await until((status) => status.window[0] === 844 && status.menu === "Pause");
  await press("Resume");
  await until((status, frozen) => status.seconds > frozen, (await until(() => true)).seconds);
  await point(422, 312);
  assertNear((await until((status) => status.bursts.length === 3)).bursts[2], [600, 160]);
});

const addNotch = async (page) => {
  await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: undefined }));
};
visit("an upright iPhone gets the tall field clear of its notch, and no switch for full screen", "", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, prepare: addNotch }, async ({ page, press, point, until }) => {
  await press("Play");
  assert.deepEqual(await page.locator("#game").boundingBox(), { x: 0, y: 47, width: 390, height: 763 });
  await until((status) => status.field === "tall" && status.buttons.Pause);
  await point(195, 47 + 64 + 390);
  assertNear((await until((status) => status.bursts.length)).bursts[0], [350, 500], 2);
  await press("Pause");
  await press("Settings");
  assert.equal((await until((status) => status.buttons.Sound)).buttons["Full screen"], undefined);
});

visit("the canvas stays within 4096 pixels, and the aim still holds", "?mode=play&seed=1", { viewport: { width: 2400, height: 200 }, deviceScaleFactor: 2 }, async ({ page, press, point, until }) => {
  await press("Start");
  assert.ok((await page.evaluate(() => game.width)) <= 4096);
  await point(1150, 150);
  assertNear((await until((status) => status.bursts.length)).bursts[0], [400, 200], 10);
});

const limitTextures = (most) => (page) =>
  page.addInitScript((most) => {
    const { getParameter, texStorage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? most : getParameter.call(this, name);
    };
    WebGL2RenderingContext.prototype.texStorage2D = function (...call) {
      window.largestTexture = Math.max(window.largestTexture ?? 0, ...call.slice(3));
      texStorage2D.apply(this, call);
    };
  }, most);
for (const most of [4096, 2048]) {
  visit(`a phone of pixel ratio 3.5 starts with textures of at most ${most}`, "", { viewport: { width: 412, height: 915 }, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true, prepare: limitTextures(most) }, async ({ page, until }) => {
    await until((status) => status.frame > 4 && status.window[1] > status.window[0]);
    assert.ok(await page.locator("#cover").isHidden());
    assert.ok((await page.evaluate(() => window.largestTexture)) <= most);
  });
}

const chooseHard = (page) => page.addInitScript(() => (localStorage["boulder-bop/save"] = '{"version":1,"settings":{"difficulty":"hard"}}'));
visit("a linked game waits, is the same for all, and minds the keyboard and the wish for less motion", "?mode=play&seed=7", { reducedMotion: "reduce", prepare: chooseHard }, async ({ page, until }) => {
  const waiting = await until((status) => status.frame > 8);
  assert.deepEqual([waiting.menu, waiting.seconds, waiting.game, waiting.reducedMotion], ["Ready", 0, [7, "normal"], true]);
  await page.keyboard.press("Space");
  await until((status) => status.seconds > 0);

  // Cmd goes down, and its release never comes.
  await page.evaluate(() => game.dispatchEvent(new KeyboardEvent("keydown", { key: "Meta", code: "MetaLeft", metaKey: true })));
  await until((status, frame) => status.frame > frame + 2, (await until(() => true)).frame);
  await page.keyboard.press("Escape");
  await until((status) => status.buttons.Resume);
});

const addButtonAfter = (page) => page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "after" })));

/** Presses a key and lets the game answer. Gives the element that then has the keyboard, and the widget with the ring. */
async function focusAfter({ page, until }, key) {
  await page.keyboard.press(key);
  const { ring } = await until((status, frame) => status.frame > frame + 3, (await until(() => true)).frame);
  return [await page.evaluate(() => document.activeElement.id), ring];
}

visit("Tab goes round a card, and leaves the page only from the title", "", { viewport: { width: 667, height: 320 } }, async (game) => {
  const { page, press } = game;
  async function goesRound(key, names) {
    for (const name of names) assert.deepEqual(await focusAfter(game, key), ["game", name]);
  }
  await addButtonAfter(page);
  await press("More");
  await goesRound("Tab", ["Scores", "Almanac", "Settings", "Done"]);
  await press("Settings");
  await goesRound("Tab", ["Volume"]);
  await page.keyboard.down("Shift");
  await goesRound("Tab", ["Done"]);
  await page.keyboard.up("Shift");
  for (const name of ["Done", "Play", "Pause", "Title"]) await press(name);
  await goesRound("Tab", ["Leave", "Keep playing", "Leave"]);
  await press("Leave");
  await goesRound("Tab", ["Difficulty", "Challenges", "Daily sky", "Eater simulation", "More"]);
  assert.deepEqual(await focusAfter(game, "Tab"), ["after", null]);
});

visit("keys that the browser has a use for can be chosen, and then do only their job", "", { viewport: { width: 667, height: 320 } }, async (game) => {
  const { page, press, until } = game;
  const wasKept = async (key) => (await focusAfter(game, key), page.evaluate(() => lastKey.defaultPrevented));
  await addButtonAfter(page);
  await page.evaluate(() => addEventListener("keydown", (event) => (window.lastKey = event), { capture: true }));
  for (const name of ["More", "Settings", "Controls", "Fire key"]) await press(name);
  assert.ok(await wasKept("Tab"));
  await press("Pause key");
  assert.ok(await wasKept("F6"));
  assert.ok(!(await wasKept("F6")));
  for (const name of ["Done", "Done", "Play"]) await press(name);
  assert.deepEqual(await focusAfter(game, "Tab"), ["game", null]);
  await until((status) => status.shots === 1 && status.menu === "None");
  assert.ok(await wasKept("F6"));
  await until((status) => status.menu === "Pause");
});

visit("Back and then Forward brings a run back from the page cache paused", "", { expectsFaults: true }, async ({ page, press, until }) => {
  await page.goto(`${site.address}manifest.json`);
  await page.goto(`${site.address}?mode=play&seed=1`);
  await press("Start");
  await until((status) => status.seconds > 0.2);
  await page.evaluate(() => addEventListener("pagehide", () => (window.left = probe)));
  // Playwright loses track of a page that comes from the cache, so this speaks to Chromium itself.
  const chromium = await page.context().newCDPSession(page);
  const evaluate = (expression) => chromium.send("Runtime.evaluate", { expression, returnByValue: true }).then(({ result }) => result.value, () => null);
  await evaluate("history.back()");
  await eventually(() => evaluate("location.pathname.endsWith('manifest.json') && document.readyState === 'complete'"));
  await evaluate("history.forward()");
  await eventually(() => evaluate("window.probe?.frame"));
  assert.ok(await evaluate("'left' in window"), "the page was loaded afresh");
  const [left, back] = await eventually(() => evaluate("probe.frame > left.frame + 10 && [left, probe]"));
  assert.deepEqual([left.menu, back.menu], ["None", "Pause"]);
  // The frame in which it leaves may still be played.
  assert.ok(back.seconds - left.seconds < 0.3);
});

/** Clicks a point of the field, in the usual window. */
const fireAt = ({ point }, x, y) => point(422 + (x - 600) * (390 / 800), (800 - y) * (390 / 800));

visit("a newcomer finishes a challenge, and its stars outlast a reload", "", {}, async (game) => {
  const { page, press, until } = game;
  const file = await readFile(new URL("../../assets/challenges/lead-the-target.ron", import.meta.url), "utf8");
    await press("Challenges");
  await press("Lead the target");
  await press("Start");
  for (const [, time, x, y] of file.matchAll(/\(([\d.]+), (\d{3}), (\d{3})\)/g)) {
    await until((status, time) => status.levelTime > time - 0.2, time);
    await fireAt(game, x, y);
  }
  await page.getByRole("heading", { name: "Perfect!" }).waitFor({ state: "attached" });
  await page.reload();
  await press("Challenges");
  await page.getByRole("button", { name: "Lead the target, 3 of 3 stars" }).waitFor({ state: "attached" });
});

/** Fires ahead of the lowest boulder, about once a second, until a menu opens or the score is over `enough`. */
async function playLevel(game, enough = Infinity) {
  for (let firedAt = 0; ; ) {
    const { menu, levelTime, boulders, score } = await game.until((status, firedAt) => status.menu !== "None" || (status.levelTime > firedAt + 0.8 && status.boulders.some(([, y]) => y < 650)), firedAt);
    if (menu !== "None" || score > enough) return score;
    const [x, y, vx, vy] = boulders.reduce((lowest, boulder) => (boulder[1] < lowest[1] ? boulder : lowest));
    const flight = 0.2 + y / 700;
    await fireAt(game, x + vx * flight, y + vy * flight);
    firedAt = levelTime;
  }
}

visit("a score outlasts a reload in mid-level, though the save was not written", "?mode=play&seed=1&difficulty=easy", {}, async (game) => {
  const { page, press, until } = game;
  const stored = () => page.evaluate(() => [JSON.parse(localStorage["boulder-bop/save"] ?? "{}").scores?.[0]?.score, Object.keys(localStorage).filter((key) => key.includes("kept")).length]);
  await press("Start");
  const score = await playLevel(game, 0);
  assert.deepEqual(await stored(), [undefined, 1]);
  await page.reload();
  await until((status) => status.frame > 3);
  const [kept, parts] = await stored();
  assert.ok(kept >= score && parts === 0, `${kept} of ${score}, with ${parts} parts left`);
});

visit("a run outlasts a reload in level 2, and its link is the same game in a fresh profile", "?mode=play&seed=1&difficulty=easy", { permissions: ["clipboard-read", "clipboard-write"] }, async (game) => {
  const { page, press, until } = game;
  await press("Start");
  await playLevel(game);
  const { score } = await until((status) => status.menu === "Shop" && Object.keys(status.buttons).length);
  await press("Next level");
  await until((status) => status.level === 2 && status.levelTime > 1);
  await page.reload();
  await until((status) => status.menu === "Ready" && status.buttons.Continue);
  await press("Title");
  await page.waitForFunction(() => !location.search);
  await press("Continue");
  const continued = await until((status) => status.screen === "Arcade");
  assert.deepEqual([continued.level, continued.score, continued.game], [2, score, [1, "easy"]]);

  // With nobody firing, an easy level may still leave a bunker standing.
  while ((await until((status) => status.buttons["Next level"] || status.buttons["Beat this"])).menu === "Shop") {
    await press("Next level");
    await until((status) => status.menu === "None");
  }
  await press("Beat this");
  const { score: final } = await until((status) => status.notice?.startsWith("Copied"));
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await press("Play again");
  await playLevel(game);
  await page.reload();
  await until((status) => status.screen === "Title" && status.buttons.Continue);
  await page.goto("about:blank");

  const friend = await site.open(link.slice(site.address.length), { prepare: chooseHard });
  await friend.press("Start");
  assert.deepEqual((await friend.until((status) => status.seconds > 0)).game, [1, "easy"]);
  await friend.page.locator("#menu", { hasText: `Beat ${final.toLocaleString("en")}` }).waitFor({ state: "attached" });
  await friend.close();
});

visit("a screen reader can read and work the menus", "", {}, async ({ page, until }) => {
  // As a reader does: with no pointer, and from its own place in the page.
  const work = (name) => page.getByRole("button", { name }).evaluate((button) => (button.focus(), button.click()));
  const hears = (text) => page.getByRole("log").getByText(text).waitFor({ state: "attached" });
  await until((status) => status.frame > 8);
  await page.keyboard.press("ArrowDown");
  await hears("Difficulty: normal, button");

  await work("More");
  await work("Settings");
  await page.waitForFunction(() => document.activeElement.textContent === "Settings" && document.activeElement.tagName === "H1");
  await page.getByRole("slider", { name: "Volume" }).press("ArrowLeft");
  await page.getByText("Effects 60%").waitFor({ state: "attached" });
  await work("Sound: On");
  await page.getByRole("button", { name: "Sound: Off" }).waitFor({ state: "attached" });

  for (const name of ["Done", "Daily sky", "Start"]) await work(name);
  await page.waitForFunction(() => document.activeElement.id === "game");
  const { game } = await until((status) => status.seconds > 0);
  assert.match(`${game}`, /^20\d{6},normal$/);
  await page.keyboard.press("Escape");
  await hears("Paused. Resume, button");
});

visit("a linked eater game has the desktop's log; files and links go in and out", "?mode=eater&dots=300&seed=7&speed=5&view=quadtree", { permissions: ["clipboard-read", "clipboard-write"] }, async ({ page, press, until }) => {
  const pinned = await readFile(new URL("../pinned-hash.txt", import.meta.url), "utf8");
  // With the menu open, the next game waits.
  await press("Menu");
  assert.equal((await until((status) => status.outcome)).hash, pinned.trim());

  await press("Copy link");
  await until((status) => status.notice?.startsWith("Copied"));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.address}?mode=eater&dots=300&speed=5&seed=7&view=quadtree`);

  await press("Pause");
  await press("Close");
  await press("Many games");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save CSV")]);
  assert.match(await readFile(await download.path(), "utf8"), /,7,blue,18\.96/);

  await press("Close");
  await press("Menu");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open scene")]);
  await chooser.setFiles(new URL("../scenes/corner.csv", import.meta.url).pathname);
  await until((status) => status.outcome?.startsWith("white wins after 1.765"));

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["x,y,vx,vy,mass,team\n9,9,0,0,2,pink\n9,9,0,0,1,\n"], "dropped.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await until((status) => status.outcome?.startsWith("pink wins"));
});

const watchMusic = (page) =>
  page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.blocks = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      const { length, sampleRate } = this.buffer;
      const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      if (this.buffer.numberOfChannels === 1) blocks.push({ from: Math.round(when * sampleRate), length, isLoud, ahead: when - this.context.currentTime });
      start.call(this, when);
    };
  });
visit("music is handed to the browser far ahead, in pieces that join", "", { prepare: watchMusic }, async ({ page, press }) => {
  await press("More");
  await page.waitForFunction(() => blocks.some((block) => block.isLoud && block.ahead > 0.5));
  const blocks = await page.evaluate(() => window.blocks);
  // One that is queued further ahead than a fresh start would be has found the music still playing.
  const joins = blocks.slice(1).flatMap((block, before) => (block.ahead > 0.1 ? [block.from - blocks[before].from - blocks[before].length] : []));
  assert.deepEqual([...new Set(joins)], [0]);
});

visit("three bot runs have the desktop's bits", "", {}, async ({ page, until }) => {
  await until((status) => status.frame > 3);
  const played = await page.evaluate(async () => (await import(new URL("boulder-bop.js", document.querySelector("[type=module]").src))).pinnedRuns());
  assert.equal(played, await readFile(new URL("../pinned-runs.txt", import.meta.url), "utf8"));
});

visit("the site can be installed, works offline, and takes up a new release whole", "", { serviceWorkers: "allow", expectsFaults: true, prepare: () => (site.host.requests = []) }, async ({ page, until }) => {
  const { host } = site;
  /** Waits until the one copy that is kept is of the release on screen, and names that. */
  async function keptRelease() {
    await until((status) => status.frame > 3);
    const release = await page.evaluate(() => new URL(".", document.querySelector("[type=module]").src).href);
    const isKept = async (release) => `${await caches.keys()}` === release && (await caches.match("./")) !== undefined && (await navigator.serviceWorker.getRegistration())?.active?.state === "activated";
    await eventually(() => page.evaluate(isKept, release));
    return release.slice(site.address.length);
  }
  async function playOffline() {
    host.isDown = true;
    await page.goto(`${site.address}?mode=play&seed=7`);
    await until((status) => status.menu === "Ready");
    const release = await keptRelease();
    host.isDown = false;
    return release;
  }
  const first = await keptRelease();
  const downloads = host.requests.filter((name) => name.startsWith(first));
  assert.deepEqual(downloads, [...new Set(downloads)]);
  const chromium = await page.context().newCDPSession(page);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.equal(await playOffline(), first);

  const usual = host.alter;
  host.alter = { name: (name) => name.replace("release-next/", first), body: (name, body) => (name === "index.html" ? `${body}`.replaceAll(first, "release-next/") : body) };
  await page.reload();
  assert.equal(await keptRelease(), "release-next/");
  assert.equal(await playOffline(), "release-next/");
  host.alter = usual;
});

// Chromium logs the refusal as an error.
visit("in another site's frame, a link is copied from a field and a scene opens", "?mode=eater&dots=9&seed=7", { isFramed: true, expectsFaults: true, permissions: ["clipboard-read"] }, async ({ page, frame, press, until }) => {
  await press("Menu");
  await press("Copy link");
  await frame.getByLabel("Press the link to copy it.").click();
  await frame.getByLabel("Copied.").waitFor();
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${site.address}?mode=eater&dots=9&seed=`));
  await frame.locator("dialog button").click();

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open scene")]);
  await chooser.setFiles(new URL("../scenes/corner.csv", import.meta.url).pathname);
  await until((status) => status.outcome?.startsWith("white wins after 1.765"));
});

const refusePicker = (page) =>
  page.addInitScript(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("refused", "NotAllowedError");
    };
  });
visit("where the file picker is refused, the page offers its own", "?mode=eater&dots=9&seed=7", { prepare: refusePicker }, async ({ page, press, until }) => {
  await press("Menu");
  await press("Open scene");
  await page.getByLabel("Choose a scene file.").setInputFiles(new URL("../scenes/corner.csv", import.meta.url).pathname);
  await until((status) => status.outcome?.startsWith("white wins after 1.765"));
});

visit("a touch screen is asked for a typed value", "?mode=eater&dots=9", { hasTouch: true, isMobile: true }, async ({ page, press, until }) => {
  page.once("dialog", (dialog) => dialog.accept("5000000"));
  await press("Rules");
  await press("dots");
  await until((status) => !status.typing && status.notice?.includes("not \"5000000\""));
});

const spoilSave = (page) => page.addInitScript(() => localStorage["boulder-bop/save-kept"] ?? (localStorage["boulder-bop/save"] = "{ torn"));
visit("an unreadable save is kept aside, settings last, and full storage does not stop play", "", { prepare: spoilSave }, async ({ page, press, until }) => {
  await until((status) => status.notice?.includes("cannot be read"));
  await press("Difficulty");
  await press("Hard");
  await page.reload();
  await press("More");
  await press("Settings");
  await press("Sound");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const { difficulty, muted } = JSON.parse(stored["boulder-bop/save"]).settings;
  assert.deepEqual([stored["boulder-bop/save-kept"], difficulty, muted], ["{ torn", "hard", true]);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await press("Volume");
  await until((status) => status.notice?.includes("cannot be saved"));
  await press("Done");
  await press("Play");
  await until((status) => status.screen === "Arcade");
});

visit("a bad link shows its cause as text on the title screen; a lost context says so", "?mode=eater&dots=<b>many", { expectsFaults: true }, async ({ page, until, faults }) => {
  const { notice, menu } = await until((status) => status.notice && status.frame > 5);
  assert.match(notice, /opened: dots: "<b>many" is not/);
  assert.deepEqual([menu, await page.locator("b").count(), faults], ["Main", 0, []]);
  await page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await shown(page, "took the graphics away");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "reload");
});

const VERSION_2_SAVE = await readFile(new URL("../saves/version-2.json", import.meta.url), "utf8");
const withSave = (page) => page.addInitScript((save) => (localStorage["boulder-bop/save"] ??= save), VERSION_2_SAVE);

visit("a lost context stops the run, which comes back with the context", "", { expectsFaults: true, prepare: withSave }, async ({ page, until, press }) => {
  await press("Continue");
  await until((status) => status.level === 7 && status.levelTime > 0.2);
  await page.evaluate(() => (window.loser = game.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
  await shown(page, "took the graphics away");
  const gameFrameAfter = (frames) => page.evaluate(async (frames) => {
    while (frames--) await new Promise(requestAnimationFrame);
    return probe.frame;
  }, frames);
  assert.equal(await gameFrameAfter(10), await gameFrameAfter(30));

  await Promise.all([page.waitForEvent("load"), page.evaluate(() => loser.restoreContext())]);
  const back = await until((status) => status.menu === "Pause");
  assert.deepEqual([back.level, back.score], [7, 0]);
  await press("Resume");
  await until((status) => status.levelTime > 0.2);
});

visit("a context that is lost in level 1 comes back to the same seed", "", { expectsFaults: true }, async ({ page, until, press }) => {
  await press("Play");
  const { game } = await until((status) => status.screen === "Arcade" && status.levelTime > 0.2);
  await page.evaluate(() => (window.loser = document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
  await shown(page, "took the graphics away");
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => loser.restoreContext())]);
  assert.deepEqual((await until((status) => status.menu === "Pause")).game, game);
});

const hideSave = (page) => page.addInitScript((save) => localStorage.length || Object.assign(localStorage, { "boulder-bop/save": "", "boulder-bop/save-kept-2": save }), VERSION_2_SAVE.replace('"reduced_motion": true', '"reduced_motion": false'));
visit("a save that an earlier release hid comes back, and motion that is turned on stays on", "", { reducedMotion: "reduce", prepare: hideSave }, async ({ page, until, press }) => {
  assert.equal((await until((status) => status.buttons.Continue)).reducedMotion, true);
  for (const name of ["More", "Settings", "Reduced motion"]) await press(name);
  await page.reload();
  assert.equal((await until((status) => status.buttons.Continue)).reducedMotion, false);
  assert.equal(await page.evaluate(() => localStorage["boulder-bop/save-kept-2"]), undefined);
});

/** The server's other name stands for the site's lasting address, and its usual one for an upload's folder. */
const lastingAddress = () => site.address.replace("127.0.0.1", "localhost");
const giveSiteUrl = (page) => {
  site.host.siteUrl = lastingAddress();
  page.on("close", () => delete site.host.siteUrl);
};

visit("a link from a frame leads to SITE_URL", "?mode=eater&dots=9&seed=7", { isFramed: true, expectsFaults: true, prepare: giveSiteUrl }, async ({ frame, press }) => {
  await press("Menu");
  await press("Copy link");
  assert.ok((await frame.getByLabel("Press the link to copy it.").inputValue()).startsWith(`${lastingAddress()}?mode=eater&dots=9&seed=`));
});

const LABORATORY = await readFile(new URL("../saves/laboratory-1.json", import.meta.url), "utf8");
for (const [where, hasSiteUrl, agrees] of [["at its own address", false, true], ["at SITE_URL", true, true], ["unless the player declines", true, false]]) {
  const prepare = async (page) => {
    if (hasSiteUrl) giveSiteUrl(page);
    await page.context().addInitScript(() => (window.probe = null));
    // A private window blocks a frame's storage. This one has a laboratory's work to read, and is full.
    await page.addInitScript((work) => {
      const value = { getItem: (key) => (key.endsWith("laboratory") ? work : null), setItem: () => { throw new DOMException("full", "QuotaExceededError"); } };
      if (window !== top) Object.defineProperty(window, "localStorage", { value });
    }, LABORATORY);
  };
  visit(`a frame opens the game in its own tab, and even unsaved progress goes along, ${where}`, "", { isFramed: true, prepare }, async ({ page, frame, press, until }) => {
    await until((status) => status.frame > 3);
    await frame.evaluate((save) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([save], "backup.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, VERSION_2_SAVE);
    await until((status) => status.buttons.Continue);
    const questions = [];
    page.context().on("dialog", (dialog) => (questions.push(dialog.message()), agrees ? dialog.accept() : dialog.dismiss()));
    const [tab] = await Promise.all([page.context().waitForEvent("page", { timeout: 0 }), press("Own tab")]);
    const { buttons } = await eventually(() => tab.evaluate(() => window.probe?.frame > 8 && probe).catch(() => null));
    assert.equal(tab.url(), hasSiteUrl ? lastingAddress() : site.address);
    assert.deepEqual(questions, hasSiteUrl ? [`Bring your progress from ${new URL(site.address).origin}?`] : []);
    assert.deepEqual(["Continue" in buttons, "Own tab" in buttons], [agrees, false]);
    const [save, laboratory] = await tab.evaluate(() => ["save", "laboratory"].map((name) => JSON.parse(localStorage.getItem(`boulder-bop/${name}`))));
    assert.deepEqual([save?.stars, laboratory?.scenes.length], agrees ? [JSON.parse(VERSION_2_SAVE).stars, JSON.parse(LABORATORY).scenes.length] : [undefined, undefined]);
  });
}

visit("a frame that may open no tab gives the address instead", "", { isFramed: true, prepare: (page) => page.addInitScript(() => (window.open = () => null)) }, async ({ frame, press }) => {
  await press("Own tab");
  assert.equal(await frame.getByLabel("No tab can be opened").inputValue(), site.address);
});

visit("a reload keeps the laboratory's scene and its series", "?mode=eater&dots=20", {}, async ({ page, until, press }) => {
  for (const name of ["No tour", "Your scene", "Add", "Run, save", "Run it many times"]) await press(name);
  await until((status) => status.games > 0);
  await page.reload();
  await until((status) => status.games > 0 && status.sceneBodies === 4);
});

/** Double-clicks a field, and types over what it holds. */
async function retype({ page, press, until }, field, text) {
  await press(field);
  await press(field);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await until((status) => !status.typing);
}

const saved = async ({ page, press }, button) => {
  const [download] = await Promise.all([page.waitForEvent("download"), press(button)]);
  return readFile(await download.path(), "utf8");
};

visit("Web Workers play a series to the command's bytes, with no network", "?mode=eater&dots=20&seed=7", { serviceWorkers: "allow", expectsFaults: true }, async (game) => {
  const { page, press, until } = game;
  await eventually(() => page.evaluate(async () => (await caches.match("./")) !== undefined && (await navigator.serviceWorker.getRegistration())?.active?.state === "activated"));
  site.host.isDown = true;
  try {
    await page.reload();
    await press("Many games");
    await retype(game, "games", "9");
    await Promise.all([page.waitForEvent("worker"), press("Run")]);
    await until((status) => status.games === 9 && !status.running);
    assert.equal(await saved(game, "Save CSV"), await readFile(new URL("../pinned-games.csv", import.meta.url), "utf8"));
  } finally {
    site.host.isDown = false;
  }
});

visit("a reload keeps the rules on screen and the number of games", "?mode=eater&dots=200&seed=7", {}, async (game) => {
  const { page, press } = game;
  const hears = (name) => page.getByRole("button", { name }).waitFor({ state: "attached" });
  await press("Rules");
  await retype(game, "dots", "50");
  for (const name of ["Close", "Many games"]) await press(name);
  await retype(game, "games", "12");
  await hears("Run 12 games");
  await page.reload();
  await press("Many games");
  await hears("Run 12 games");
  for (const name of ["Close", "Rules"]) await press(name);
  await hears(/^dots, 50$/);
});

visit("a reload keeps the lesson's step, whose workers measure their games", "?view=lesson-3", {}, async (game) => {
  const { page, press, until } = game;
  await press("Next");
  await page.reload();
  await page.getByText("How does it scale?").first().waitFor({ state: "attached" });
  await press("Run");
  await until((status) => status.buttons["Save data"]);
  await page.getByText(/exponent \d/).first().waitFor({ state: "attached" });
  assert.match(await saved(game, "Save data"), /bodies_exponent/);
});

visit("storage is asked to last, and a backup restores what was cleared", "", {
  prepare: (page) => page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true))),
}, async ({ page, until, press }) => {
  for (const name of ["More", "Settings"]) await press(name);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Restore")]);
  await chooser.setFiles({ name: "old save.txt", mimeType: "text/plain", buffer: Buffer.from(VERSION_2_SAVE) });
  await until((status) => status.notice?.startsWith("Restored"));
  await press("Dismiss");
  const [download] = await Promise.all([page.waitForEvent("download"), press("Back up")]);
  assert.equal(download.suggestedFilename(), "boulder-bop-backup.json");
  assert.deepEqual(JSON.parse(await readFile(await download.path())).stars, JSON.parse(VERSION_2_SAVE).stars);
  assert.equal(await page.evaluate(() => wasAsked), true);
});

for (const file of ["boulder-bop.wasm.xz", "page.js", "unpack.js"]) {
  visit(`a failed download of ${file} says so`, "", { expectsFaults: true, prepare: (page) => page.route(`**/${file}`, (route) => route.abort()) }, ({ page }) => shown(page, "could not be downloaded"));
}

for (const file of ["boulder-bop.wasm.xz", "boulder-bop.js"]) {
  const cutShort = async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.body()).subarray(0, 3000) });
  };
  visit(`a cut-off download of ${file} says so, with Reload in view`, "", { expectsFaults: true, viewport: { width: 568, height: 320 }, prepare: (page) => page.route(`**/${file}`, cutShort) }, async ({ page }) => {
    await shown(page, "could not be downloaded");
    const { y, height } = await page.locator("#reload").boundingBox();
    assert.ok(y + height <= 320);
  });
}

const hangDownload = async (page) => {
  await page.clock.install();
  await page.route("**/*.xz", () => {});
};
visit("a hung download says so", "", { expectsFaults: true, prepare: hangDownload }, async ({ page }) => {
  await page.clock.fastForward(20_000);
  await shown(page, "has stalled");
  assert.ok(await page.locator("#reload").isVisible());
});

visit("a browser without WebGL2 is told", "", { prepare: (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)) }, ({ page }) => shown(page, "needs WebGL2"));

// The loader's own look for WebGL2 succeeds and the game's fails, which makes the renderer panic.
const breakCanvas = (page) => page.addInitScript(() => addEventListener("readystatechange", () => (document.getElementById("game").getContext = () => null), true));
visit("a panic is shown as a message", "", { expectsFaults: true, prepare: breakCanvas }, ({ page }) => shown(page, "has crashed"));
