// Runs first in the page, so that the program downloads or compiles while the rest is read.

import { fromCache } from "./offline.js";
import { compileHeld } from "./program.js";

const name = document.currentScript?.dataset.program ?? "";
if (fromCache()) {
  window.earlyProgram = compileHeld(name);
} else {
  window.earlyDownload = { name, response: fetch(name) };
  // The loader reports a failure, once it is there to do so.
  window.earlyDownload.response.catch(() => {});
}
