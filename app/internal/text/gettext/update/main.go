// Command update rewrites the template of messages. Run it from the top of the checkout.
package main

import (
	"log"
	"os"

	"dicedollars/app/internal/text/gettext/extract"
)

func main() {
	messages, err := extract.Messages(".")
	if err == nil {
		err = os.WriteFile(extract.TemplatePath, extract.Template(messages), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
