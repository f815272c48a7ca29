// Package scormtest is a stand-in for Moodle's SCORM 1.2 module, for tests. Its
// server keeps a gradebook on loopback, and its player page commits to that over
// HTTP: as a Page natively, and as player.js in a browser.
package scormtest

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"testing"
)

//go:embed player.js
var playerScript string

// playerPage has Moodle's measures: a frame of at least 680 px, 260 px down the page, under a fixed bar.
const playerPage = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<body style="margin:0;padding:260px 8px 80px"><nav style="position:fixed;inset:0 0 auto;height:60px;background:#ddd">Course</nav>
<script>%s; startPlayer(%s, %t)</script>
<div style="height:max(680px, 100vh - 260px)"><iframe title="SCORM" style="width:100%%;height:100%%;border:0" src="/package/"></iframe></div>`

// A State is how the server answers commits.
type State int

// The states. A launch logs the pupil in again.
const (
	Up State = iota
	// Offline drops the connection.
	Offline
	// Busy answers 503.
	Busy
	// LoggedOut answers with the login page.
	LoggedOut
)

// A Moodle is a course with one SCORM package.
type Moodle struct {
	// URL serves the player page, at "/?pupil=NAME&mode=MODE". Its frame opens
	// /package/, which a browser test adds to Routes.
	URL    string
	Routes *http.ServeMux

	t       testing.TB
	client  *http.Client
	lock    sync.Mutex
	state   State
	records map[string]map[string]string
	commits []url.Values
	// finishes counts the sessions that have ended, whether or not that was stored.
	finishes int
}

// NewMoodle starts a server that lasts as long as the test.
func NewMoodle(t testing.TB) *Moodle {
	m := &Moodle{t: t, Routes: http.NewServeMux(), records: map[string]map[string]string{}}
	m.Routes.HandleFunc("POST /commit", m.commit)
	m.Routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		values, loggedIn := m.launchValues(Visit{r.FormValue("pupil"), r.FormValue("mode")})
		script, _ := json.Marshal(values) // strings always encode
		_, _ = fmt.Fprintf(w, playerPage, playerScript, script, loggedIn)
	})
	server := httptest.NewServer(m.Routes)
	t.Cleanup(server.Close)
	m.URL, m.client = server.URL, server.Client()
	return m
}

// A Visit says who launches the package. Mode is "browse" for Preview, and "" for
// Enter, which opens a review once the attempt has ended.
type Visit struct{ Pupil, Mode string }

func (m *Moodle) launchValues(v Visit) (values map[string]string, loggedIn bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.state == LoggedOut {
		m.state, loggedIn = Up, true
	}
	values = map[string]string{
		"cmi.core.student_id": v.Pupil, "cmi.core.student_name": "Pupil, " + v.Pupil,
		statusName: "not attempted", "cmi.core.lesson_mode": "normal", "cmi.core.credit": "credit",
	}
	maps.Copy(values, m.records[v.Pupil])
	mode := "normal"
	if v.Mode == "browse" {
		mode = v.Mode
	} else if slices.Contains([]string{"completed", "passed", "failed"}, values[statusName]) {
		mode = "review"
	}
	if mode != "normal" {
		values["cmi.core.lesson_mode"], values["cmi.core.credit"] = mode, "no-credit"
	}
	return values, loggedIn
}

// commit stores whatever is sent, in any mode.
func (m *Moodle) commit(w http.ResponseWriter, r *http.Request) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if err := r.ParseForm(); err != nil {
		return // the page went away
	}
	if r.Form.Has("finish") {
		m.finishes++
	}
	switch m.state {
	case Offline:
		panic(http.ErrAbortHandler)
	case Busy:
		http.Error(w, "Service Unavailable", http.StatusServiceUnavailable)
	case LoggedOut:
		_, _ = fmt.Fprint(w, "<!doctype html><title>Log in</title>")
	case Up:
		for name := range r.PostForm {
			m.store(r.FormValue("pupil"), name, r.PostForm.Get(name))
		}
		m.commits = append(m.commits, r.PostForm)
		_, _ = fmt.Fprint(w, "true\n0")
	}
}

func (m *Moodle) store(pupil, name, value string) {
	if m.records[pupil] == nil {
		m.records[pupil] = map[string]string{}
	}
	m.records[pupil][name] = value
}

// Set changes how commits are answered from now on.
func (m *Moodle) Set(state State) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.state = state
}

// Put changes a stored element behind the package's back.
func (m *Moodle) Put(pupil, name, value string) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.store(pupil, name, value)
}

// NewAttempt empties a pupil's record.
func (m *Moodle) NewAttempt(pupil string) {
	m.lock.Lock()
	defer m.lock.Unlock()
	delete(m.records, pupil)
}

// Traffic lists the commits that were stored, and counts the sessions that have ended.
func (m *Moodle) Traffic() (commits []url.Values, finishes int) {
	m.lock.Lock()
	defer m.lock.Unlock()
	return slices.Clone(m.commits), m.finishes
}

// A Grade is what the teacher sees of a pupil.
type Grade struct {
	Score          float64
	Status, Resume string
	// Elements is the whole record.
	Elements map[string]string
}

// Gradebook reads a pupil's record.
func (m *Moodle) Gradebook(pupil string) Grade {
	m.lock.Lock()
	defer m.lock.Unlock()
	record := maps.Clone(m.records[pupil])
	score, _ := strconv.ParseFloat(record["cmi.core.score.raw"], 64) // 0 until there is one
	return Grade{score, record[statusName], record["cmi.suspend_data"], record}
}
