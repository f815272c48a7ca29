package play

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"

	"dicedollars/engine/race"
)

// Values reads the values of a link, and keeps the first fault among them.
type Values struct {
	Query url.Values
	Err   error
}

// Note keeps an error, unless there has been one already.
func (v *Values) Note(err error) {
	if v.Err == nil {
		v.Err = err
	}
}

// Number reads a whole number within limits, or gives usual if it is absent or bad.
func (v *Values) Number(name string, usual, least, most int) int {
	if !v.Query.Has(name) {
		return usual
	}
	n, err := strconv.Atoi(v.Query.Get(name))
	if err != nil || n < least || n > most {
		v.Note(fmt.Errorf("%s must be a whole number from %d to %d, not %.20q", name, least, most, v.Query.Get(name)))
		return usual
	}
	return n
}

// Course reads finish and ending.
func (v *Values) Course(usual race.Course) race.Course {
	usual.Finish = race.Square(v.Number("finish", int(usual.Finish), int(race.MinFinish), int(race.MaxFinish)))
	if v.Query.Has("ending") {
		ending, err := race.ParseEnding(v.Query.Get("ending"))
		v.Note(err)
		usual.Ending = ending
	}
	return usual
}

// Fault is the first fault, in words for whoever followed the link.
func (v *Values) Fault() error {
	if v.Err == nil {
		return nil
	}
	return fmt.Errorf("that link has a fault: %w", v.Err)
}

// raceKey holds the values that describe a race, and is "" without any.
func raceKey(query url.Values) string {
	key := url.Values{}
	for _, name := range []string{"people", "computers", "level", "ending", "finish", "seed", "table", "prize", "race"} {
		if query.Has(name) {
			key.Set(name, query.Get(name))
		}
	}
	return key.Encode()
}

// FromLink gives the race that a link asks for, using the seed given if the
// link has none. For a link that asks for no race, its Link is "".
func FromLink(query url.Values, seed uint64) (Saved, error) {
	v := Values{Query: query}
	var s Saved
	switch {
	case raceKey(query) == "":
		return s, nil
	case query.Has("race"):
		s = v.carried()
	default:
		s.Settings = v.settings(seed)
	}
	if v.Err == nil {
		_, v.Err = s.Game()
	}
	s.Link = raceKey(query)
	return s, v.Fault()
}

func (v *Values) settings(seed uint64) race.Settings {
	var err error
	level := race.Expert
	if v.Query.Has("level") {
		level, err = race.ParseLevel(v.Query.Get("level"))
		v.Note(err)
	}
	if v.Query.Has("seed") {
		seed, err = parseSeed(v.Query.Get("seed"))
		v.Note(err)
	}
	people := v.Number("people", 1, 1, race.MaxPlayers)
	computers := v.Number("computers", 0, 0, race.MaxPlayers)
	v.Note(race.CheckPlayers(people + computers))
	players, err := race.Seat(people, computers, level)
	v.Note(err)
	return race.Settings{
		Course:  v.Course(race.Course{Finish: race.DefaultFinish}),
		Players: players, Prize: v.Query.Get("prize"), Seed: seed, Table: v.Number("table", 0, 0, 1) == 1,
	}
}

// carriedVersion starts the value of "race": then comes a Saved, as JSON in base64.
const carriedVersion = "1"

// Carried is a link that holds the whole race, progress and all.
func (s Saved) Carried() string {
	s.Link = ""
	data, _ := json.Marshal(s) // a Saved holds nothing that JSON cannot
	return "#/race?race=" + carriedVersion + base64.RawURLEncoding.EncodeToString(data)
}

func (v *Values) carried() (s Saved) {
	text := v.Query.Get("race")
	if text == "" || text[:1] != carriedVersion {
		v.Note(errors.New("its race is missing, or is from a newer version of the app"))
		return s
	}
	if data, err := base64.RawURLEncoding.DecodeString(text[1:]); err != nil || json.Unmarshal(data, &s) != nil {
		v.Note(errors.New("its race is cut short or damaged"))
	}
	return s
}
