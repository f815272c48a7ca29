package store

import (
	"encoding/json"
	"strings"

	"dicedollars/app/internal/text"
	"dicedollars/engine/format"
)

const backupName = "Dice & Dollars backup"

type backup struct {
	Name    string `json:"name"`
	Version int    `json:"version"`
	// Items holds each value's stored text, so that damaged ones and those of
	// a newer version travel too.
	Items map[string]string `json:"items"`
}

// Backup is everything in the store, as one JSON file.
func (s *Store) Backup() []byte {
	file := backup{Name: backupName, Version: version, Items: map[string]string{}}
	for _, key := range s.keys("") {
		file.Items[key], _ = s.get(key)
	}
	data, _ := json.MarshalIndent(file, "", " ") // strings always encode
	return data
}

// Restored counts a backup's items.
type Restored struct{ Merged, Unreadable int }

// Restore joins a backup with the store, and removes nothing.
func (s *Store) Restore(data []byte) (Restored, error) {
	var file backup
	decoded, _ := format.Decode(data)
	err := json.Unmarshal([]byte(decoded), &file)
	switch {
	case file.Name == backupName && file.Version > version:
		return Restored{}, text.Error("This backup is from a newer version of the app. Update the app, then try again.")
	case err != nil && strings.Contains(decoded, "Dollars backup"):
		return Restored{}, text.Error("This backup is damaged or cut short, so nothing was restored.")
	case err != nil || file.Name != backupName:
		return Restored{}, text.Error("This file is not a Dice & Dollars backup.")
	}
	return s.absorb(file.Items), nil
}

// absorb joins stored texts, of any released format, with the store's own.
func (s *Store) absorb(items map[string]string) Restored {
	var count Restored
	theirs := unopened(Config{Device: Memory{}})
	for key, text := range items {
		if kind := kindOf(key); kind != nil && kind.fault(text) != nil {
			count.Unreadable++
			continue
		}
		theirs.set(key, text)
		count.Merged++
	}
	theirs.migrate()
	for _, key := range theirs.keys("") {
		text, _ := theirs.get(key)
		s.saveJoined(key, text)
	}
	return count
}

func (s *Store) saveJoined(key, text string) {
	mine, found := s.get(key)
	switch {
	case found && isDamaged(key, mine):
		s.setAside(key, mine)
	case found:
		text = join(key, mine, text)
	}
	s.save(key, text)
}
