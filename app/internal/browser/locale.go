package browser

import (
	"encoding/json"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dicedollars/app/internal/text"
)

// Language is the one that the loader has fetched: see web/js/language.js.
func Language() text.Language {
	loaded := host().Get("language")
	return text.Language{
		Tag: loaded.Get("tag").String(), RightToLeft: loaded.Get("rightToLeft").Truthy(),
		Messages: messages{loaded.Get("messages"), text.Table{}}, Locale: intl{loaded},
	}
}

// messages copies each message from the loader when it is first wanted, since
// copying a whole catalogue would slow every start.
type messages struct {
	loaded app.Value
	copied text.Table
}

func (m messages) Forms(message string) []string {
	forms, known := m.copied[message]
	if !known {
		if found := m.loaded.Get(message); found.Truthy() {
			for i := range found.Length() {
				forms = append(forms, found.Index(i).String())
			}
		}
		m.copied[message] = forms
	}
	return forms
}

// A Catalogue is a language that the app has.
type Catalogue struct{ Tag, Name, File string }

// Languages lists them, English first.
func Languages() (list []Catalogue) {
	_ = json.Unmarshal([]byte(Find("#loader").Attr("data-languages")), &list) // the site builder wrote it
	return list
}

// ChooseLanguage fetches a language, or the browser's own for "".
func ChooseLanguage(tag string) { host().Call("chooseLanguage", tag) }

// A LanguageTrouble says why the language last chosen is not the one in use. It is "" when it is.
type LanguageTrouble string

const (
	// LanguageLate is still on its way, and will be used if it comes.
	LanguageLate LanguageTrouble = "late"
	// LanguageFailed could not be fetched.
	LanguageFailed LanguageTrouble = "failed"
	// LanguageOutdated is a file of this cached version that the host has since removed.
	LanguageOutdated LanguageTrouble = "outdated"
)

// TroubleWithLanguage is what has become of the language last chosen.
func TroubleWithLanguage() LanguageTrouble {
	return LanguageTrouble(stringOf(host().Get("languageTrouble")))
}

// OnLanguage calls back when Language or TroubleWithLanguage may have changed.
func OnLanguage(changed func()) { host().Set("onLanguage", callback(func(app.Value) { changed() })) }

type intl struct{ value app.Value }

func (l intl) PluralForm(n int64) int { return l.value.Call("pluralForm", n).Int() }

func (l intl) Decimal(value float64, places int) string {
	return l.value.Call("number", value, places, "decimal").String()
}

func (l intl) Percent(share float64, places int) string {
	return l.value.Call("number", share, places, "percent").String()
}

func (l intl) List(items []string) string { return l.value.Call("list", array(items)).String() }

func (l intl) Date(day time.Time, style text.DateStyle) string {
	return l.value.Call("date", day.Year(), int(day.Month()), day.Day(), string(style)).String()
}

func (l intl) Compare(a, b string) int { return l.value.Call("compare", a, b).Int() }

func (l intl) Order(names []string) (places []int) {
	list, _ := json.Marshal(append([]string{}, names...))                             // strings always encode
	_ = json.Unmarshal([]byte(l.value.Call("order", string(list)).String()), &places) // it is a list of numbers
	return places
}
