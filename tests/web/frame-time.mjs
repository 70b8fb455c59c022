// Prints how long each site whose folder is named takes to start, the CPU time of a frame on the page's thread, and
// the time of a series. WebGL's draws are replaced with nothing, since a software driver would drown those figures.
// ROUNDS sets how often each is measured, and ONLY is a pattern that picks the measures.

import { readFile } from "node:fs/promises";
import { launch } from "./harness.mjs";

const WARM_UP_FRAMES = 300;
const FRAMES = 300;
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const DOTS = "?mode=eater&dots=300&seed=7&speed=0.25";
/** Level 2 of this seed ends in a gravel storm. */
const STORM_SEED = 3;
/** A good phone connection, in bytes a second. */
const CONNECTION = 20_000_000 / 8;

/** Frames are counted from outside, since the probe's reports would add to them. */
function watch() {
  delete window.probe;
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    if (/^(draw(Arrays|Elements)|clear$|clearBuffer|blit)/.test(name)) WebGL2RenderingContext.prototype[name] = () => {};
  }
  window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    draw(time);
    frameTimes.push(performance.now() - start);
  });
  // The cover goes at the game's third frame.
  new MutationObserver(() => document.getElementById("cover")?.hidden && (window.startedAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

/** From the program's last byte to the third frame. A `downloadThroughput` of -1 is no limit. */
async function startTime(site, downloadThroughput) {
  async function prepare(page) {
    const chromium = await page.context().newCDPSession(page);
    await chromium.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput, uploadThroughput: -1 });
    await page.addInitScript(watch);
  }
  const { page, close } = await site.open("", { prepare });
  await page.waitForFunction(() => window.startedAt, null, { polling: 100 });
  const ms = await page.evaluate(() => startedAt - performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".xz")).responseEnd);
  await close();
  return ms;
}

/** Presses a button as a screen reader does, which needs no probe. */
const press = (page, name) => page.getByRole("button", { name }).evaluate((button) => button.click());

/** Opens Many games, and moves its slider up by so many stops from 1,000 games. */
async function chooseGames(page, stops) {
  await press(page, "Many games");
  for (let games = 1000; stops--; ) {
    games = { 1000: 3000, 3000: 10_000, 10_000: 100_000 }[games];
    await page.getByRole("slider", { name: /^games/ }).press("ArrowRight");
    await page.getByRole("button", { name: `Run ${games.toLocaleString("en")} games` }).waitFor({ state: "attached" });
  }
}

async function seriesTime(site) {
  const { page, close } = await site.open(DOTS, { prepare: (page) => page.addInitScript(watch) });
  await chooseGames(page, 2);
  const start = performance.now();
  await press(page, /^Run/);
  for (const isRunning of [true, false]) await page.waitForFunction((is) => document.body.textContent.includes("Stop (") === is, isRunning, { polling: 50 });
  const ms = performance.now() - start;
  await close();
  return ms;
}

/** Opens a page. Its `cpu` waits for so many more frames, and gives the mean CPU time of one. */
async function openTimed(site, query, save) {
  async function prepare(page) {
    await page.addInitScript(watch);
    if (save) await page.addInitScript((save) => (localStorage["boulder-bop/save"] = JSON.stringify(save)), save);
  }
  const { page, close } = await site.open(query, { prepare });
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Performance.enable", { timeDomain: "threadTicks" });
  async function afterFrames(count) {
    // Polling by the frame would be counted too.
    const frames = await (await page.waitForFunction((count) => frameTimes.length >= count && frameTimes.length, count, { polling: 100 })).jsonValue();
    const { metrics } = await chromium.send("Performance.getMetrics");
    return { frames, seconds: metrics.find(({ name }) => name === "TaskDuration").value };
  }
  async function cpu(frames) {
    const first = await afterFrames(1);
    const last = await afterFrames(first.frames + frames);
    return (1000 * (last.seconds - first.seconds)) / (last.frames - first.frames);
  }
  await cpu(WARM_UP_FRAMES);
  return { page, close, cpu };
}

async function frameTime(site, query, setUp) {
  const { page, close, cpu } = await openTimed(site, query);
  await setUp?.(page);
  return cpu(FRAMES).finally(close);
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Continues a run at a level, and fires once a second. Gives each second's mean frame, and the time of every frame. */
async function play(site, level, seed, duration) {
  const save = JSON.parse(await readFile(new URL("../saves/version-3.json", import.meta.url), "utf8"));
  const [run] = save.runs;
  Object.assign(run, { speed: 100, terms: {} });
  Object.assign(run.checkpoint, { seed, field: "wide", difficulty: "easy", bunkers: Array(3).fill("shielded"), upgrades: [] });
  Object.assign(run.checkpoint, { loadout: { battery: "missiles", rung: 0 }, figures: { ...run.checkpoint.figures, level } });
  const { page, close, cpu } = await openTimed(site, "", { ...save, settings: {} });
  await press(page, /^Continue/);
  await cpu(30);
  await page.evaluate(() => (frameTimes.length = 0));
  const seconds = [];
  while (seconds.length < duration) {
    await page.mouse.click(300 + ((seconds.length * 97) % 240), 150);
    seconds.push(await cpu(55));
  }
  if (await page.getByRole("button", { name: /^Play again/ }).count()) throw new Error(`level ${level} was lost too soon`);
  const frames = await page.evaluate(() => frameTimes);
  await close();
  return { seconds, frames };
}

const MEASURES = {
  "the start at 20 Mbit/s": (site) => startTime(site, CONNECTION),
  "the start with no limit on the connection": (site) => startTime(site, -1),
  "a frame behind the title": (site) => frameTime(site, ""),
  "a frame in level 9": (site) => play(site, 9, 7, 10).then(({ seconds }) => median(seconds)),
  "a frame in the busiest second of a gravel storm's level": (site) => play(site, 2, STORM_SEED, 35).then(({ seconds }) => Math.max(...seconds)),
  "the longest frame of a boss's level over its median": (site) => play(site, 5, 7, 20).then(({ frames }) => Math.max(...frames) / median(frames)),
  "a frame of 300 dots": (site) => frameTime(site, DOTS),
  "that frame with Many games open": (site) => frameTime(site, DOTS, (page) => chooseGames(page, 3)),
  "that frame while a series runs": (site) => frameTime(site, DOTS, (page) => chooseGames(page, 3).then(() => press(page, /^Run/))),
  "a series of 10000 games": seriesTime,
};
const folders = process.argv.slice(2);
const sites = await Promise.all(folders.map((folder) => launch(folder)));
console.log("measure,site,ms_or_ratio");
for (const [name, measure] of Object.entries(MEASURES).filter(([name]) => name.match(process.env.ONLY))) {
  const times = sites.map(() => []);
  // Taking turns spreads the machine's moods evenly over the sites.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, site] of sites.entries()) times[place].push(await measure(site));
  }
  times.forEach((ms, place) => console.log(`${name},${folders[place]},${median(ms).toFixed(2)}`));
}
await Promise.all(sites.map((site) => site.close()));
