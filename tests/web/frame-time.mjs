// Prints how long each site whose folder is named takes to start, and the CPU time of a frame on the
// page's thread. WebGL's draws are replaced with nothing, since a software driver would drown both figures.

import { launch } from "./harness.mjs";

const WARM_UP_FRAMES = 300;
const FRAMES = 300;
const ROUNDS = 5;
/** A good phone connection, in bytes a second. */
const CONNECTION = 20_000_000 / 8;

/** Frames are counted from outside, since the probe's reports would add to them. */
function watch() {
  delete window.probe;
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    if (/^(draw(Arrays|Elements)|clear$|clearBuffer|blit)/.test(name)) WebGL2RenderingContext.prototype[name] = () => {};
  }
  window.framesDrawn = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => (framesDrawn++, draw(time)));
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

async function frameTime(site, query) {
  const { page, close } = await site.open(query, { prepare: (page) => page.addInitScript(watch) });
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Performance.enable", { timeDomain: "threadTicks" });
  async function afterFrames(count) {
    // Polling by the frame would be counted too.
    const frames = await (await page.waitForFunction((count) => framesDrawn >= count && framesDrawn, count, { polling: 100 })).jsonValue();
    const { metrics } = await chromium.send("Performance.getMetrics");
    return { frames, seconds: metrics.find(({ name }) => name === "TaskDuration").value };
  }
  const first = await afterFrames(WARM_UP_FRAMES);
  const last = await afterFrames(first.frames + FRAMES);
  await close();
  return (1000 * (last.seconds - first.seconds)) / (last.frames - first.frames);
}

const MEASURES = {
  "the start at 20 Mbit/s": (site) => startTime(site, CONNECTION),
  "the start with no limit on the connection": (site) => startTime(site, -1),
  "a frame behind the title": (site) => frameTime(site, ""),
  "a frame of 300 dots": (site) => frameTime(site, "?mode=eater&dots=300&seed=7&speed=0.25"),
};
const folders = process.argv.slice(2);
const sites = await Promise.all(folders.map((folder) => launch(folder)));
console.log("measure,site,ms");
for (const [name, measure] of Object.entries(MEASURES)) {
  const times = sites.map(() => []);
  // Taking turns spreads the machine's moods evenly over the sites.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, site] of sites.entries()) times[place].push(await measure(site));
  }
  times.forEach((ms, place) => console.log(`${name},${folders[place]},${ms.sort((a, b) => a - b)[(ROUNDS - 1) / 2].toFixed(1)}`));
}
await Promise.all(sites.map((site) => site.close()));
