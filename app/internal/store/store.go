// Package store keeps what the player has made and earned. Each thing has a
// key of its own, so that two tabs do not overwrite each other and damage to
// one thing spares the rest.
//
// Everything has two homes. The first, the device's local storage, is written at
// once and read for every Load. The second answers later, and is read only when
// the first has been cleared or is too small: see second.go.
package store

import (
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/text"
)

const (
	prefix = "dicedollars/"
	// damaged values move under this name, where backups still find them.
	damaged = "damaged/"
	// ForgetSignal is a key that Forget sets for a moment, so that other tabs hear of it.
	ForgetSignal = prefix + "forget"
)

// The troubles that a Store reports, each once for as long as it lasts.
var (
	ErrBlocked = text.Error("This page is not allowed to save, so your work is kept only until you close it.")
	ErrFull    = text.Error("This device's storage is full, so new work is kept only until you close this page. You can download a backup in Settings.")
	ErrDamaged = text.Error("One saved item was damaged. It has been set aside, and the rest is fine.")
	ErrNewer   = text.Error("Some saved work is from a newer version of this app. It has been left as it is, and changes to it are not saved.")
)

// A Backend is the browser's local or session storage, or Memory.
type Backend interface {
	Get(key string) (string, bool)
	Set(key, text string) error
	Delete(key string)
	Keys(prefix string) []string
}

// Config says where a Store keeps things. Any field may be left out.
type Config struct {
	// Device is the first home. It is shared by all tabs, and nil where it is blocked.
	Device Backend
	Second SecondHome
	// Tab survives a reload of this tab only.
	Tab Backend
	// Frame keeps the work in progress of each embed apart.
	Frame string
	// Warn is told of trouble, and Relieved that all the work which was held in memory is now saved.
	Warn     func(error)
	Relieved func()
	// Changed is told that the second home has brought work: because the first was
	// cleared, or else from another tab. It is not told if WhenReady was waiting for that.
	Changed func(cleared bool)
}

// A Store never fails: what cannot be saved is held in memory, with a warning.
type Store struct {
	config Config
	device Backend
	second secondHome
	// held is the work that neither home is known to have.
	held map[string]*heldValue
	// leaving lists, for each key that has been deleted, the held keys that must be saved before it really goes.
	leaving map[string][]string
	warned  []error
	// revision counts the changes that this tab has made or heard of.
	revision int
	// binned has the things in the bin that have been read. They never change, and may be large.
	binned map[string]Deleted
	// migratingTab is set while a retired value of this tab alone is moved.
	migratingTab bool
}

// New opens a store, and migrates what it holds. With an empty Config it lives in memory, as tests want.
func New(config Config) *Store {
	s := unopened(config)
	s.openSecondHome()
	s.WhenReady(func() {
		s.migrate()
		s.ageBin()
	})
	return s
}

func unopened(config Config) *Store {
	if config.Tab == nil {
		config.Tab = Memory{}
	}
	s := &Store{config: config, device: config.Device, held: map[string]*heldValue{}, leaving: map[string][]string{}}
	s.binned = map[string]Deleted{}
	if s.device == nil {
		s.device = blocked{}
	}
	s.second.seen, s.second.apart, s.second.unsent = Memory{}, map[string]bool{}, map[string]bool{}
	return s
}

// Saving reports whether all work so far is in one of the homes, or on its way
// to the second, which takes a few milliseconds.
func (s *Store) Saving() bool {
	for _, value := range s.held {
		if value.refused {
			return false
		}
	}
	return s.config.Device != nil || s.secondWorks()
}

// Revision differs whenever what is stored may have changed. It is never 0.
func (s *Store) Revision() int { return s.revision + 1 }

// Size is how many bytes are stored, counting each thing once.
func (s *Store) Size() int {
	size := 0
	for _, key := range s.keys("") {
		text, _ := s.get(key)
		size += len(key) + len(text)
	}
	return size
}

// Heard is told of a key that another page has changed in the first home, or of
// "" if it has cleared them all. It reports whether that may be this app's work.
func (s *Store) Heard(key string) bool {
	if strings.HasPrefix(key, duePrefix) {
		return false
	}
	s.revision++
	own, isOwn := strings.CutPrefix(key, prefix)
	if isOwn && s.second.mark == whole {
		delete(s.second.seen, own)
	}
	s.Retry()
	// With no room for a mark, none has gone missing.
	if key == "" && s.second.mark == "" {
		s.second.cleared = true
		s.HeardSecondHome()
	}
	return isOwn || key == ""
}

// Forget deletes all that the app has stored on this device, and detaches. It
// calls done when the second home has answered.
func (s *Store) Forget(done func()) {
	for _, key := range s.device.Keys(prefix) {
		s.device.Delete(key)
	}
	_ = s.device.Set(ForgetSignal, "1") // storage that takes nothing has nothing for other tabs to bring back
	s.device.Delete(ForgetSignal)
	s.forgetSecondHome(done)
	s.Detach()
}

// Detach drops this tab's own copies, and saves nothing more: the page is about
// to start afresh, and its screens must not write back what they still hold.
func (s *Store) Detach() {
	for _, key := range s.config.Tab.Keys(prefix) {
		s.config.Tab.Delete(key)
	}
	s.device.Delete(markKey)
	*s = *unopened(Config{})
}

func (s *Store) warn(trouble error) {
	if s.config.Warn != nil && !slices.Contains(s.warned, trouble) {
		s.warned = append(s.warned, trouble)
		s.config.Warn(trouble)
	}
}

func (s *Store) get(key string) (string, bool) {
	if _, deleted := s.leaving[key]; deleted {
		return "", false
	}
	if value, found := s.held[key]; found {
		return value.text, true
	}
	return s.stored(key)
}

// stored is what the homes have for a key, as far as this tab knows.
func (s *Store) stored(key string) (string, bool) {
	text, found := s.device.Get(prefix + key)
	if s.config.Second == nil {
		return text, found
	}
	if found {
		s.second.seen[key] = text
		return text, true
	}
	if s.checkMark(); s.beyondDevice(key) {
		return s.second.seen.Get(key)
	}
	delete(s.second.seen, key)
	return "", false
}

func (s *Store) set(key, text string) {
	s.checkMark()
	s.revision++
	delete(s.leaving, key)
	text = s.withOtherTabs(key, text)
	if s.saveOnDevice(key, text) {
		s.Retry()
	} else {
		s.overflow(key, text)
	}
}

// saveOnDevice writes to the first home and then the second, if the first has room.
func (s *Store) saveOnDevice(key, text string) bool {
	before, found := s.device.Get(prefix + key)
	if found && before == text && s.held[key] == nil {
		return true
	}
	replaced := s.copiesSeen(key)
	if s.device.Set(prefix+key, text) != nil {
		return false
	}
	delete(s.held, key)
	s.sendCopy(key, text, replaced)
	return true
}

// delete waits for any work that is on its way to the second home, since that
// may be what has taken this key's place.
func (s *Store) delete(key string) {
	var awaited []string
	for other, value := range s.held {
		if other != key && !value.refused {
			awaited = append(awaited, other)
		}
	}
	s.deleteAfter(key, awaited...)
}

// deleteAfter hides a key now, and removes it once the awaited keys are saved.
func (s *Store) deleteAfter(key string, awaited ...string) {
	s.config.Tab.Delete(prefix + key)
	s.leaving[key] = awaited
	s.revision++
	s.Retry()
}

func (s *Store) remove(key string) {
	delete(s.leaving, key)
	delete(s.held, key)
	s.device.Delete(prefix + key)
	s.sendDeletion(key)
}

// keys lists, in order, what follows start in each key that has it.
func (s *Store) keys(start string) []string {
	s.checkMark()
	keys := slices.DeleteFunc(s.second.seen.Keys(start), func(key string) bool { return !s.beyondDevice(key) })
	for _, key := range s.device.Keys(prefix + start) {
		keys = append(keys, key[len(prefix):])
	}
	for key := range s.held {
		keys = append(keys, key)
	}
	var rests []string
	for _, key := range keys {
		rest, wanted := strings.CutPrefix(key, start)
		if _, deleted := s.leaving[key]; wanted && !deleted {
			rests = append(rests, rest)
		}
	}
	slices.Sort(rests)
	return slices.Compact(rests)
}

// setAside moves a damaged value out of the way.
func (s *Store) setAside(key, text string) {
	// Delete first: on a full device, that makes the room for the copy.
	delete(s.held, key)
	s.config.Tab.Delete(prefix + key)
	s.device.Delete(prefix + key)
	s.seekSoundCopy(key, text)
	s.keepDamaged(key, text)
}

// keepDamaged stores a damaged text under a key that nothing loads.
func (s *Store) keepDamaged(key, text string) {
	aside := damaged + key
	for n := 2; ; n++ {
		if kept, taken := s.get(aside); !taken || kept == text {
			break
		}
		aside = damaged + key + "/" + strconv.Itoa(n)
	}
	s.set(aside, text)
	s.warn(ErrDamaged)
}
