//go:build !js

package release

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

func exported(t *testing.T, folder string) *apidiff.Module {
	loaded, err := packages.Load(&packages.Config{Dir: folder, Mode: packages.NeedName | packages.NeedTypes}, "./engine/...", "./app", "./app/site", "./web")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading %s: %v", folder, err)
	}
	module := &apidiff.Module{Path: "dicedollars"}
	for _, p := range loaded {
		if !strings.Contains(p.PkgPath, "/internal") {
			module.Packages = append(module.Packages, p.Types)
		}
	}
	return module
}

func TestReleasedGoNamesStillStand(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the release")
	}
	const checkout = "../../../.."
	today := exported(t, checkout)
	for _, commit := range All {
		folder := t.TempDir()
		err := Unpack(checkout, commit, folder)
		if err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
		released := exported(t, folder)
		if len(released.Packages) < 10 {
			t.Fatalf("%s has %d packages: %v", commit, len(released.Packages), err)
		}
		for _, change := range apidiff.ModuleChanges(released, today).Changes {
			if !change.Compatible {
				t.Errorf("since %s: %s", commit, change.Message)
			}
		}
	}
}
