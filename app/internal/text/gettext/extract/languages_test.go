//go:build !js

package extract

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chai2010/gettext-go/po"
	"github.com/leonelquinteros/gotext/plurals"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"dicedollars/app/internal/text/gettext"
)

func languageFiles(t *testing.T) []string {
	paths, err := filepath.Glob(filepath.Join(checkout, "web/languages/*.po"))
	if err != nil || len(paths) < 9 {
		t.Fatalf("found %v: %v", paths, err)
	}
	return paths
}

func tagOf(path string) string { return strings.TrimSuffix(filepath.Base(path), ".po") }

// countsByForm lists the everyday counts that take each of a language's plural forms, in the browser's order.
func countsByForm(tag string) (counts [][]int) {
	for _, form := range []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other} {
		var these []int
		for n := range 200 {
			if plural.Cardinal.MatchPlural(language.Make(tag), n, 0, 0, 0, 0) == form {
				these = append(these, n)
			}
		}
		if these != nil {
			counts = append(counts, these)
		}
	}
	return counts
}

// fitsTheBrowser checks a file's name and its Plural-Forms header. The app never
// reads that header, so a file written to another order would show the wrong forms.
func fitsTheBrowser(tag, pluralForms string) error {
	parsed, err := language.Raw.Parse(tag)
	if err != nil || parsed.String() != tag {
		return fmt.Errorf("%q is not a language tag such as sw, pt-PT or zh-Hant", tag)
	}
	_, formula, _ := strings.Cut(pluralForms, "plural=")
	rule, err := plurals.Compile(strings.Trim(formula, "; "))
	if err != nil {
		return fmt.Errorf("its Plural-Forms header cannot be read: %w", err)
	}
	for form, counts := range countsByForm(tag) {
		for _, n := range counts {
			if got := rule.Eval(uint32(n)); got != form {
				return fmt.Errorf("its Plural-Forms header gives %d form %d, where the browser gives form %d", n, got, form)
			}
		}
	}
	return nil
}

func TestEveryLanguageFileFitsTheBrowser(t *testing.T) {
	for _, path := range languageFiles(t) {
		file, err := po.LoadFile(path)
		if err == nil {
			err = fitsTheBrowser(tagOf(path), file.MimeHeader.PluralForms)
		}
		if err != nil {
			t.Errorf("%s: %v", filepath.Base(path), err)
		}
	}
}

func TestABadNameOrOrderOfFormsIsRefused(t *testing.T) {
	const two = "nplurals=2; plural=(n != 1);"
	for _, file := range []struct{ tag, header, cause string }{
		{"pt_PT", two, "not a language tag"},
		{"Swahili", two, "not a language tag"},
		{"sw copy", two, "not a language tag"},
		// gettext's usual rule for Latvian has the form for zero last, and the browser has it first.
		{"lv", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2);", "gives 0 form 2"},
		{"pl", two, "where the browser gives form 2"},
	} {
		if err := fitsTheBrowser(file.tag, file.header); err == nil || !strings.Contains(err.Error(), file.cause) {
			t.Errorf("%s: %v", file.tag, err)
		}
	}
	if err := fitsTheBrowser("zh-Hant", "nplurals=1; plural=0;"); err != nil {
		t.Error(err)
	}
}

func template(t *testing.T) []po.Message {
	file, err := po.LoadFile(filepath.Join(checkout, TemplatePath))
	if err != nil {
		t.Fatal(err)
	}
	return file.Messages
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	if testing.Short() {
		t.Skip("a school may publish a language that it has not finished")
	}
	messages := template(t)
	for _, path := range languageFiles(t) {
		translated, err := gettext.Read(path)
		missing := slices.DeleteFunc(slices.Clone(messages), func(m po.Message) bool { return translated[gettext.Key(m)] != nil })
		if err != nil || len(missing) > 0 || len(translated) != len(messages) {
			t.Errorf("%s has %d messages, and lacks %d of %d (%v)", tagOf(path), len(translated), len(missing), len(messages), err)
		}
	}
}

func TestEveryTranslationHasItsArgumentsAndForms(t *testing.T) {
	messages := template(t)
	for _, path := range languageFiles(t) {
		translated, err := gettext.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		counts := countsByForm(tagOf(path))
		for _, message := range messages {
			if forms := translated[gettext.Key(message)]; forms != nil {
				if err := fitsItsEnglish(message, forms, counts); err != nil {
					t.Errorf("%s: %v", tagOf(path), err)
				}
			}
		}
	}
}

func fitsItsEnglish(message po.Message, forms []string, counts [][]int) error {
	if message.MsgIdPlural == "" {
		counts = [][]int{nil}
	}
	if len(forms) != len(counts) {
		return fmt.Errorf("%q has %d forms, and needs %d", message.MsgId, len(forms), len(counts))
	}
	for i, form := range forms {
		english := message.MsgId + message.MsgIdPlural
		// A form for one count alone may spell it out, and any may show a count that English does not.
		if len(counts[i]) == 1 || counts[i] != nil && strings.Contains(form, "{n}") {
			english, form = english+"{n}", form+"{n}"
		}
		if !slices.Equal(Arguments(form), Arguments(english)) {
			return fmt.Errorf("%q has other arguments than %q", forms[i], message.MsgId)
		}
	}
	return nil
}

func TestGettextItselfReadsEveryLanguage(t *testing.T) {
	if _, err := exec.LookPath("msgfmt"); err != nil && os.Getenv("CI") == "" {
		t.Skip("missing: msgfmt (on Debian, `sudo apt install gettext`)")
	}
	for _, path := range languageFiles(t) {
		if output, err := exec.Command("msgfmt", "--check-header", "-o", os.DevNull, path).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", path, err, output)
		}
	}
}
