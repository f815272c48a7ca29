package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/view"
)

// OpenStore connects the store to the browser and to other tabs. The frame is an embed's name, or "".
func (e *Env) OpenStore(frame string) {
	config := store.Config{
		Second:   &browser.SecondHome{},
		Frame:    frame,
		Warn:     func(trouble error) { view.Do(func() { e.storageTrouble(trouble) }) },
		Relieved: func() { view.Do(e.storageRelieved) },
		Changed:  func(cleared bool) { view.Do(func() { e.workArrived(cleared) }) },
	}
	if device, ok := browser.LocalStorage(); ok {
		config.Device = device
	}
	if tab, ok := browser.SessionStorage(); ok {
		config.Tab = tab
	}
	e.Store = store.New(config)
	browser.OnSecondHomeWritten(e.Store.HeardSecondHome)
	// The signal to forget comes twice, as it is set and deleted. A second reload during the first can crash Chromium's tab.
	forgotten := false
	browser.Listen("storage", func(event browser.Event) {
		switch {
		case forgotten:
		case event.Key() == store.ForgetSignal:
			forgotten = true
			e.Store.Detach()
			e.startAfresh()
		case e.Store.Heard(event.Key()):
			view.Do(func() { e.StorageChanged(OtherTab) })
		}
	})
}

// WhenStoreReady makes a change once all that is stored can be read, which is nearly always at once.
func (e *Env) WhenStoreReady(change func()) {
	waited := false
	e.Store.WhenReady(func() {
		if waited {
			view.Do(change)
		} else {
			change()
		}
	})
	waited = true
}

func (e *Env) workArrived(cleared bool) {
	if cleared {
		e.StorageChanged(Restored)
	} else {
		e.StorageChanged(OtherTab)
	}
}

func (e *Env) storageTrouble(trouble error) {
	e.Warn(trouble)
	if store.IsUnsaved(trouble) {
		e.retrySaving()
	}
}

// retrySaving keeps trying for as long as work is not saved, since nothing announces that room has been freed.
func (e *Env) retrySaving() {
	if e.Store.Retry(); !e.Store.Saving() {
		e.retry.After(5*time.Second, e.retrySaving)
	}
}

func (e *Env) storageRelieved() {
	if store.IsUnsaved(e.trouble) {
		e.trouble = nil
	}
}

func (e *Env) startAfresh() {
	// The link of a game in progress would bring it back. An embed starts again
	// where its page started it, and so keeps its options.
	fragment := e.Href("#/")
	if browser.Framed() {
		fragment = e.FirstLink
	}
	browser.ReplaceFragment(fragment)
	browser.Reload()
}
