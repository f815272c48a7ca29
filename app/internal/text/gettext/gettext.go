// Package gettext reads the gettext files of web/languages, as the site is built.
package gettext

import (
	"fmt"
	"slices"

	"github.com/chai2010/gettext-go/po"
)

// LanguageName is the message whose translation names a language in the picker.
const LanguageName = "this language, in itself|English"

// Key is a message as the code writes it.
func Key(message po.Message) string {
	if message.MsgContext != "" {
		return message.MsgContext + "|" + message.MsgId
	}
	return message.MsgId
}

// Read maps each message of a .po file to its forms. One that is unfinished or
// marked fuzzy is left out, and so shows in English.
func Read(path string) (map[string][]string, error) {
	file, err := po.LoadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	messages := map[string][]string{}
	for _, message := range file.Messages {
		forms := message.MsgStrPlural
		if len(forms) == 0 {
			forms = []string{message.MsgStr}
		}
		if !message.GetFuzzy() && !slices.Contains(forms, "") {
			messages[Key(message)] = forms
		}
	}
	return messages, nil
}
