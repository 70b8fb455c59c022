// Keeps a copy of one whole release, from which worker.js serves the game when there is no network.

const site = new URL("..", import.meta.url).href;
const release = new URL(".", import.meta.url).href;
const FILES = ["loader.js", "page.js", "reader.js", "crew.js", "hand.js", "offline.js", "unpack.js", "boulder-bop.js", "../icon.svg"];

/** `archive` is the game as it has just been downloaded, which spares downloading it again. */
export async function keepCopy(address, archive) {
  await navigator.serviceWorker.register(`${site}worker.js`);
  const cache = await caches.open(release);
  if (!(await cache.match(site))) {
    // By its other name, or the worker would answer with the last release's.
    const page = await fetch(`${site}index.html`, { cache: "no-cache" });
    // If a newer release has just come out, its first visit keeps that one instead.
    if (!(await page.clone().text()).includes(release.slice(site.length))) return;
    await cache.put(address, new Response(archive));
    await cache.addAll(FILES.map((file) => new Request(new URL(file, release), { cache: "force-cache" })));
    // Last, so that a copy with a page is a whole one. A new response, since a redirected one cannot open a page.
    await cache.put(site, new Response(page.body, { headers: { "content-type": "text/html" } }));
  }
  // Other sites may share the origin.
  for (const name of await caches.keys()) if (name.startsWith(`${site}release-`) && name !== release) await caches.delete(name);
}
