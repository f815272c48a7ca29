package shell

import (
	"cmp"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

var languageTroubles = map[browser.LanguageTrouble]text.Message{
	browser.LanguageLate:     "Your language has not arrived yet. The app carries on in this one until it does.",
	browser.LanguageFailed:   "That language could not be fetched. Check the connection, then choose it again.",
	browser.LanguageOutdated: "That language needs the new version of the app. Choose Update when it is offered.",
}

// languageState is how the player's choice of language is getting on.
type languageState struct {
	choosing bool
	// wanted is a choice whose file has not come yet. It is kept only once it
	// has, or the next start without a network would be in English.
	wanted  string
	trouble browser.LanguageTrouble
}

// useLanguage takes up whatever the loader has fetched.
func (s *shell) useLanguage() {
	text.Use(browser.Language())
	s.language.trouble = browser.TroubleWithLanguage()
	// An outdated language comes with the update, and should be in use after it.
	if s.language.wanted == text.Tag() || s.language.wanted != "" && s.language.trouble == browser.LanguageOutdated {
		s.keepLanguage(s.language.wanted)
	}
}

func (s *shell) languageBanner() *view.Node {
	if s.language.trouble == "" {
		return nil
	}
	return view.E("div.banner",
		view.P(text.T(languageTroubles[s.language.trouble])).Attr("role", "alert"),
		view.IconButton("close", text.T("Dismiss"), func() { s.language.trouble = "" }),
	)
}

// languageButton is on the screens where a visit starts. Settings has it too.
func (s *shell) languageButton() *view.Node {
	if s.route.path != "/" && s.route.path != "/activity" {
		return nil
	}
	return view.IconButton("language", text.T("Language"), func() { s.language.choosing = true })
}

func (s *shell) languageDialog() *view.Node {
	if !s.language.choosing {
		return nil
	}
	dismiss := func() { s.language.choosing = false }
	list := view.E("div.languages")
	for _, language := range browser.Languages() {
		list.Add(view.E("button.button", view.Name(language.Name)).Attr("type", "button").Attr("lang", language.Tag).
			Flag("aria-pressed", language.Tag == text.Tag()).Click(func() {
			dismiss()
			s.chooseLanguage(language.Tag)
		}))
	}
	return view.Dialog(text.T("Language"), dismiss, list,
		view.Note(text.T("The languages other than English are model-translated (by AI), and may have mistakes. The manual’s page “Languages” says how to correct one or add one, with no programming.")))
}

func (s *shell) chooseLanguage(tag string) {
	s.language.wanted = tag
	if tag == text.Tag() {
		s.keepLanguage(tag)
	}
	browser.ChooseLanguage(tag)
}

func (s *shell) keepLanguage(tag string) {
	s.language.wanted = ""
	s.env.ChangeSettings(func(settings *page.Settings) { settings.Language = tag })
	if tab, ok := browser.SessionStorage(); ok {
		_ = tab.Set(chosenInThisTab, tag) // without the mark, Back only goes by the link again
	}
	s.overruleLink()
}

// followLanguage asks for the language of a link that has just been followed.
// Back must not undo a choice made since that link was first opened.
func (s *shell) followLanguage(link page.Link) {
	s.language.choosing = false
	if link.Revisited && languageWasChosen() {
		s.overruleLink()
	}
	browser.ChooseLanguage(cmp.Or(s.language.wanted, s.env.Options.Language, s.env.Settings.Language))
}

// chosenInThisTab marks a tab in which the player has chosen a language. It outlasts a reload, as the history does.
const chosenInThisTab = "dicedollars-language-chosen"

func languageWasChosen() bool {
	tab, ok := browser.SessionStorage()
	if ok {
		_, ok = tab.Get(chosenInThisTab)
	}
	return ok
}

// overruleLink puts the player's language in a link that names one, as a link outranks the setting.
func (s *shell) overruleLink() {
	if s.env.Options.Language != "" && s.env.Settings.Language != "" {
		s.env.Options.Language = s.env.Settings.Language
		s.env.ShowLink(browser.Fragment())
	}
}
