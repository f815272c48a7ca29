//go:build !js

package site

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Stack growth, the collector and panics all read tables in the joined data segment.
const strenuous = `package main

import "runtime"

func deep(n int, held *[]int) int {
	if n == 0 {
		runtime.GC()
		panic("bottom")
	}
	mine := append([]int{n}, (*held)[0])
	return deep(n-1, &mine) + mine[1]
}

func main() {
	defer func() {
		println("recovered", recover().(string))
		panic("again")
	}()
	deep(5000, &[]int{0})
}
`

func TestAJoinedProgramRunsAndItsCrashHasLineNumbers(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the runtime")
	}
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("missing: node")
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	check(os.WriteFile(filepath.Join(folder, "main.go"), []byte(strenuous), 0o600))
	whole, err := Compile(folder, "main.go")
	check(err)
	joined, err := joinSegments(whole)
	check(err)
	check(os.WriteFile(filepath.Join(folder, "app.wasm"), joined, 0o600))
	goRoot, err := goEnv("GOROOT")
	check(err)
	run := exec.Command("node", filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js"), filepath.Join(folder, "app.wasm"))
	run.Env = []string{}
	output, _ := run.CombinedOutput() // it ends in a panic
	for _, want := range []string{"recovered bottom", "panic: again", "main.deep(", "main.go:8"} {
		if !strings.Contains(string(output), want) {
			t.Fatalf("no %q in:\n%.1000s", want, output)
		}
	}
}
