package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// A Worker is a second copy of this program on a thread of its own.
type Worker struct {
	value app.Value
	stops []func()
}

// InWorker reports whether this copy of the program is a worker.
func InWorker() bool { return app.IsClient && !document().Truthy() }

// StartWorker starts a worker, which takes messages at once. If it cannot start
// or it crashes, failed is called.
func StartWorker(received func(message string), failed func()) (*Worker, error) {
	w := &Worker{}
	if err := try(func() { w.value = host().Call("startWorker") }); err != nil {
		return nil, err
	}
	w.stops = []func(){
		listen(w.value, "message", func(e Event) { received(e.value.Get("data").String()) }),
		listen(w.value, "error", func(Event) { failed() }),
	}
	return w, nil
}

// Send posts a message to the worker.
func (w *Worker) Send(message string) { w.value.Call("postMessage", message) }

// Stop ends the worker, however busy it is.
func (w *Worker) Stop() {
	w.value.Call("terminate")
	for _, stop := range w.stops {
		stop()
	}
}

// ServePage handles the page's messages, in a worker. It does not return.
func ServePage(handle func(message string, reply func(string))) {
	reply := func(message string) { app.Window().Call("postMessage", message) }
	app.Window().Set("serve", callback(func(message app.Value) { handle(message.String(), reply) }))
	select {}
}
