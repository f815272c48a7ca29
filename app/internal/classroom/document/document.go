// Package document turns the files that teachers collect into rows of cells:
// text, CSV, workbooks, word-processor files, web pages, and zips of them.
package document

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"

	"dicedollars/app/internal/text"
	"dicedollars/engine/format"
)

// The limits of one drop. Markup makes a workbook many times longer than its text.
const (
	MaxFileMegabytes     = 16
	MaxTextMegabytes     = 4
	maxUnpackedMegabytes = 32
	maxDepth             = 4
	// memberCost is charged for each member of a zip, so that empty ones count too.
	memberCost = 512
)

// A Problem says why a file was not read. It is worded when it is shown, as the worker has no language.
type Problem text.Message

func (p Problem) Error() string { return text.T(text.Message(p)) }

func problem(message text.Message) Problem { return Problem(message) }

// The problems.
var (
	ErrTooLong = problem("That is more text than can be taken at once. Add a class or a term at a time.")
	ErrDamaged = problem("That zip or workbook is damaged. Download it again, or save it as CSV.")
	ErrNotText = problem("That is not a text file or a workbook that can be read here. Save it as CSV, and add that.")
)

// A File is one as it was dropped.
type File struct {
	Name string
	Data []byte
}

// A Table is rows of cells. A line of prose is a row of one cell.
type Table [][]string

// A Document is what one file, or one member of a zip, held.
type Document struct {
	// Name is the file's, after those of the zips that it was in.
	Name    string
	Tables  []Table
	Problem Problem
	// NotUnicode says that the text was read as Windows-1252.
	NotUnicode bool
}

// A reader counts all that one drop unpacks against the same limits, however deeply it is nested.
type reader struct {
	documents          []Document
	byteRoom, textRoom int
}

// Read gives a Document for every file, and for every member of a zip. Its time is linear in what it unpacks.
func Read(files ...File) []Document {
	r := reader{byteRoom: maxUnpackedMegabytes << 20, textRoom: MaxTextMegabytes << 20}
	for _, file := range files {
		r.read(file, 0)
	}
	return r.documents
}

func (r *reader) read(file File, depth int) {
	switch {
	case isZip(file.Data):
		r.readZip(file, depth)
	case isBinary(file.Data):
		r.refuse(file.Name, ErrNotText)
	case len(file.Data) > r.textRoom && !isMarkup(file) && !isRichText(file.Data):
		r.refuse(file.Name, ErrTooLong)
	default:
		words, notice := format.Decode(file.Data)
		r.keep(Document{Name: file.Name, Tables: []Table{tableOf(file, words)}, NotUnicode: notice != nil})
	}
}

func tableOf(file File, words string) Table {
	if isRichText(file.Data) {
		return FromText(richText(words))
	}
	if isMarkup(file) {
		// A web page need not be sound XML, and the search for codes passes over the tags that break lines.
		if table, err := readMarkup(words, nil); err == nil {
			return table
		}
	}
	return FromText(words)
}

func (r *reader) refuse(name string, why Problem) {
	r.documents = append(r.documents, Document{Name: name, Problem: why})
}

func (r *reader) keep(d Document) {
	length := 0
	for _, table := range d.Tables {
		for _, row := range table {
			for _, cell := range row {
				length += len(cell) + 1
			}
		}
	}
	if length > r.textRoom {
		r.refuse(d.Name, ErrTooLong)
		return
	}
	r.textRoom -= length
	r.documents = append(r.documents, d)
}

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// isBinary judges by a file's opening. Control characters are ordinary in UTF-16, which has a mark.
func isBinary(data []byte) bool {
	opening := string(data[:min(len(data), memberCost)])
	if strings.HasPrefix(opening, "\xff\xfe") || strings.HasPrefix(opening, "\xfe\xff") {
		return false
	}
	return strings.HasPrefix(opening, "%PDF") || strings.ContainsAny(opening, "\x01\x02\x03\x04\x05\x06")
}

func isMarkup(file File) bool {
	switch strings.ToLower(path.Ext(file.Name)) {
	case ".html", ".htm", ".xhtml", ".xml", ".fods", ".fodt":
		return true
	}
	return false
}

func (r *reader) readZip(file File, depth int) {
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	if err != nil {
		r.refuse(file.Name, ErrDamaged)
		return
	}
	if parts := officeParts(archive); parts != nil {
		if tables, why := r.readOffice(archive, parts); why != "" {
			r.refuse(file.Name, why)
		} else {
			r.keep(Document{Name: file.Name, Tables: tables})
		}
		return
	}
	for _, member := range archive.File {
		if r.byteRoom < memberCost || depth == maxDepth {
			r.refuse(file.Name, ErrTooLong)
			return
		}
		r.byteRoom -= memberCost
		if isClutter(member.Name) {
			continue
		}
		name := file.Name + "/" + strings.ToValidUTF8(member.Name, "?")
		if data, why := r.unpack(member); why != "" {
			r.refuse(name, why)
		} else {
			r.read(File{name, data}, depth+1)
		}
	}
}

// isClutter knows folders, and what a Mac adds to a zip by itself.
func isClutter(name string) bool {
	return strings.HasSuffix(name, "/") || strings.HasPrefix(name, "__MACOSX/") || path.Base(name) == ".DS_Store"
}

func (r *reader) unpack(member *zip.File) ([]byte, Problem) {
	if member.UncompressedSize64 > uint64(r.byteRoom) {
		return nil, ErrTooLong
	}
	r.byteRoom -= int(member.UncompressedSize64)
	opened, err := member.Open()
	if err != nil {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(opened) // the reader refuses more than the size that was stated
	_ = opened.Close()              // this only hands the decompressor on to the next member
	if err != nil {
		return nil, ErrDamaged
	}
	return data, ""
}
