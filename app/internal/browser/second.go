package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// SecondHome is IndexedDB, as a store.SecondHome. Its zero value is ready to use.
// Answers come outside rendering: see view.Do.
type SecondHome struct{ batch *writeBatch }

// A writeBatch is the writes that share one transaction, and so one promise.
type writeBatch struct {
	promise app.Value
	waiting []func(error)
}

// Read gives every record.
func (h *SecondHome) Read(done func(map[string]string, error)) {
	await(func() app.Value { return host().Get("second").Call("read") }, func(pairs app.Value, err error) {
		records := map[string]string{}
		for i := 0; err == nil && i < pairs.Length(); i += 2 {
			records[pairs.Index(i).String()] = pairs.Index(i + 1).String()
		}
		done(records, err)
	})
}

// Write deletes the records whose names start with any of drop, and then stores the text, unless name is "".
func (h *SecondHome) Write(drop []string, name, text string, done func(error)) {
	promise := host().Get("second").Call("write", array(drop), name, text)
	if h.batch == nil || !h.batch.promise.Equal(promise) {
		batch := &writeBatch{promise: promise}
		h.batch = batch
		await(func() app.Value { return promise }, func(_ app.Value, err error) {
			for _, done := range batch.waiting {
				done(err)
			}
		})
	}
	h.batch.waiting = append(h.batch.waiting, done)
}

// OnSecondHomeWritten calls back when another tab has written there, and local storage could not tell of it.
func OnSecondHomeWritten(heard func()) {
	listen(host().Get("second").Get("otherTabs"), "message", func(Event) { heard() })
}
