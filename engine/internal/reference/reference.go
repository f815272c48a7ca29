// Package reference finds the reference values that tests compare against.
// They live beside the checkout, in ../shared, and are not part of the project.
package reference

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Path locates a file of ../shared, or skips the test where it is absent.
func Path(t testing.TB, name string) string {
	t.Helper()
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(filepath.Dir(string(module)), "../shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("../shared/%s is absent, so there is nothing to compare against", name)
	}
	return path
}

// Rows decodes each JSON value of a file of ../shared.
func Rows[Row any](t testing.TB, name string) []Row {
	t.Helper()
	data, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	var rows []Row
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var row Row
		if err := decoder.Decode(&row); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		rows = append(rows, row)
	}
	return rows
}
