package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// audio is made on first use: browsers allow sound only after a tap or key.
var audio app.Value

// Chime plays short notes one after another, each given in hertz.
func Chime(notes ...float64) {
	const gap, ring, volume = 0.09, 0.25, 0.12
	_ = try(func() { // a browser without sound stays silent
		if audio == nil {
			audio = app.Window().Get("AudioContext").New()
		}
		for i, hertz := range notes {
			start := audio.Get("currentTime").Float() + gap*float64(i)
			tone, fade := audio.Call("createOscillator"), audio.Call("createGain")
			tone.Set("type", "triangle")
			tone.Get("frequency").Set("value", hertz)
			fade.Get("gain").Call("setValueAtTime", volume, start)
			fade.Get("gain").Call("exponentialRampToValueAtTime", 0.001, start+ring)
			tone.Call("connect", fade).Call("connect", audio.Get("destination"))
			tone.Call("start", start)
			tone.Call("stop", start+ring)
		}
	})
}
