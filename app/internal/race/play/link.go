package play

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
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

func (v *Values) refuse(name string, message text.Message, args ...text.Arg) {
	value := fmt.Sprintf("%.20s", v.Query.Get(name))
	v.Note(text.Error(message, append(args, text.Str("name", name), text.Str("value", value))...))
}

// Number reads a whole number within limits, or gives usual if it is absent or bad.
func (v *Values) Number(name string, usual, least, most int) int {
	n, err := strconv.Atoi(v.Query.Get(name))
	if err == nil && least <= n && n <= most {
		return n
	}
	if v.Query.Has(name) {
		v.refuse(name, "In that link, {name} must be a whole number from {least} to {most}, not “{value}”.",
			text.Num("least", least), text.Num("most", most))
	}
	return usual
}

// OneOf gives a value's place among the choices, or usual if it is absent or bad.
func (v *Values) OneOf(name string, usual int, choices ...string) int {
	if i := slices.Index(choices, v.Query.Get(name)); i >= 0 {
		return i
	}
	if v.Query.Has(name) {
		v.refuse(name, "In that link, {name} cannot be “{value}”. Use one of these: {choices}.",
			text.Str("choices", strings.Join(choices, ", ")))
	}
	return usual
}

// Course reads finish and ending.
func (v *Values) Course() race.Course {
	return race.Course{
		Finish: race.Square(v.Number("finish", int(race.DefaultFinish), int(race.MinFinish), int(race.MaxFinish))),
		Ending: race.Ending(v.OneOf("ending", 0, race.Furthest.String(), race.First.String())),
	}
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

// fromLink gives the race that a link asks for, using the seed given if the
// link has none. For a link that asks for no race, its Link is "".
func fromLink(query url.Values, seed uint64) (r saves.Race, err error) {
	v := Values{Query: query}
	if query.Has("race") {
		r = v.carried()
	} else {
		r.Settings = v.settings(seed)
	}
	r.Link = raceKey(query)
	return r, v.Err
}

func (v *Values) settings(seed uint64) race.Settings {
	level := race.Careless + race.Kind(v.OneOf("level", 2, race.Careless.String(), race.RuleOfThumb.String(), race.Expert.String()))
	if v.Query.Has("seed") {
		var err error
		seed, err = parseSeed(v.Query.Get("seed"))
		v.Note(err)
	}
	players, err := race.Seat(v.Number("people", 1, 1, race.MaxPlayers), v.Number("computers", 0, 0, race.MaxPlayers), level)
	if err != nil {
		v.Note(errFull)
	}
	if len([]rune(v.Query.Get("prize"))) > race.MaxPrize {
		v.Note(text.Error("The prize can have up to 60 letters."))
	}
	table := v.Number("table", 0, 0, 1) == 1
	return race.Settings{Course: v.Course(), Players: players, Prize: v.Query.Get("prize"), Seed: seed, Table: table}
}

// carriedVersion starts the value of "race": then comes a saves.Race, as JSON in base64.
const carriedVersion = "1"

// Carried is a link that holds the whole race, progress and all.
func Carried(r saves.Race) string {
	r.Link, r.Frame = "", ""
	data, _ := json.Marshal(r) // a Race holds nothing that JSON cannot
	return "#/race?race=" + carriedVersion + base64.RawURLEncoding.EncodeToString(data)
}

// SameDice is a link that starts the race afresh with its dice and its seats.
// It holds no name and no prize.
func SameDice(r saves.Race) string {
	s := race.Settings{Course: r.Settings.Course, Seed: r.Settings.Seed}
	for _, player := range r.Settings.Players {
		s.Players = append(s.Players, race.Player{Kind: player.Kind})
	}
	people, level := s.People(), s.Players[0].Kind
	if usual, _ := race.Seat(people, len(s.Players)-people, level); !slices.Equal(usual, s.Players) {
		return Carried(saves.Race{Settings: s})
	}
	link := fmt.Sprintf("#/race?people=%d&ending=%v&finish=%d&seed=%d", people, s.Ending, s.Finish, s.Seed)
	if level != race.Person {
		link += fmt.Sprintf("&computers=%d&level=%v", len(s.Players)-people, level)
	}
	return link
}

func (v *Values) carried() (r saves.Race) {
	code, known := strings.CutPrefix(v.Query.Get("race"), carriedVersion)
	if !known {
		v.Note(text.Error("The race in that link is missing, or is from a newer version of the app."))
		return saves.Race{}
	}
	data, err := base64.RawURLEncoding.DecodeString(code)
	readable := err == nil && json.Unmarshal(data, &r) == nil
	r.Others = nil // a link carries one copy
	if !readable || r.Check() != nil || !couldBeAnID(r.ID) {
		v.Note(text.Error("The race in that link is cut short or damaged."))
		return saves.Race{}
	}
	saves.TellApart(r.Settings.Players)
	return r
}

// couldBeAnID keeps a link from choosing any other key in the store.
func couldBeAnID(id string) bool {
	return len(id) <= 20 && strings.Trim(id, "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}
