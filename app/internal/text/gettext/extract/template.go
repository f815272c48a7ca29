package extract

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/chai2010/gettext-go/po"
)

// TemplatePath is where the template is kept, from the top of the checkout.
const TemplatePath = "web/languages/messages.pot"

// Template writes the .pot file that translations start from.
func Template(messages []po.Message) []byte {
	template := bytes.NewBufferString("# Written by `make messages`.\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n")
	for _, message := range messages {
		fmt.Fprintf(template, "\n#: %s\n", strings.Join(message.ReferenceFile, " "))
		message.Comment = po.Comment{}
		// Translators' tools check {arguments} under this flag.
		if len(Arguments(message.MsgId+message.MsgIdPlural)) > 0 {
			message.Flags = []string{"python-brace-format"}
		}
		if message.MsgIdPlural != "" {
			message.MsgStrPlural = []string{"", ""}
		}
		template.WriteString(message.String())
	}
	return template.Bytes()
}
