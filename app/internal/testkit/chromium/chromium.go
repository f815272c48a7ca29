//go:build !js

// Package chromium starts the headless browser that tests and benchmarks drive.
package chromium

import (
	"errors"
	"os"
	"os/exec"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
)

func find() (string, error) {
	if path := os.Getenv("CHROME"); path != "" {
		return path, nil
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("the browser tests need Chromium: install it (on Debian, `sudo apt install chromium`), or set CHROME to the path of Chrome or Chromium")
}

// Start launches the browser with an empty profile. Call stop when done.
func Start() (browser *rod.Browser, stop func(), err error) {
	path, err := find()
	if err != nil {
		return nil, nil, err
	}
	// Chromium will not start its sandbox as root.
	process := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("disable-background-networking")
	// Each profile's window would start pages of its own for an address bar that nobody sees.
	process.Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton",
		"PreloadTopChromeWebUI", "SpareRendererForSitePerProcess")
	address, err := process.Launch()
	if err != nil {
		return nil, nil, err
	}
	stop = func() {
		process.Kill()
		process.Cleanup()
	}
	browser = rod.New().ControlURL(address).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		stop()
		return nil, nil, err
	}
	return browser, stop, nil
}
