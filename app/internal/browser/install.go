package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// OnOffer calls back when UpdateWaiting or CanInstall may have changed.
func OnOffer(changed func()) {
	host().Set("onOffer", callback(func(app.Value) { changed() }))
}

// UpdateWaiting reports whether a new version is downloaded and waiting.
func UpdateWaiting() bool { return host().Get("acceptUpdate").Truthy() }

// AcceptUpdate reloads into the waiting version.
func AcceptUpdate() { host().Call("acceptUpdate") }

// CanInstall reports whether the browser offers to install the app.
func CanInstall() bool { return host().Get("install").Truthy() }

// Install shows the browser's install prompt.
func Install() { host().Call("install") }

// Reload starts the page afresh.
func Reload() { location().Call("reload") }
