// Checks the browser, downloads the game with a progress bar, and starts it.
/* global showFailure, downloadFailed */

import init from "./boulder-bop.js";
import "./page.js";

const progress = document.getElementById("progress");
const message = document.getElementById("message");

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function download() {
  const response = await fetch("boulder-bop_bg.wasm");
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      message.textContent = `Loading… ${Math.floor(100 * progress.position)}%`;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function start() {
  if (!hasWebGl2()) {
    return showFailure("The game needs WebGL2, which this browser lacks or has turned off.");
  }
  const bytes = await download().catch((error) => downloadFailed(error.message));
  if (!bytes) return;
  message.textContent = "Starting…";
  await init({ module_or_path: bytes }).catch((error) => {
    showFailure("The game could not start. It needs a browser from 2023 or later.", error.message);
  });
}

start();
