PORT ?= 8000

.PHONY: run test dist messages screenshots bench test-tools

run:
	go run ./cmd/site -port $(PORT)

# -count=1, as Go's test cache cannot see the sources of the wasm that the browser tests build.
# Three at once keep two cores busy while one test waits for coins or dice.
test: test-tools
	go test -count=1 -parallel 3 -timeout 60m $(TESTFLAGS) ./...

dist:
	go run ./cmd/site -out .dist

messages:
	go run ./app/internal/text/gettext/update
	for language in web/languages/*.po; do msgmerge -q --update --backup=none --no-wrap --no-location $$language web/languages/messages.pot; done

# Renews the pictures of the README and the guide.
screenshots:
	PICTURES=$(CURDIR)/web/docs go test -count=1 -run 'TestTheReadme|TestTheGuide' ./app/e2e

bench:
	go run ./app/bench
	go run ./cmd/bench/odds
	go run ./app/bench/marking
	go run ./cmd/bench/solver
	go run ./cmd/bench/graphs

# axe-core and scorm-again. Without npm, the tests that need them say so and skip.
test-tools:
	@if command -v npm >/dev/null; then $(MAKE) -s .ci/node_modules; fi

.ci/node_modules: .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund
	touch $@
