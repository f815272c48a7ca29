//go:build !js

// Command bench measures the site in Chromium with the CPU slowed 4×, beside a
// go-app "hello" and a page of bare JavaScript. Run it from the top of the checkout.
package main

import (
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"regexp"

	"github.com/go-rod/rod"

	"dicedollars/app/internal/testkit/chromium"
	"dicedollars/app/site"
)

// A bench holds what all measurements share.
type bench struct {
	chrome *rod.Browser
	site   *site.Site
	// address is where the site is served.
	address string
	// hello is the wasm of the hello folder.
	hello []byte
}

func main() {
	only := flag.String("only", "", "take only the measurements whose names match this `pattern`")
	flag.Parse()
	if err := run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(only string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	built, err := site.Build(".")
	if err != nil {
		return err
	}
	hello, err := site.Compile(".", "./app/bench/hello")
	if err != nil {
		return err
	}
	chrome, stop, err := chromium.Start()
	if err != nil {
		return err
	}
	defer stop()
	b := &bench{site: built, hello: hello, chrome: chrome}
	server := httptest.NewServer(b.site)
	defer server.Close()
	b.address = server.URL + "/"

	fmt.Printf("\nThe site in Chromium, CPU slowed %d×\n", slowdown)
	for _, m := range []struct {
		name string
		take func()
	}{
		{"bytes", b.bytes}, {"first", b.firstPlay}, {"start", b.warmStart},
		{"click", b.click}, {"drag", b.drag}, {"coins", b.coins}, {"moves", b.manyMoves},
		{"review", b.review}, {"menu", b.menu}, {"lab", b.lab},
		{"results", b.results}, {"markbook", b.markbook},
	} {
		if wanted.MatchString(m.name) {
			if err := rod.Try(m.take); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
	}
	return nil
}

func report(name, figures, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "MISSED"
	}
	fmt.Printf("  %-22s %s  [%s: %s]\n", name, figures, target, verdict)
}
