//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod"

	"dicedollars/app/internal/testkit/chromium"
	"dicedollars/app/site"
)

const checkout = "../.."

// All tests share one build and one browser; each has a profile of its own.
var (
	built  *site.Site
	chrome *rod.Browser
)

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		fmt.Println("-short leaves out the browser tests")
		return
	}
	var stop func()
	var err error
	if built, err = site.Build(checkout); err == nil {
		chrome, stop, err = chromium.Start()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer stop()
	m.Run()
}

// serve starts a host on loopback, and ends it with the test.
func serve(t *testing.T, handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(func() { shutDown(server) })
	return server
}

func shutDown(server *httptest.Server) {
	server.CloseClientConnections()
	server.Close()
}

// siteAt is the site's address on a host: under a path, as on most real ones.
func siteAt(server *httptest.Server) string { return server.URL + "/maths/games/" }

// missing ends a test whose outside tool is not installed. CI installs them all.
func missing(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal("missing: " + what)
	}
	t.Skip("missing: " + what)
}

// npmFile reads a file of a package that `make test` installs.
func npmFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(checkout, ".ci/node_modules", name))
	if err != nil {
		missing(t, name+" (install npm, then run `make test`)")
	}
	return string(data)
}
