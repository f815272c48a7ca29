// Runs first in the page, so that the program downloads while the rest is read.

import { fromCache } from "./offline.js";

if (!fromCache()) {
  const name = document.currentScript?.dataset.program ?? "";
  window.earlyDownload = { name, response: fetch(name) };
  // The loader reports a failure, once it is there to do so.
  window.earlyDownload.response.catch(() => {});
}
