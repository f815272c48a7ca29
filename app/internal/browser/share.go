package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// CanShare reports whether the device has a share sheet.
func CanShare() bool { return app.IsClient && app.Window().Get("navigator").Get("share").Truthy() }

// Share opens the device's share sheet. It fails where there is none, or a
// frame forbids it; a sheet that the player closes is no failure. The link may be "".
func Share(message, link string, done func(error)) {
	content := object{"text": message}
	if link != "" { // an empty one would stand for this page's address
		content["url"] = link
	}
	await(func() app.Value {
		return app.Window().Get("navigator").Call("share", content)
	}, func(_ app.Value, err error) {
		if err != nil && strings.HasPrefix(err.Error(), "AbortError") {
			err = nil
		}
		done(err)
	})
}
