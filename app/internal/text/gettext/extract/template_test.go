//go:build !js

package extract

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chai2010/gettext-go/po"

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
