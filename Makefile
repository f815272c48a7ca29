PORT ?= 8000

.PHONY: run test dist bench test-tools

run:
	go run ./cmd/site -port $(PORT)

test: test-tools
	go test -timeout 60m $(TESTFLAGS) ./...

dist:
	go run ./cmd/site -out .dist

bench:
	go run ./app/bench
	go run ./cmd/bench/odds
	go run ./app/internal/lms/bench
	go run ./cmd/bench/solver

# axe-core and scorm-again. Without npm, the tests that need them say so and skip.
test-tools:
	@if command -v npm >/dev/null; then $(MAKE) -s .ci/node_modules; fi

.ci/node_modules: .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund
	touch $@
