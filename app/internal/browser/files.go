package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dicedollars/app/internal/text"
)

// A File is one that the player chose or dropped.
type File struct{ value app.Value }

// Files returns those of a drop, or of a file field's change.
func (e Event) Files() (all []File) {
	source := e.transfer()
	if !source.Truthy() {
		source = e.value.Get("target")
	}
	if files := source.Get("files"); files.Truthy() {
		for i := range files.Length() {
			all = append(all, File{files.Index(i)})
		}
	}
	return all
}

// File returns the first of the Files.
func (e Event) File() (File, bool) {
	if files := e.Files(); len(files) > 0 {
		return files[0], true
	}
	return File{}, false
}

// Name is the file's name, without its folder.
func (f File) Name() string { return f.value.Get("name").String() }

// Read loads the file, unless it is larger than the limit.
func (f File) Read(megabytes int, done func([]byte, error)) {
	if f.value.Get("size").Float() > float64(megabytes<<20) {
		done(nil, text.Error("The file is larger than the limit of {megabytes} MB.", text.Num("megabytes", megabytes)))
		return
	}
	awaitBytes(func() app.Value { return f.value.Call("arrayBuffer") }, done)
}

func awaitBytes(start func() app.Value, done func([]byte, error)) {
	await(start, func(buffer app.Value, err error) {
		if err != nil {
			done(nil, err)
			return
		}
		done(bytesToGo(buffer), nil)
	})
}

// Download hands the player a file.
func Download(name, mimeType string, data []byte) {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	blob := app.Window().Get("Blob").New([]any{array}, object{"type": mimeType})
	urls := app.Window().Get("URL")
	address := urls.Call("createObjectURL", blob)
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// The browser may ask where to save before it reads the blob.
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}

// OwnFile fetches one of the running app's gzipped files, and keeps it for offline use.
func OwnFile(name string, done func([]byte, error)) {
	awaitBytes(func() app.Value { return host().Call("ownFile", name) }, done)
}
