package site

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"dicedollars/app/internal/bundle"
)

// oldest are the first browsers with <dialog>, :has, the CSS translate property
// and DecompressionStream, which the app cannot do without.
var oldest = []api.Engine{{Name: api.EngineChrome, Version: "105"}, {Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineSafari, Version: "16.4"}}

// sources reads and minifies the web folder, gathering errors as it goes.
type sources struct {
	folder string
	err    error
}

func (s *sources) read(name string) string { return s.readPath(filepath.Join(s.folder, name)) }

func (s *sources) readPath(path string) string {
	data, err := os.ReadFile(path)
	s.err = errors.Join(s.err, err)
	return string(data)
}

// join reads all files that match, but for those with the names in except.
func (s *sources) join(pattern string, except ...string) string {
	paths, err := filepath.Glob(filepath.Join(s.folder, pattern))
	s.err = errors.Join(s.err, err)
	var all strings.Builder
	for _, path := range paths {
		if !slices.Contains(except, filepath.Base(path)) {
			all.WriteString(s.readPath(path))
		}
	}
	return all.String()
}

func (s *sources) minify(source string, loader api.Loader, define map[string]string) string {
	result := api.Build(api.BuildOptions{
		// Any browser with WebAssembly can at least parse the loader, and be told what it lacks.
		Target: api.ES2017,
		Stdin:  &api.StdinOptions{Contents: source, Loader: loader, ResolveDir: filepath.Join(s.folder, "js")},
		Bundle: true, Define: define, Engines: oldest, Charset: api.CharsetUTF8, LegalComments: api.LegalCommentsNone,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
	})
	for _, problem := range slices.Concat(result.Errors, result.Warnings) {
		s.err = errors.Join(s.err, fmt.Errorf("%s: %+v", problem.Text, problem.Location))
	}
	if len(result.OutputFiles) == 0 {
		return ""
	}
	return string(result.OutputFiles[0].Contents)
}

// firstStyles are those that the page needs while the program is still arriving.
var firstStyles = []string{"base.css", "controls.css", "shell.css", "home.css"}

func (s *sources) style() string {
	var all strings.Builder
	for _, name := range firstStyles {
		all.WriteString(s.read("css/" + name))
	}
	return s.minify(all.String(), api.LoaderCSS, nil)
}

// screenStyles are all the others. They ship gzipped, as a school's host may compress nothing.
func (s *sources) screenStyles() string {
	return s.minify(s.join("css/*.css", firstStyles...), api.LoaderCSS, nil)
}

func (s *sources) script(name string, define map[string]string) string {
	return s.minify(s.read("js/"+name), api.LoaderJS, define)
}

// runtime is Go's own wasm_exec.js, which must match the compiler.
func (s *sources) runtime() string {
	goRoot, err := goEnv("GOROOT")
	s.err = errors.Join(s.err, err)
	return s.minify(s.readPath(filepath.Join(goRoot, "lib/wasm/wasm_exec.js")), api.LoaderJS, nil)
}

// parts is all that the page holds out of sight. It is inline to spare round
// trips on bad Wi-Fi, and so that the app can copy itself from its own page.
func (s *sources) parts(app bundle.App, languages []language, version string) string {
	list, _ := json.Marshal(languages) // strings always encode
	total := 0
	for _, content := range app.Files {
		total += len(content)
	}
	styles := base64.StdEncoding.EncodeToString(pack([]byte(s.screenStyles())))
	loader := fmt.Sprintf(`<script id="loader" data-program="%s" data-size="%d" data-total="%d" data-languages="%s" data-version="%s">`,
		app.Program, len(app.Files[app.Program]), total, html.EscapeString(string(list)), version)
	return strings.Join([]string{
		`<script type="text/plain" id="screen-styles">`, styles, `</script>`,
		`<svg>`, s.join("icons/*.svg"), `</svg>`,
		`<pre id="licences">`, html.EscapeString(s.read("licences.txt")), `</pre>`,
		`<script id="runtime">`, s.runtime(), `</script>`,
		`<script type="text/plain" id="worker">`, s.script("worker.js", nil), `</script>`,
		loader, s.script("loader.js", nil), `</script>`,
	}, "")
}
