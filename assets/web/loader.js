// Checks the browser, downloads the game with a progress bar, and starts it.
/* global showFailure, downloadFailed, downloadMoved, downloadEnded */

// In this order: the game keeps the AudioContext class that it finds on loading, and must find the page's.
import { maxCanvasPixels, wakeSoundService } from "./page.js";
import "./reader.js";
import init from "./boulder-bop.js";
import { offerCrew } from "./crew.js";
import { keepCopy } from "./offline.js";

// It comes packed, since many hosts compress nothing, and none as well as this.
const ARCHIVE = new URL("boulder-bop.wasm.xz", import.meta.url);
const progress = document.getElementById("progress");

function compile(packed) {
  const unpacked = new window["xz-decompress"].XzReadableStream(packed);
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "content-type": "application/wasm" } }));
}

/** The whole archive, and the promise of the program, which is unpacked and compiled as it arrives. */
async function download() {
  const response = await fetch(ARCHIVE);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  wakeSoundService().catch(() => {});
  const [counted, packed] = response.body.tee();
  const program = compile(packed);
  // If the download fails this fails too, and it is the download that is reported.
  program.catch(() => {});
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      downloadMoved(`Loading… ${Math.floor(100 * progress.position)}%`);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(counted.pipeThrough(counter)).arrayBuffer();
  // A connection that drops can look like a file that has ended.
  if (bytes.byteLength !== progress.max) throw new Error(`${bytes.byteLength} bytes arrived, and not ${progress.max}.`);
  return { archive: bytes, program };
}

/** Whether the browser has WebAssembly's SIMD: this is a module whose one function type takes a vector. */
const hasSimd = () => window.WebAssembly?.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]));

async function start() {
  if (!maxCanvasPixels) return showFailure("The game needs WebGL2, which this browser lacks or has turned off.");
  if (!hasSimd()) return showFailure("The game needs a browser from 2023 or later, with WebAssembly turned on.");
  if (!window["xz-decompress"]) return downloadFailed("unpack.js did not arrive.");
  const { archive, program } = (await download().catch((error) => downloadFailed(error.message))) ?? {};
  if (!archive) return;
  downloadEnded();
  try {
    offerCrew(await program);
    await init({ module_or_path: await program });
  } catch (error) {
    return showFailure("The game could not start.", error.message);
  }
  // Without HTTPS, in a private window or with full storage there is no copy, and the game plays all the same.
  await keepCopy(ARCHIVE, archive).catch((error) => console.info(`No offline copy: ${error.message}`));
}

start();
