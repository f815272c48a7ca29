package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/view"
)

// maxBackupMegabytes is well above the 5 or 10 MB that browsers store.
const maxBackupMegabytes = 32

// DataControls back up, restore and forget what this device has stored. Its
// zero value is ready to use.
type DataControls struct {
	forgetting bool
	outcome    string
	failure    error
}

// Render draws the controls.
func (c *DataControls) Render(env *Env) *view.Node {
	backUp := func() {
		browser.Download("dice-and-dollars-backup-"+time.Now().Format(time.DateOnly)+".json", "application/json", env.Store.Backup())
	}
	if c.forgetting {
		return view.Keyed("forget", view.E("div.stack.data-controls",
			view.P("This deletes every game, record, activity and name on this device, and cannot be undone. Download a backup first if anyone may want them."),
			view.Row(
				view.Button("download", "Download a backup", backUp).Class("primary", true),
				view.Button("delete", "Forget everything", func() { forget(env) }).Class("danger", true),
				view.Button("", "Cancel", func() { c.ask(false) }),
			),
		))
	}
	where := "They are kept on this device only. Nothing is sent anywhere."
	if !env.Store.Saving() {
		where = "Some of them are not saved on this device. Download a backup before you close this page."
	}
	return view.E("div.stack.data-controls",
		view.Note(where),
		view.Row(
			view.Button("download", "Download a backup", backUp),
			view.FileButton("open", "Restore a backup", func(file browser.File) { c.restore(env, file) }),
			view.Button("delete", "Forget everything on this device", func() { c.ask(true) }),
		),
		view.Alert(c.failure),
		view.P(c.outcome).Attr("role", "status"),
	)
}

func (c *DataControls) ask(forgetting bool) {
	*c = DataControls{forgetting: forgetting}
	view.Focus("dialog .data-controls button, main .data-controls button")
}

func forget(env *Env) {
	env.Store.Forget()
	startAfresh()
}

// ForgetWithOtherTabs makes this tab let go of its names and games too, when
// another is told to forget everything.
func ForgetWithOtherTabs(env *Env) {
	browser.Listen("storage", func(e browser.Event) {
		if e.Key() != store.ForgetSignal {
			return
		}
		if env.Store.Detach(); browser.Framed() {
			browser.Reload() // an embed keeps the link that its page gave it
		} else {
			startAfresh()
		}
	})
}

func startAfresh() {
	// The link of a game in progress would bring it back.
	browser.ReplaceFragment("#/")
	browser.Reload()
}

func (c *DataControls) restore(env *Env, file browser.File) {
	file.Read(maxBackupMegabytes, func(data []byte, err error) {
		view.Do(func() {
			if c.outcome, c.failure = "", err; err != nil {
				return
			}
			count, err := env.Store.Restore(data)
			if c.failure = err; err != nil {
				return
			}
			env.Restores++
			c.outcome = "Restored " + view.Count(count.Merged, "item") + ". Where both had a record, the better one was kept."
			if count.Unreadable > 0 {
				c.outcome += " Left out, being damaged or from a newer version: " + view.Count(count.Unreadable, "item") + "."
			}
			env.ChangeSettings(func(*Settings) {})
			browser.AnnounceStorage()
		})
	})
}
