package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf16"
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

// Restore merges a backup into the store, and removes nothing.
func (s *Store) Restore(data []byte) (Restored, error) {
	var file backup
	err := json.Unmarshal(asUTF8(data), &file)
	switch {
	case file.Name == backupName && file.Version > version:
		return Restored{}, errors.New("this backup is from a newer version of the app: update the app, then try again")
	case err != nil && bytes.Contains(data, []byte("Dollars backup")):
		return Restored{}, errors.New("this backup is damaged or cut short, so nothing was restored")
	case err != nil || file.Name != backupName:
		return Restored{}, errors.New("this file is not a Dice & Dollars backup")
	}
	var count Restored
	for key, text := range file.Items {
		name, id, _ := strings.Cut(key, "/")
		if kind, known := kinds[name]; known && kind.restore(s, id, text) != nil {
			count.Unreadable++
			continue
		}
		if _, taken := s.get(key); !taken {
			s.set(key, text)
		}
		count.Merged++
	}
	return count, nil
}

// restore checks a backup's value, and merges it with the device's if it can.
func (k *Kind[T]) restore(s *Store, id, text string) error {
	theirs, err := k.decode(text)
	if err != nil {
		return err
	}
	if mine, found := k.Load(s, id); found && k.Merge != nil {
		k.Save(s, id, k.Merge(mine, theirs))
	}
	return nil
}

// asUTF8 undoes what a Windows editor does on saving.
func asUTF8(data []byte) []byte {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	units := make([]uint16, len(data)/2-1)
	for i := range units {
		units[i] = order.Uint16(data[2*i+2:])
	}
	return []byte(string(utf16.Decode(units)))
}
