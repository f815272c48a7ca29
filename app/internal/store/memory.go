package store

import "strings"

// Memory is a Backend that lasts as long as the page.
type Memory map[string]string

// Get reads a key.
func (m Memory) Get(key string) (string, bool) {
	text, found := m[key]
	return text, found
}

// Set writes a key.
func (m Memory) Set(key, text string) error {
	m[key] = text
	return nil
}

// Delete removes a key.
func (m Memory) Delete(key string) { delete(m, key) }

// Keys lists the keys that start with the prefix.
func (m Memory) Keys(prefix string) []string {
	var keys []string
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	return keys
}

// blocked stands in for storage that the browser forbids. It holds nothing and takes nothing.
type blocked struct{}

func (blocked) Get(string) (string, bool) { return "", false }
func (blocked) Set(string, string) error  { return ErrBlocked }
func (blocked) Delete(string)             {}
func (blocked) Keys(string) []string      { return nil }
