package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestTheFolderAndTheZipHoldTheSameSite(t *testing.T) {
	folder := t.TempDir()
	var latest *Site
	for _, program := range []string{"old", "new"} {
		var err error
		if latest, err = Assemble("../..", []byte(program)); err != nil {
			t.Fatal(err)
		}
		if err := latest.Write(folder); err != nil {
			t.Fatal(err)
		}
	}
	archive, err := zip.OpenReader(filepath.Join(folder, "site.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for _, copied := range []fs.FS{archive, os.DirFS(filepath.Join(folder, "site"))} {
		if entries, _ := fs.ReadDir(copied, "."); len(entries) != len(latest.Files) {
			t.Errorf("%d files, want %d: %v", len(entries), len(latest.Files), entries)
		}
		for name, want := range latest.Files {
			if got, err := fs.ReadFile(copied, name); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s differs: %v", name, err)
			}
		}
	}
}
