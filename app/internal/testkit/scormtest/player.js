/**
 * Moodle's player page in a browser. It behaves as page.go does.
 * @param {Record<string, string>} values the pupil's record at the launch
 * @param {boolean} loggedIn says that this is the first page after a login
 */
function startPlayer(values, loggedIn) {
  // The script that clears local storage loads late, so it may run before the package has started or after.
  if (loggedIn) {
    localStorage.clear();
    addEventListener("load", () => localStorage.clear());
  }

  const status = "cmi.core.lesson_status";
  const address = "/commit?pupil=" + encodeURIComponent(values["cmi.core.student_id"]);
  let committed = Object.fromEntries(Object.entries(values).filter(([name]) => !/\.\d+\./.test(name)));
  let open = false, used = false, leaving = false;
  addEventListener("pagehide", () => { leaving = true; });

  const interactions = () => Object.keys(values).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name)).length;

  /** @param {string} to */
  function commit(to) {
    const changes = new URLSearchParams(Object.entries(values).filter(([name, value]) => committed[name] !== value));
    committed = { ...values };
    if (!leaving && !document.hidden) {
      try {
        const request = new XMLHttpRequest();
        request.open("POST", to, false);
        request.send(changes);
        return String(request.responseText.startsWith("true\n"));
      } catch {
        // A request that fails goes again as a beacon.
      }
    }
    navigator.sendBeacon(to, changes);
    return "true";
  }

  Object.assign(window, { API: {
    LMSInitialize() {
      if (used && interactions() > 0) throw new TypeError("the data model has been set up already");
      const fresh = !open;
      open = used = true;
      return String(fresh);
    },
    /** @param {string} name */
    LMSGetValue(name) {
      if (!open) return "";
      return name === "cmi.interactions._count" ? interactions() : values[name] ?? "";
    },
    /** @param {string} name @param {string} value */
    LMSSetValue(name, value) {
      if (open) values[name] = name.includes(".score.") ? String(Number(value)) : value;
      return String(open);
    },
    LMSCommit: () => open ? commit(address) : "false",
    LMSFinish() {
      if (!open) return "false";
      open = false;
      if (values[status] === "not attempted") values[status] = "completed";
      return commit(address + "&finish");
    },
  } });
}
