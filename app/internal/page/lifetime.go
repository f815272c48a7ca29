package page

// A Change says why what is stored has changed under a screen.
type Change int

const (
	// OtherTab is a write by another tab, which must not take this tab's game away.
	OtherTab Change = iota
	// Restored is work that came back: from a backup, the bin or the second home.
	Restored
)

// A Reloader is a Screen that shows what is stored, and reads it again when it has changed.
type Reloader interface{ Reload(Change) }

// A Closer is a Screen with timers or work to stop when it is left.
type Closer interface{ Close() }

// lifetime is what lasts as long as one screen. Only the shell calls Enter and Leave.
type lifetime struct {
	screen Screen
	stops  []func()
	// onArrival is for the screen that opens next.
	onArrival func()
}

// OnArrival calls do once the next screen is open. It is for a toast with a button, which leaving would drop.
func (l *lifetime) OnArrival(do func()) { l.onArrival = do }

// WhenLeft calls stop when the screen that is open, or opening, is left.
func (l *lifetime) WhenLeft(stop func()) { l.stops = append(l.stops, stop) }

// StorageChanged tells the open screen of a change that it did not make itself.
func (l *lifetime) StorageChanged(change Change) {
	if reloader, ok := l.screen.(Reloader); ok {
		reloader.Reload(change)
	}
}

// Enter makes a screen the open one.
func (l *lifetime) Enter(screen Screen) {
	l.screen = screen
	if do := l.onArrival; do != nil {
		l.onArrival = nil
		do()
	}
}

// Leave ends the open screen, and all that it started.
func (l *lifetime) Leave() {
	if closer, ok := l.screen.(Closer); ok {
		closer.Close()
	}
	for _, stop := range l.stops {
		stop()
	}
	l.screen, l.stops = nil, nil
}
