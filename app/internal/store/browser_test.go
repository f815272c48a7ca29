package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

var errRefused = errors.New("refused")

// A fakeBrowser has both homes and some tabs. Nothing happens later unless a test makes it.
type fakeBrowser struct {
	local   smallDevice
	records Memory
	// noLocal and noSecond block a home.
	noLocal, noSecond bool
	// secondFull lets the second home be read and deleted from, but not added to.
	secondFull bool
	// calls are those to the second home, which runs them in order.
	calls []call
	reads int
	tabs  []*fakeTab
}

type call struct {
	tab *fakeTab
	// run does the work, and gives the answer to deliver.
	run func() func()
}

// A smallDevice takes only so many bytes, though it lets a value be replaced by one that is no longer.
type smallDevice struct {
	Memory
	room int
}

func (d *smallDevice) used() (bytes int) {
	for key, text := range d.Memory {
		bytes += len(key) + len(text)
	}
	return bytes
}

func (d *smallDevice) Set(key, text string) error {
	growth := len(key) + len(text)
	if old, found := d.Memory[key]; found {
		growth = len(text) - len(old)
	}
	if growth > 0 && d.used()+growth > d.room {
		return errRefused
	}
	return d.Memory.Set(key, text)
}

const (
	plenty = 1 << 20
	// broadcast stands, among a tab's events, for the message that web/js/second.js sends.
	broadcast = "broadcast"
)

func newBrowser() *fakeBrowser {
	return &fakeBrowser{local: smallDevice{Memory{}, plenty}, records: Memory{}}
}

type fakeTab struct {
	*Store
	browser *fakeBrowser
	// answers and events wait to be delivered.
	answers  []func()
	events   []string
	warnings []error
	restores int
}

func (b *fakeBrowser) open() *fakeTab {
	tab := &fakeTab{browser: b}
	config := Config{Second: tab, Warn: func(err error) { tab.warnings = append(tab.warnings, err) }}
	config.Relieved = func() { tab.warnings = nil }
	config.Changed = func(cleared bool) {
		if cleared {
			tab.restores++
		}
	}
	if !b.noLocal {
		config.Device = tabDevice{&b.local, tab}
	}
	b.tabs = append(b.tabs, tab)
	tab.Store = New(config)
	return tab
}

// start opens a tab and waits for it.
func (b *fakeBrowser) start() *fakeTab {
	tab := b.open()
	b.settle()
	return tab
}

// kill closes a tab with no warning. Its calls that have not run are lost.
func (t *fakeTab) kill() {
	b := t.browser
	b.calls = slices.DeleteFunc(b.calls, func(c call) bool { return c.tab == t })
	b.tabs = slices.DeleteFunc(b.tabs, func(tab *fakeTab) bool { return tab == t })
}

// clear empties local storage, as Moodle does.
func (b *fakeBrowser) clear() {
	clear(b.local.Memory)
	b.announce(nil, "")
}

func (b *fakeBrowser) announce(by *fakeTab, key string) {
	for _, tab := range b.tabs {
		if tab != by {
			tab.events = append(tab.events, key)
		}
	}
}

func (b *fakeBrowser) runCall() bool {
	if len(b.calls) == 0 {
		return false
	}
	next := b.calls[0]
	b.calls = b.calls[1:]
	next.tab.answers = append(next.tab.answers, next.run())
	return true
}

func (t *fakeTab) deliverAnswer() bool {
	if len(t.answers) == 0 {
		return false
	}
	next := t.answers[0]
	t.answers = t.answers[1:]
	next()
	return true
}

func (t *fakeTab) deliverEvents() bool {
	events := t.events
	t.events = nil
	for _, key := range events {
		switch key {
		case ForgetSignal:
			t.Detach()
		case broadcast:
			t.HeardSecondHome()
		default:
			t.Heard(key)
		}
	}
	return len(events) > 0
}

// settle lets everything happen that is waiting to.
func (b *fakeBrowser) settle() {
	for range 100_000 {
		busy := b.runCall()
		for _, tab := range b.tabs {
			busy = tab.deliverAnswer() || tab.deliverEvents() || busy
		}
		if !busy {
			return
		}
	}
	panic("the tabs never come to rest")
}

func (t *fakeTab) Read(done func(map[string]string, error)) {
	b := t.browser
	b.reads++
	b.calls = append(b.calls, call{t, func() func() {
		if b.noSecond {
			return func() { done(nil, errRefused) }
		}
		records := maps.Clone(b.records)
		return func() { done(records, nil) }
	}})
}

func (t *fakeTab) Write(drop []string, name, text string, done func(error)) {
	b := t.browser
	b.calls = append(b.calls, call{t, func() func() {
		if b.noSecond || b.secondFull && name != "" {
			return func() { done(errRefused) }
		}
		for _, start := range drop {
			maps.DeleteFunc(b.records, func(name, _ string) bool { return strings.HasPrefix(name, start) })
		}
		if name != "" {
			b.records[name] = text
		}
		if _, marked := b.local.Get(markKey); !marked {
			b.announce(t, broadcast)
		}
		return func() { done(nil) }
	}})
}

// A tabDevice is local storage as one tab has it: other tabs hear of its changes.
type tabDevice struct {
	*smallDevice
	tab *fakeTab
}

func (d tabDevice) Set(key, text string) error {
	before, found := d.Get(key)
	err := d.smallDevice.Set(key, text)
	if err == nil && (!found || before != text) {
		d.tab.browser.announce(d.tab, key)
	}
	return err
}

func (d tabDevice) Delete(key string) {
	if _, found := d.Get(key); found {
		d.smallDevice.Delete(key)
		d.tab.browser.announce(d.tab, key)
	}
}
