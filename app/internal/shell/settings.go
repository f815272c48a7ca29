package shell

import (
	"slices"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

type settingsDialog struct {
	env            *page.Env
	chooseLanguage func()
	data           page.DataControls
	room           roomControls
}

func (s *shell) openSettings() {
	dialog := &settingsDialog{env: &s.env, room: roomControls{env: &s.env}, chooseLanguage: func() {
		s.env.CloseDialog()
		s.language.choosing = true
	}}
	s.env.OpenDialog(dialog.render)
}

func (d *settingsDialog) render() *view.Node {
	now := d.env.Settings
	speeds, themes := []string{"", "fast", "instant"}, []string{"", "light", "dark"}
	return view.Dialog(text.T("Settings"), d.env.CloseDialog,
		view.Row(view.Button("language", text.T("Language"), d.chooseLanguage)),
		view.Choice(text.T("Speed"), []string{text.T("speed|Normal"), text.T("Fast"), text.T("Instant")}, slices.Index(speeds, now.Speed), func(i int) {
			d.env.ChangeSettings(func(s *page.Settings) { s.Speed = speeds[i] })
		}),
		view.Choice(text.T("Colours"), []string{text.T("Automatic"), text.T("colours|Light"), text.T("Dark")}, slices.Index(themes, now.Theme), func(i int) {
			d.env.ChangeSettings(func(s *page.Settings) { s.Theme = themes[i] })
		}),
		view.E("div.switches",
			view.Switch(text.T("Sound"), now.Sound, func(on bool) {
				d.env.ChangeSettings(func(s *page.Settings) { s.Sound = on })
				d.env.Chime(784, 1047)
			}),
			view.Switch(text.T("Ignore taps while coins fly"), now.WaitForCoins, func(on bool) {
				d.env.ChangeSettings(func(s *page.Settings) { s.WaitForCoins = on })
			}),
			view.Switch(text.T("One-letter keyboard shortcuts"), !now.NoShortcuts, func(on bool) {
				d.env.ChangeSettings(func(s *page.Settings) { s.NoShortcuts = !on })
			}),
		),
		view.E("h3").Text(text.T("Your games and records")),
		d.data.Render(d.env, d.room.inUse(), d.room.pupils()),
		view.Fold(text.T("Credits and licences"), credits(), licences()),
	)
}

func licences() *view.Node {
	return view.E("p.licences").Attr("translate", "no").Attr("lang", "en").Attr("dir", "ltr").Text(browser.Find("#licences").Text())
}
