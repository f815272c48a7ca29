package page

import (
	"net/url"
	"strings"
)

// A Link is a fragment such as "#/race?people=2", taken apart.
type Link struct {
	// Revisited says that Back or Forward led here.
	Revisited bool
	// Path starts with a slash and ends without one, except for "/".
	Path  string
	Query url.Values
}

// sentenceEnds are the marks that cling to a link at the end of a sentence or in brackets.
const sentenceEnds = ".,;:!)"

// ParseLink never fails: a value with a broken escape is kept as it stands,
// for the screen to name its fault.
func ParseLink(fragment string) Link {
	path, query, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	link := Link{Path: "/" + strings.Trim(path, "/"+sentenceEnds), Query: url.Values{}}
	// A link copied out of a page's source still has its ampersands escaped.
	for pair := range strings.SplitSeq(strings.ReplaceAll(query, "&amp;", "&"), "&") {
		if name, value, _ := strings.Cut(pair, "="); name != "" {
			if plain, err := url.QueryUnescape(value); err == nil {
				value = plain
			}
			link.Query.Add(name, value)
		}
	}
	return link
}

// String writes the fragment.
func (l Link) String() string {
	if len(l.Query) == 0 {
		return "#" + l.Path
	}
	return "#" + l.Path + "?" + l.Query.Encode()
}

// Options are what an embedding page asks for, with a parameter on
// any link. The app's own links carry them along.
type Options struct {
	HideNav    bool   // nav=0
	LockEditor bool   // edit=0
	NoHints    bool   // hints=0
	NoCoach    bool   // coach=0
	Language   string // lang=es
	Plan       string // plan=dollar-1: the lesson plan that the top bar leads back to
}

type option struct {
	name string
	off  *bool
}

func (o *Options) list() []option {
	return []option{{"nav", &o.HideNav}, {"edit", &o.LockEditor}, {"hints", &o.NoHints}, {"coach", &o.NoCoach}}
}

// Options reads the link's options.
func (l Link) Options() Options {
	value := func(name string) string { return strings.TrimRight(l.Query.Get(name), sentenceEnds) }
	options := Options{Language: value("lang"), Plan: value("plan")}
	for _, o := range options.list() {
		*o.off = value(o.name) == "0"
	}
	return options
}

// On adds the options to a fragment.
func (o Options) On(fragment string) string {
	if o == (Options{}) {
		return fragment
	}
	link := ParseLink(fragment)
	if o.Language != "" {
		link.Query.Set("lang", o.Language)
	}
	if o.Plan != "" {
		link.Query.Set("plan", o.Plan)
	}
	for _, option := range o.list() {
		if *option.off {
			link.Query.Set(option.name, "0")
		}
	}
	return link.String()
}
