package site

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed nohttp.go.txt
var noHTTP []byte

// inlined are the packages where inlining saves time that shows. Anywhere else it only adds to the download.
var inlined = []string{
	"runtime", "internal/...", "math/...", "sync/...", "unicode/utf8",
	"dicedollars/engine/graph", "dicedollars/engine/dollar", "dicedollars/engine/solve/...", "dicedollars/engine/divisor/...",
	"dicedollars/engine/race", "dicedollars/engine/odds",
}

// Compile builds a main package to WebAssembly, with the whole standard library.
func Compile(root, mainPackage string) ([]byte, error) {
	return compile(root, mainPackage, func(string) (*exec.Cmd, error) { return goCommand("go", "build"), nil })
}

func compile(root, mainPackage string, command func(scratch string) (*exec.Cmd, error)) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "dicedollars")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	build, err := command(scratch)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(scratch, "app.wasm")
	build.Args = append(build.Args, "-gcflags=all=-l")
	for _, packages := range inlined {
		build.Args = append(build.Args, "-gcflags="+packages+"=")
	}
	build.Args = append(build.Args, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, mainPackage)
	build.Dir = root
	output, err := build.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("compiling %s: %w\n%s", mainPackage, err, output)
	}
	return os.ReadFile(path)
}

func goCommand(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return command
}

func goEnv(name string) (string, error) {
	value, err := exec.Command("go", "env", name).Output()
	return strings.TrimSpace(string(value)), err
}

// buildWithoutHTTP is "go build" with a stub laid over net/http, which with its
// TLS would be a sixth of the download.
func buildWithoutHTTP(scratch string) (*exec.Cmd, error) {
	goRoot, err := goEnv("GOROOT")
	moduleCache, cacheErr := goEnv("GOMODCACHE")
	if err != nil || cacheErr != nil {
		return nil, errors.Join(err, cacheErr)
	}
	// Go takes no overlay on a path in the module cache, where a toolchain that it
	// downloaded for itself lives. Such a one is reached by a link.
	if strings.HasPrefix(goRoot, moduleCache+string(filepath.Separator)) {
		link := filepath.Join(scratch, "go")
		if os.Symlink(goRoot, link) != nil {
			fmt.Println("This account may not make links, so the program keeps net/http and is larger.")
			return goCommand("go", "build"), nil //nolint:nilerr // the user has been told
		}
		goRoot = link
	}
	folder := filepath.Join(goRoot, "src/net/http")
	sources, err := filepath.Glob(filepath.Join(folder, "*.go"))
	stub, overlay := filepath.Join(scratch, "http.go"), filepath.Join(scratch, "overlay.json")
	replace := map[string]string{}
	for _, source := range sources {
		replace[source] = ""
	}
	replace[filepath.Join(folder, "http.go")] = stub
	list, _ := json.Marshal(map[string]map[string]string{"Replace": replace}) // strings always encode
	build := goCommand(filepath.Join(goRoot, "bin/go"), "build", "-overlay", overlay)
	build.Env = append(build.Env, "GOROOT="+goRoot, "GOTOOLCHAIN=local")
	return build, errors.Join(err, os.WriteFile(stub, noHTTP, 0o600), os.WriteFile(overlay, list, 0o600))
}
