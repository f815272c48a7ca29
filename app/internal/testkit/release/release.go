// Package release unpacks and builds a released version from the checkout's own
// history, for tests and benchmarks to hold today's against.
package release

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// The commits of the releases.
const (
	First  = "8ec3cbe"
	Second = "2e91008"
)

// All lists the releases, oldest first.
var All = []string{First, Second}

// Unpack writes a commit's files into an empty folder.
func Unpack(root, commit, folder string) error {
	data, err := exec.Command("git", "-C", root, "archive", "--format=zip", commit).Output()
	if err != nil {
		return fmt.Errorf("git cannot give %s; is this a clone with its history? %w", commit, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	return os.CopyFS(folder, archive)
}

// Site builds an unpacked release, by its own builder.
func Site(folder string) (fs.FS, error) {
	build := exec.Command("go", "run", "./cmd/site", "-out", ".dist")
	build.Dir = folder
	output, err := build.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("building the release: %w\n%s", err, output)
	}
	return os.DirFS(filepath.Join(folder, ".dist/site")), nil
}
