package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryShippedModuleHasItsNotice(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Dir}}{{end}}{{end}}", "../../cmd/wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	words := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(string(text)), " ")
	}
	notices := words("../../web/licences.txt")
	folders := slices.Compact(slices.Sorted(strings.Lines(string(output))))
	if len(folders) == 0 {
		t.Fatal("no modules are listed")
	}
	for _, folder := range folders {
		if licence := filepath.Join(strings.TrimSpace(folder), "LICENSE"); !strings.Contains(notices, words(licence)) {
			t.Errorf("web/licences.txt lacks %s", licence)
		}
	}
}
