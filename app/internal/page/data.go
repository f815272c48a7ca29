package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// maxBackupMegabytes is far above a school year of work, and within what a phone can hold in memory several times over.
const maxBackupMegabytes = 64

// DataControls back up, restore and forget what this device has stored. Its
// zero value is ready to use.
type DataControls struct {
	forgetting bool
	restored   *store.Restored
	failure    error
}

func (e *Env) downloadBackup() {
	browser.Download("dice-and-dollars-backup-"+time.Now().Format(time.DateOnly)+".json", "application/json", e.Store.Backup())
}

// Render draws the controls. Any more of the caller's own go above Recently deleted.
func (c *DataControls) Render(env *Env, more ...*view.Node) *view.Node {
	if c.forgetting {
		return view.Keyed("forget", view.E("div.stack.data-controls",
			view.P(text.T("This deletes every game, record, activity and name on this device, and cannot be undone. Download a backup first if anyone may want them.")),
			view.Row(
				view.Button("download", text.T("Download a backup"), env.downloadBackup).Class("primary", true),
				view.Button("delete", text.T("Forget everything"), func() { env.Store.Forget(env.startAfresh) }).Class("danger", true),
				view.Button("", text.T("Cancel"), func() { c.ask(false) }),
			),
		))
	}
	where := text.T("They are kept on this device only. Nothing is sent anywhere.")
	if !env.Store.Saving() {
		where = text.T("Some of them are not saved on this device. Download a backup before you close this page.")
	}
	return view.E("div.stack.data-controls",
		view.Note(where),
		view.Row(
			view.Button("download", text.T("Download a backup"), env.downloadBackup),
			view.FileButton("open", text.T("Restore a backup"), func(file browser.File) { c.restore(env, file) }),
			view.Button("delete", text.T("Forget everything on this device"), func() { c.ask(true) }),
		),
		view.Alert(c.failure),
		view.P(c.outcome(env)).Attr("role", "status"),
	).Add(more...).Add(env.RecentlyDeleted())
}

func (c *DataControls) ask(forgetting bool) {
	*c = DataControls{forgetting: forgetting}
	view.Focus("dialog .data-controls button, main .data-controls button")
}

func (c *DataControls) restore(env *Env, file browser.File) {
	file.Read(maxBackupMegabytes, func(data []byte, err error) {
		view.Do(func() {
			c.restored, c.failure = nil, err
			if err != nil {
				return
			}
			count, err := env.Store.Restore(data)
			if err != nil {
				c.failure = err
				return
			}
			c.restored = &count
			env.ChangeSettings(func(*Settings) {})
			env.StorageChanged(Restored)
		})
	})
}

func (c *DataControls) outcome(env *Env) string {
	if c.restored == nil {
		return ""
	}
	said := text.N(c.restored.Merged, "Restored {n} item, beside the work already here.", "Restored {n} items, beside the work already here.")
	if !env.Store.Saving() {
		said = text.T("The backup is open, but not all of it is saved on this device. Keep the file.")
	}
	if n := c.restored.Unreadable; n > 0 {
		said = text.Sentences(said, text.N(n, "{n} item was left out, being damaged or from a newer version.", "{n} items were left out, being damaged or from a newer version."))
	}
	return said
}
