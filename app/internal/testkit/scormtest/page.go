package scormtest

import (
	"io"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const statusName = "cmi.core.lesson_status"

// formats are SCORM 1.2's limits for the elements that the app writes.
var formats = [][2]*regexp.Regexp{
	format(`core\.lesson_status|objectives\.\d+\.status`, `incomplete|completed|passed`),
	format(`(core|objectives\.\d+)\.score\.(raw|min|max)`, `100|\d\d?(\.\d+)?`),
	format(`core\.session_time`, `\d{2,4}:[0-5]\d:[0-5]\d`),
	format(`core\.exit`, `suspend`),
	format(`suspend_data`, `[!-~]+`),
	format(`.*\.id|core\.lesson_location`, `[!-~]{1,255}`),
	format(`interactions\.\d+\.type`, `numeric|fill-in`),
	format(`interactions\.\d+\.result`, `correct|wrong|neutral|\d\d?`),
	format(`interactions\.\d+\.student_response`, `.{0,255}`),
}

var inList = regexp.MustCompile(`^cmi\.(objectives|interactions)\.(\d+)\.`)

func format(names, values string) [2]*regexp.Regexp {
	return [2]*regexp.Regexp{regexp.MustCompile(`^cmi\.(` + names + `)$`), regexp.MustCompile(`^(` + values + `)$`)}
}

// Allowed reports whether SCORM 1.2 lets the app set an element to a value.
func Allowed(name, value string) bool {
	fits := func(f [2]*regexp.Regexp) bool { return f[0].MatchString(name) && f[1].MatchString(value) }
	return len(value) <= 4096 && slices.ContainsFunc(formats, fits)
}

// A Page is Moodle's player page, without a browser. It outlasts a reload of the frame.
type Page struct {
	// Hidden makes commits go as beacons, which answer "true" whatever happens.
	Hidden bool

	moodle *Moodle
	pupil  string
	// values are as the package has set them, and committed as last sent, even if that failed.
	values, committed map[string]string
	open, used        bool
}

// Launch opens the player page.
func (m *Moodle) Launch(v Visit) *Page {
	values, _ := m.launchValues(v)
	committed := maps.Clone(values)
	// Moodle has no default for the elements of a list, so a page's first commit sends them all.
	maps.DeleteFunc(committed, func(name, _ string) bool { return inList.MatchString(name) })
	return &Page{moodle: m, pupil: v.Pupil, values: values, committed: committed}
}

// Call is the page's SCORM API. A method that throws gives "".
func (p *Page) Call(method string, arguments ...string) string {
	switch {
	case method == "LMSInitialize" && p.used && p.interactions() > 0:
		return ""
	case method == "LMSInitialize":
		fresh := !p.open
		p.open, p.used = true, true
		return strconv.FormatBool(fresh)
	case !p.open && method == "LMSGetValue":
		return ""
	case !p.open:
		return "false"
	case method == "LMSGetValue" && arguments[0] == "cmi.interactions._count":
		return strconv.Itoa(p.interactions())
	case method == "LMSGetValue":
		return p.values[arguments[0]]
	case method == "LMSSetValue":
		p.set(arguments[0], arguments[1])
		return "true"
	case method == "LMSFinish":
		p.open = false
		if p.values[statusName] == "not attempted" {
			p.values[statusName] = "completed"
		}
		return p.commit("&finish")
	}
	return p.commit("")
}

func (p *Page) interactions() (count int) {
	for p.values["cmi.interactions."+strconv.Itoa(count)+".id"] != "" {
		count++
	}
	return count
}

func (p *Page) set(name, value string) {
	if !Allowed(name, value) {
		p.moodle.t.Errorf("SCORM 1.2 does not allow %s to be %q", name, value)
	}
	if parts := inList.FindStringSubmatch(name); parts != nil && parts[1] == "interactions" {
		if place, _ := strconv.Atoi(parts[2]); place > p.interactions() { // the pattern has only digits
			p.moodle.t.Errorf("%s leaves a gap in the list", name)
		}
	}
	if number, err := strconv.ParseFloat(value, 64); err == nil && strings.Contains(name, ".score.") {
		value = strconv.FormatFloat(number, 'f', -1, 64)
	}
	p.values[name] = value
}

func (p *Page) commit(more string) string {
	changes := url.Values{}
	for name, value := range p.values {
		if p.committed[name] != value {
			changes.Set(name, value)
		}
	}
	p.committed = maps.Clone(p.values)
	response, err := p.moodle.client.PostForm(p.moodle.URL+"/commit?pupil="+url.QueryEscape(p.pupil)+more, changes)
	if err != nil {
		return "true" // Moodle falls back on a beacon
	}
	defer func() { _ = response.Body.Close() }()
	answer, _ := io.ReadAll(response.Body) // a broken answer is not "true"
	return strconv.FormatBool(p.Hidden || strings.HasPrefix(string(answer), "true\n"))
}
