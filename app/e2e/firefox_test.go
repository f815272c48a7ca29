//go:build !js

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/ysmood/gson"
)

// A firefox is driven over WebDriver BiDi, with just enough of it to play.
type firefox struct {
	t       *testing.T
	socket  cdp.WebSocket
	calls   int
	context string
}

type members = map[string]any

const firefoxPreferences = `
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,");
user_pref("browser.region.network.url", "");
user_pref("dom.push.connection.enabled", false);
`

func startFirefox(t *testing.T) *firefox {
	path := os.Getenv("FIREFOX")
	for _, name := range []string{"firefox-esr", "firefox"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		missing(t, "Firefox (on Debian, `sudo apt install firefox-esr`; or set FIREFOX)")
	}
	f := &firefox{t: t}
	// Not t.TempDir: Firefox's helpers may still be writing as the test ends.
	profile, err := os.MkdirTemp("", "firefox")
	f.check(err)
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	process := exec.Command(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	process.Env = append(os.Environ(), "HOME="+profile)
	log, err := process.StderrPipe()
	f.check(err)
	f.check(process.Start())
	// A browser that hangs is ended, which fails whatever is waiting on it.
	watchdog := time.AfterFunc(10*patience, func() { _ = process.Process.Kill() })
	t.Cleanup(func() {
		watchdog.Stop()
		_ = process.Process.Kill()
		_ = process.Wait()
		_ = os.RemoveAll(profile)
	})
	address, lines := "", bufio.NewScanner(log)
	for address == "" && lines.Scan() {
		_, address, _ = strings.Cut(lines.Text(), "BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }() // or a full pipe would block Firefox
	f.check(f.socket.Connect(t.Context(), address+"/session", http.Header{"Sec-WebSocket-Key": {"ZGljZSBhbmQgZG9sbGFycw=="}}))
	f.call("session.new", members{"capabilities": members{}})
	f.context = f.call("browsingContext.getTree", members{}).Get("contexts.0.context").Str()
	return f
}

func (f *firefox) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *firefox) call(method string, params members) gson.JSON {
	f.t.Helper()
	f.calls++
	request, err := json.Marshal(members{"id": f.calls, "method": method, "params": params})
	f.check(err)
	f.check(f.socket.Send(request))
	data, err := f.socket.Read()
	f.check(err)
	reply := gson.New(data)
	if reply.Get("type").Str() != "success" {
		f.t.Fatalf("%s: %s", method, data)
	}
	return reply.Get("result")
}

func (f *firefox) load(address string) {
	f.t.Helper()
	for _, url := range []string{"about:blank", address} {
		f.call("browsingContext.navigate", members{"context": f.context, "url": url, "wait": "complete"})
	}
}

// until polls an expression for a true value.
func (f *firefox) until(expression string) gson.JSON {
	f.t.Helper()
	result := f.call("script.evaluate", members{"target": members{"context": f.context}, "awaitPromise": true, "expression": fmt.Sprintf(`(async () => {
		const $ = s => document.querySelector(s);
		const button = name => [...document.querySelectorAll("button")].find(b => b.textContent === name && !b.disabled && b.ariaDisabled !== "true");
		for (const end = Date.now() + %d; Date.now() < end; await new Promise(requestAnimationFrame)) {
			const value = %s;
			if (value) return JSON.stringify(value);
		}
		throw new Error(document.body.innerText);
	})()`, patience.Milliseconds(), expression)})
	if result.Get("type").Str() != "success" {
		f.t.Fatalf("never true: %s\n%s", expression, result.Get("exceptionDetails.text").Str())
	}
	return gson.NewFrom(result.Get("result.value").Str())
}

// click presses the mouse on the element that an expression gives.
func (f *firefox) click(element string) {
	f.t.Helper()
	box := f.until("(" + element + ")?.getBoundingClientRect()")
	f.call("input.performActions", members{"context": f.context, "actions": []members{{"type": "pointer", "id": "mouse", "actions": []members{
		{"type": "pointerMove", "x": int(box.Get("x").Num() + box.Get("width").Num()/2), "y": int(box.Get("y").Num() + box.Get("height").Num()/2)},
		{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}})
}

func TestBothGamesInFirefox(t *testing.T) {
	server, f := serve(t, built), startFirefox(t)
	f.load(siteAt(server) + "#/dollar?code=" + pair)
	f.until(`$('[data-par="2"]')`) // from the worker
	f.until(`navigator.serviceWorker.controller`)
	shutDown(server)

	f.load(siteAt(server) + "#/dollar?code=" + original)
	moves := 0
	for i, times := range originalScript {
		for range times {
			moves++
			f.click(`$('` + spot(i+1) + `')`)
			f.until(fmt.Sprintf(`$('[data-moves="%d"]:not([data-state=moving])')`, moves))
		}
	}
	f.until(`$("[data-state=won]")`)
	f.load(siteAt(server) + "#/dollar")
	f.until(`$(".counters")?.innerText.includes("Record 26")`)

	f.load(siteAt(server) + "#/race?people=1&computers=2&seed=7")
	for f.until(`$("[data-game=race]:not([data-state=moving])")?.dataset.state`).Str() != "won" {
		before := f.until(`[$("main").innerText]`).JSON("", "")
		f.click(`button("Keep") ?? button("Roll")`)
		f.until(`$("main").innerText !== ` + before + `[0]`)
	}
	f.until(`$("[data-winner]")`)
}
