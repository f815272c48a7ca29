package site

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"

	"dicedollars/app/internal/text/gettext"
)

// A language is what the loader knows of a catalogue before fetching it.
type language struct {
	Tag  string `json:"tag"`
	Name string `json:"name"`
	File string `json:"file,omitempty"`
}

// languages packs each web/languages/TAG.po into files, and lists them after English.
func (s *sources) languages(files map[string][]byte) []language {
	paths, err := filepath.Glob(filepath.Join(s.folder, "languages/*.po"))
	s.err = errors.Join(s.err, err)
	list := []language{{Tag: "en", Name: "English"}}
	for _, path := range paths {
		messages, err := gettext.Read(path)
		s.err = errors.Join(s.err, err)
		plain, _ := json.Marshal(messages) // strings always encode
		packed, tag := pack(plain), strings.TrimSuffix(filepath.Base(path), ".po")
		l := language{Tag: tag, Name: tag, File: "lang-" + tag + "-" + digest(packed) + ".bin"}
		if name := messages[gettext.LanguageName]; len(name) > 0 {
			l.Name = name[0]
		}
		files[l.File], list = packed, append(list, l)
	}
	return list
}
