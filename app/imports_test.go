package app

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// Imports point one way. Each rule names packages, and what they must not import.
var forbidden = []struct{ packages, imports string }{
	{`^engine/`, `go-app|^syscall/js$|^app\b|^cmd/|^web$|^math/rand$`},
	{`^engine/(graph|dollar|divisor|family|solve|review|format|layout|race|odds)`, `^os$|^net/http$`},
	{`^engine/(race|odds)|^app/internal/race/`, `^engine/(dollar|divisor|family|solve|review|format)|^app/internal/dollar`},
	{`^engine/(dollar|divisor|family|solve|review|format)|^app/internal/dollar/`, `^engine/(race|odds)|^app/internal/race`},
	{`^app/internal/dollar/(catalog|menu|play|editor|lab|intake|course|saves)|^app/internal/(store|text|sheet)$`, `^app/internal/(browser|view|page|worker)`},
	{`^app/internal/classroom/(activity|builder|codes|lesson|library|document|handin|roster|markbook|marking|player|progress|ready|scorm|slides)`, `^app/internal/(browser|view|page|worker)`},
	{`^app/internal/dollar/board`, `^engine/solve|^app/internal/(store|dollar/)`},
	{`^app/internal/race/(play|lab|rivals|saves)`, `^app/internal/(browser|view|page|worker|chart)|^app/internal/race/(board|screen)`},
	{`^app/internal/(dollar|race|classroom|chart|page|store|text|worker|shell)`, `go-app|^syscall/js$`},
	{`^app/internal/(dollar|race|chart|page|store|text|view|worker|browser)`, `^app/internal/(shell|classroom)`},
}

func TestImportsPointOneWay(t *testing.T) {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "../...")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range forbidden {
		packages, imports, matched := regexp.MustCompile(rule.packages), regexp.MustCompile(rule.imports), 0
		for line := range strings.Lines(strings.ReplaceAll(string(output), "dicedollars/", "")) {
			names := strings.Fields(line)
			if !packages.MatchString(names[0]) {
				continue
			}
			matched++
			for _, imported := range names[1:] {
				if imports.MatchString(imported) {
					t.Errorf("%s must not import %s", names[0], imported)
				}
			}
		}
		if matched == 0 {
			t.Errorf("no package matches %s", rule.packages)
		}
	}
}
