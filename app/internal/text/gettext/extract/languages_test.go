//go:build !js

package extract

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chai2010/gettext-go/po"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"dicedollars/app/internal/text/gettext"
)

const checkout = "../../../../.."

func TestTheTemplateIsUpToDate(t *testing.T) {
	messages, err := Messages(checkout)
	if err != nil {
		t.Fatal(err)
	}
	kept, err := os.ReadFile(filepath.Join(checkout, TemplatePath))
	if err != nil || !bytes.Equal(kept, Template(messages)) {
		t.Errorf("run `make messages` (%v)", err)
	}
	// Through the file and back, each must still be the key that the code looks up.
	template, err := po.Load(kept)
	if err != nil || !slices.EqualFunc(template.Messages, messages, func(a, b po.Message) bool { return gettext.Key(a) == gettext.Key(b) }) {
		t.Errorf("the template does not read back as it was written (%v)", err)
	}
}

// countsByForm lists the everyday counts that take each of a language's plural forms.
func countsByForm(tag string) (counts [][]int) {
	for _, form := range []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other} {
		var these []int
		for n := range 200 {
			if plural.Cardinal.MatchPlural(language.MustParse(tag), n, 0, 0, 0, 0) == form {
				these = append(these, n)
			}
		}
		if these != nil {
			counts = append(counts, these)
		}
	}
	return counts
}

func catalogues(t *testing.T) []string {
	paths, err := filepath.Glob(filepath.Join(checkout, "web/languages/*.po"))
	if err != nil || len(paths) < 9 {
		t.Fatalf("found %v: %v", paths, err)
	}
	return paths
}

func TestEveryLanguageHasEveryMessageArgumentAndForm(t *testing.T) {
	template, err := po.LoadFile(filepath.Join(checkout, TemplatePath))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range catalogues(t) {
		tag := strings.TrimSuffix(filepath.Base(path), ".po")
		translated, err := gettext.Read(path)
		if err != nil || len(translated) != len(template.Messages) {
			t.Errorf("%s has %d of %d messages (%v)", tag, len(translated), len(template.Messages), err)
		}
		plurals := countsByForm(tag)
		for _, message := range template.Messages {
			forms, counts := translated[gettext.Key(message)], [][]int{nil}
			if message.MsgIdPlural != "" {
				counts = plurals
			}
			if len(forms) != len(counts) {
				t.Errorf("%s: %q has %d forms, and needs %d", tag, message.MsgId, len(forms), len(counts))
				continue
			}
			for i, form := range forms {
				english := message.MsgId + message.MsgIdPlural
				// A form for one count alone may spell it out, and any may show a count that English does not.
				if len(counts[i]) == 1 || counts[i] != nil && strings.Contains(form, "{n}") {
					english, form = english+"{n}", form+"{n}"
				}
				if !slices.Equal(Arguments(form), Arguments(english)) {
					t.Errorf("%s: %q has other arguments than %q", tag, forms[i], message.MsgId)
				}
			}
		}
	}
}

func TestGettextItselfReadsEveryLanguage(t *testing.T) {
	if _, err := exec.LookPath("msgfmt"); err != nil && os.Getenv("CI") == "" {
		t.Skip("missing: msgfmt (on Debian, `sudo apt install gettext`)")
	}
	for _, path := range catalogues(t) {
		if output, err := exec.Command("msgfmt", "--check-header", "-o", os.DevNull, path).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", path, err, output)
		}
	}
}
