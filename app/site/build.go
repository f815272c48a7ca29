// Package site builds the static site and serves it on loopback.
package site

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"dicedollars/app/internal/bundle"
	"dicedollars/app/internal/lzma"
)

// A Site is the built app, held in memory.
type Site struct {
	// Files maps each file's name to its content. There are no folders.
	Files map[string][]byte
	app   bundle.App
}

// Build compiles the app in the checkout at root.
func Build(root string) (*Site, error) {
	program, err := Compile(root, "./cmd/wasm")
	if err != nil {
		return nil, err
	}
	return Assemble(root, lzma.Pack(program))
}

// Compile builds a main package to WebAssembly.
func Compile(root, mainPackage string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "dicedollars")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "app.wasm")
	// Inlining in the screens and parsers would add 4% to the download. The maths keeps its own.
	build := exec.Command("go", "build", "-gcflags=dicedollars/app/...=-l", "-gcflags=dicedollars/engine/format=-l",
		"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, mainPackage)
	build.Dir, build.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w\n%s", mainPackage, err, output)
	}
	return os.ReadFile(path)
}

// Assemble puts the files of root's web folder around a packed program. It
// ships packed, so that the download is small on a host that compresses nothing,
// and as .bin, which every host serves and none tries to unpack.
func Assemble(root string, program []byte) (*Site, error) {
	web := &sources{folder: filepath.Join(root, "web")}
	app := bundle.App{Style: web.style(), Program: program, ProgramName: "app-" + digest(program) + ".bin"}
	files := map[string][]byte{app.ProgramName: program, "manifest.json": []byte(web.read("manifest.json"))}
	for _, icon := range []string{"icon.svg", "icon-192.png", "icon-512.png"} {
		files[icon] = []byte(web.read("icons/app/" + icon))
	}
	// The version is a hash of the site as it would be with no version.
	var version string
	for range 2 {
		app.Parts = web.parts(app, version)
		files["index.html"] = app.Page(bundle.PageOptions{Installable: true})
		delete(files, "sw.js")
		names, _ := json.Marshal(slices.Sorted(maps.Keys(files))) // strings always encode
		files["sw.js"] = []byte(web.script("sw.js", map[string]string{"VERSION": `"` + version + `"`, "FILES": string(names)}))
		version = digestAll(files)
	}
	return &Site{Files: files, app: app}, web.err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

func digestAll(files map[string][]byte) string {
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		all = append(all, name+digest(files[name])...)
	}
	return digest(all)
}
