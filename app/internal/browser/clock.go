package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Now is the time on the device's clock, in the zone that it has now. Go reads
// the zone only once, so time.Now is an hour out after the clocks have changed.
func Now() time.Time {
	now := app.Window().Get("Date").New()
	minutesBehind := now.Call("getTimezoneOffset").Int()
	return time.UnixMilli(int64(now.Call("getTime").Float())).In(time.FixedZone("", -60*minutesBehind))
}
