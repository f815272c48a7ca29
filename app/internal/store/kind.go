package store

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// version is the format of every stored value: {"v":1,"data":…}. A kind that
// changes shape takes a new name instead: see Retire.
const version = 1

var opening = `{"v":` + strconv.Itoa(version) + `,"data":`

type envelope struct {
	Version int             `json:"v"`
	Data    json.RawMessage `json:"data"`
}

func unwrap(text string) (json.RawMessage, error) {
	var e envelope
	err := json.Unmarshal([]byte(text), &e)
	switch {
	case e.Version > version:
		return nil, ErrNewer
	case err != nil || e.Version < 1 || len(e.Data) == 0 || string(e.Data) == "null":
		return nil, ErrDamaged
	}
	return e.Data, nil
}

// A Kind is one sort of stored thing, as JSON under "dicedollars/NAME/ID".
// Its name and its JSON fields are permanent.
type Kind[T any] struct {
	Name string
	// Check, if set, says why a value is damaged.
	Check func(T) error
	// Join makes one value of two copies: two tabs', the two homes', or the device's
	// and a backup's. It gives the same in either order and when repeated. Only a
	// choice, or a value that never changes, does without: the device's is kept.
	Join func(mine, theirs T) T
}

// anyKind is what the store needs of a Kind, whatever its type.
type anyKind interface {
	// fault says why a stored text cannot be read.
	fault(text string) error
	joins() bool
	// joinTexts is Join for two stored texts that can be read.
	joinTexts(mine, theirs string) string
}

var kinds = map[string]anyKind{}

// kindOf is nil for a key of a kind that this version does not know.
func kindOf(key string) anyKind {
	name, _, _ := strings.Cut(key, "/")
	return kinds[name]
}

func isDamaged(key, text string) bool {
	kind := kindOf(key)
	return kind != nil && errors.Is(kind.fault(text), ErrDamaged)
}

func joins(key string) bool {
	kind := kindOf(key)
	return kind != nil && kind.joins()
}

// join makes one text of two copies. Mine stands where the kind has no Join. A
// copy from a newer version outranks one that can be read, and that a damaged one.
func join(key, mine, theirs string) string {
	kind := kindOf(key)
	if kind == nil || mine == theirs {
		return mine
	}
	myFault, theirFault := kind.fault(mine), kind.fault(theirs)
	switch {
	case errors.Is(myFault, ErrNewer), errors.Is(theirFault, ErrDamaged):
		return mine
	case myFault != nil, theirFault != nil:
		return theirs
	case kind.joins():
		return kind.joinTexts(mine, theirs)
	}
	return mine
}

// Define makes a kind known to the store. Call it for a package-level variable.
func Define[T any](kind Kind[T]) *Kind[T] {
	kinds[kind.Name] = &kind
	return &kind
}

// An ID is a time in milliseconds, and then four random digits, all in base 36.
const (
	idBase     = 36
	fourDigits = idBase * idBase * idBase * idBase
	idLength   = 12
)

// NewID is unique, and sorts after those made earlier if the clock is right.
func NewID() string { return idAt(time.Now().UnixMilli()) }

// NextID is a NewID that sorts after all of this kind's, whatever the clock has said.
func (k *Kind[T]) NextID(s *Store) string {
	at := time.Now().UnixMilli()
	for _, id := range k.IDs(s) {
		if number, err := strconv.ParseInt(id, idBase, 64); err == nil && len(id) == idLength {
			at = max(at, number/fourDigits+1)
		}
	}
	return idAt(at)
}

func idAt(milliseconds int64) string {
	digits := strconv.FormatInt(max(0, milliseconds)*fourDigits+rand.Int64N(fourDigits), idBase)
	return strings.Repeat("0", max(0, idLength-len(digits))) + digits
}

func (k *Kind[T]) key(id string) string { return k.Name + "/" + id }

func (k *Kind[T]) decode(text string) (T, error) {
	var value, none T
	data, err := unwrap(text)
	if err != nil {
		return none, err
	}
	if json.Unmarshal(data, &value) != nil || k.Check != nil && k.Check(value) != nil {
		return none, ErrDamaged
	}
	return value, nil
}

func (k *Kind[T]) encode(value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // a Kind's type must be one that JSON can hold
	}
	return opening + string(data) + `}`
}

func (k *Kind[T]) fault(text string) error {
	_, err := k.decode(text)
	return err
}

func (k *Kind[T]) joins() bool { return k.Join != nil }

func (k *Kind[T]) joinTexts(mine, theirs string) string {
	a, _ := k.decode(mine)
	b, _ := k.decode(theirs)
	return k.encode(k.Join(a, b))
}

// Load reads a value. One that is missing, damaged or from a newer version
// gives the zero value and false.
func (k *Kind[T]) Load(s *Store, id string) (value T, found bool) {
	text, found := s.get(k.key(id))
	if !found {
		return value, false
	}
	value, err := k.decode(text)
	if errors.Is(err, ErrDamaged) {
		s.setAside(k.key(id), text)
	} else if err != nil {
		s.warn(err)
	}
	return value, err == nil
}

// Save writes a value. To change one that another tab may have changed too,
// Load it just before.
func (k *Kind[T]) Save(s *Store, id string, value T) { s.save(k.key(id), k.encode(value)) }

// SaveJoined joins a value with the stored one, then saves and returns the result.
func (k *Kind[T]) SaveJoined(s *Store, id string, value T) T {
	if stored, found := k.Load(s, id); found {
		value = k.Join(stored, value)
	}
	k.Save(s, id, value)
	return value
}

// Delete removes a value for good, unless it is from a newer version.
func (k *Kind[T]) Delete(s *Store, id string) {
	if s.newer(k.key(id)) {
		delete(s.held, k.key(id))
		return
	}
	s.delete(k.key(id))
}

// IDs lists the stored values in order, without reading them.
func (k *Kind[T]) IDs(s *Store) []string { return s.keys(k.key("")) }

// LoadCurrent reads the work in progress: this tab's own if it has any, so that
// a reload resumes whatever other tabs did, or else the device's latest.
func (k *Kind[T]) LoadCurrent(s *Store) (T, bool) {
	key := k.key(s.Slot())
	latest, found := k.Load(s, s.Slot())
	latestText, _ := s.get(key)
	if text, ok := s.config.Tab.Get(prefix + key); ok && found && text != latestText {
		if own, err := k.decode(text); err == nil {
			return own, true
		}
	}
	return latest, found
}

// SaveCurrent writes the work in progress. To end it, save an empty one: with
// none on the device, other tabs would take theirs as forgotten.
func (k *Kind[T]) SaveCurrent(s *Store, value T) {
	key, text := k.key(s.Slot()), k.encode(value)
	s.save(key, text)
	s.setInTab(key, text)
}

func (s *Store) setInTab(key, text string) {
	if s.config.Tab.Set(prefix+key, text) != nil {
		s.config.Tab.Delete(prefix + key) // or a stale copy would outrank the device's
	}
}

// Slot names whose work in progress this is: "current", or an embed's own name.
func (s *Store) Slot() string {
	if s.config.Frame != "" {
		return "frame-" + s.config.Frame
	}
	return "current"
}

func (s *Store) save(key, text string) {
	if s.newer(key) {
		s.held[key] = &heldValue{text: text, refused: true}
		s.warn(ErrNewer)
		return
	}
	s.set(key, text)
}

// newer reports whether a later version of the app wrote the device's value.
func (s *Store) newer(key string) bool {
	text, found := s.stored(key)
	// Every move saves, so spare the usual case a parse.
	if !found || strings.HasPrefix(text, opening) {
		return false
	}
	_, err := unwrap(text)
	return errors.Is(err, ErrNewer)
}
