package roster

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/text"
)

// The limits of a class, and of its name or a pupil's in characters.
const (
	MaxPupils = 300
	MaxName   = 80
)

// ParseList reads a pupil from each line: a name, and perhaps an email address before or after it.
func ParseList(list string) (pupils []Pupil, err error) {
	// An email's list of recipients is one line.
	list = strings.NewReplacer("\r", "\n", ">;", ">\n", ">,", ">\n").Replace(list)
	for line := range strings.Lines(list) {
		rest, address := handin.CutAddress(line)
		name := cmp.Or(tidy(nameIn(rest)), address)
		repeated := address != "" && slices.ContainsFunc(pupils, func(p Pupil) bool { return p.Address == address && p.Name == name })
		if address == "" && headsATable(name) && !slices.ContainsFunc(pupils, func(p Pupil) bool { return p.Address != "" }) {
			pupils = nil // the lines above were the table's title
			continue
		}
		if name == "" || repeated || len(pupils) == 0 && isHeading(name) {
			continue
		}
		if len(pupils) == MaxPupils {
			return nil, text.Error("A class holds up to {limit} pupils.", text.Num("limit", MaxPupils))
		}
		pupils = withPupil(pupils, name, address)
	}
	return pupils, nil
}

// WriteList is what ParseList reads.
func WriteList(pupils []Pupil) string {
	var lines strings.Builder
	for _, pupil := range pupils {
		lines.WriteString(pupil.Name)
		if pupil.Address != "" && pupil.Address != pupil.Name {
			lines.WriteString(", " + pupil.Address)
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}

// nameIn drops the marks around an address, and a list's own numbers. A pupil who is known by a number alone keeps it.
func nameIn(line string) string {
	line = strings.Trim(strings.NewReplacer("<>", "", "()", "", `"`, "", ";", " ").Replace(line), " \t\n,\ufeff•")
	afterNumber := strings.TrimLeft(line, "0123456789")
	if name := strings.TrimLeft(afterNumber, ".)\t"); afterNumber != line && name != afterNumber && strings.ContainsFunc(name, unicode.IsLetter) {
		return name
	}
	return line
}

func wordsOf(line string) []string {
	return strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(" ,/", r) })
}

// headsATable knows the headings of an exported list, whatever other columns it has.
func headsATable(line string) bool {
	words := wordsOf(line)
	return slices.Contains(words, "name") && (slices.Contains(words, "email") || slices.Contains(words, "e-mail"))
}

func isHeading(line string) bool {
	for _, word := range wordsOf(line) {
		if !slices.Contains(strings.Fields("name names first last full surname email e-mail address"), word) {
			return false
		}
	}
	return true
}

func tidy(name string) string { return activity.Line(name, MaxName) }

// withPupil adds a pupil. The ID is a hash, since links hold it and must hold no name.
func withPupil(pupils []Pupil, name, address string) []Pupil {
	hash := func(words string) string { return handin.Hex(crc32.ChecksumIEEE([]byte(words))) }
	id := hash(fold(name))
	taken := func(p Pupil) bool { return p.ID == id }
	for slices.ContainsFunc(pupils, taken) {
		id = hash(id + address)
	}
	return append(pupils, Pupil{ID: id, Name: name, Address: address})
}

// plainLetters are those whose stroke or ligature Unicode does not take apart.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ħ", "h", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "ς", "σ")

// fold is the same for a name whatever its case, spacing and accents, and for "Lee, Sam" as for "Sam Lee".
func fold(name string) string {
	if family, given, inverted := strings.Cut(name, ","); inverted {
		name = given + family
	}
	folded := strings.Map(func(r rune) rune {
		// The marks of other scripts are vowels, or make another letter.
		latinAccent, arabicAccent := r >= 0x300 && r <= 0x36f, r >= 0x64b && r <= 0x655
		if latinAccent || arabicAccent || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("-‐‑–.'’`", r) {
			return -1
		}
		return r
	}, plainLetters.Replace(strings.ToLower(norm.NFKD.String(name))))
	return cmp.Or(folded, name)
}
