package document

import (
	"archive/zip"
	"path"

	"dicedollars/engine/format"
)

// officeParts lists the members that hold the text of a workbook or a word-processor file, and none for any other zip.
func officeParts(archive *zip.Reader) (parts []*zip.File) {
	for _, member := range archive.File {
		isSheet := path.Dir(member.Name) == "xl/worksheets" && path.Ext(member.Name) == ".xml"
		if isSheet || member.Name == "word/document.xml" || member.Name == "content.xml" {
			parts = append(parts, member)
		}
	}
	return parts
}

func (r *reader) readOffice(archive *zip.Reader, parts []*zip.File) (tables []Table, why Problem) {
	// Excel keeps the words of all its sheets in one list.
	var shared Table
	for _, member := range archive.File {
		if member.Name == "xl/sharedStrings.xml" {
			if shared, why = r.readPart(member, nil); why != "" {
				return nil, why
			}
		}
	}
	for _, part := range parts {
		table, why := r.readPart(part, shared)
		if why != "" {
			return nil, why
		}
		tables = append(tables, table)
	}
	return tables, ""
}

func (r *reader) readPart(member *zip.File, shared Table) (Table, Problem) {
	data, why := r.unpack(member)
	if why != "" {
		return nil, why
	}
	markup, _ := format.Decode(data) // these formats are always Unicode
	table, err := readMarkup(markup, shared)
	if err != nil {
		return nil, ErrDamaged
	}
	return table, ""
}
