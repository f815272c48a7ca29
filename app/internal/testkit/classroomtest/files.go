package classroomtest

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"html"
	"strings"
)

// Zip packs files, given as name, content, name, content.
func Zip(namesAndContents ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i := 0; i < len(namesAndContents); i += 2 {
		Must(Must(archive.Create(namesAndContents[i])).Write([]byte(namesAndContents[i+1])))
	}
	Must(archive, archive.Close())
	return file.Bytes()
}

// CSV writes rows with a separator.
func CSV(rows [][]string, separator rune) []byte {
	var file bytes.Buffer
	writer := csv.NewWriter(&file)
	writer.Comma, writer.UseCRLF = separator, true
	Must(writer, writer.WriteAll(rows))
	return file.Bytes()
}

// Workbook writes rows as the one sheet of an Excel file, with none of its other parts.
func Workbook(rows [][]string) []byte {
	var sheet strings.Builder
	for _, row := range rows {
		sheet.WriteString("<row>")
		for _, cell := range row {
			sheet.WriteString(`<c t="inlineStr"><is><t>` + html.EscapeString(cell) + "</t></is></c>")
		}
		sheet.WriteString("</row>")
	}
	return Zip("xl/worksheets/sheet1.xml", "<worksheet><sheetData>"+sheet.String()+"</sheetData></worksheet>")
}
