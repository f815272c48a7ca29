// Package site builds the static site and serves it on loopback.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"

	"dicedollars/app/internal/bundle"
)

// A Site is the built app, held in memory.
type Site struct {
	// Files maps each file's name to its content. There are no folders.
	Files map[string][]byte
	app   bundle.App
}

// Build compiles the app in the checkout at root.
func Build(root string) (*Site, error) {
	program, err := compile(root, "./cmd/wasm", buildWithoutHTTP)
	if err == nil {
		program, err = joinSegments(program)
	}
	if err != nil {
		return nil, err
	}
	return Assemble(root, pack(program))
}

func pack(plain []byte) []byte {
	var packed bytes.Buffer
	// The level is valid, and a buffer takes everything.
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(plain)
	_ = packer.Close()
	return packed.Bytes()
}

// Assemble puts the files of root's web folder around a gzipped program. It
// ships packed, so that the download is small on a host that compresses nothing,
// and as .bin, which every host serves and none tries to unpack.
func Assemble(root string, program []byte) (*Site, error) {
	web := &sources{folder: filepath.Join(root, "web")}
	programName := "app-" + digest(program) + ".bin"
	app := bundle.App{
		Early:   web.script("early.js", nil),
		Program: programName,
		Style:   web.style(),
		Files:   map[string][]byte{programName: program},
	}
	languages := web.languages(app.Files)
	files := maps.Clone(app.Files)
	files["manifest.json"] = []byte(web.read("manifest.json"))
	for _, icon := range []string{"icon-192.png", "icon-512.png"} {
		files[icon] = []byte(web.read("icons/app/" + icon))
	}
	// The version is a hash of the site as it would be with no version.
	var version string
	for range 2 {
		app.Parts = web.parts(app, languages, version)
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
