package format

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// maxName is the most characters in a spot's name.
const maxName = 100

func checkName(name string) error {
	if utf8.RuneCountInString(name) > maxName {
		return fmt.Errorf("the name %s is longer than the limit of %d characters", quote(name), maxName)
	}
	return nil
}

// cleanName puts a name on one line, without characters that would act on a
// terminal or that XML forbids.
func cleanName(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case invisible(r), r == '\ufeff', r == 0xfffe, r == 0xffff:
			return -1
		}
		return r
	}, name)), " ")
}

// accented pairs each letter with what it becomes under a combining accent.
var accented = map[rune]string{
	'\u0300': "AÀEÈIÌOÒUÙaàeèiìoòuù",
	'\u0301': "AÁCĆEÉIÍNŃOÓRŔSŚUÚYÝZŹaácćeéiínńoórŕsśuúyýzź",
	'\u0302': "AÂCĈEÊIÎOÔSŜUÛYŶaâcĉeêiîoôsŝuûyŷ",
	'\u0303': "AÃIĨNÑOÕUŨaãiĩnñoõuũ",
	'\u0308': "AÄEËIÏOÖUÜYŸaäeëiïoöuüyÿ",
	'\u030a': "AÅUŮaåuů",
	'\u030c': "CČEĚNŇRŘSŠZŽcčeěnňrřsšzž",
	'\u0327': "CÇNŅRŖSŞcçnņrŗsş",
}

// composeAccents makes the two spellings of "ë", which macOS and Windows each
// prefer, one name. It covers common Latin letters, without Unicode's tables.
func composeAccents(name string) string {
	var composed []rune
	for _, r := range name {
		if last := len(composed) - 1; last >= 0 && composed[last] < utf8.RuneSelf {
			if _, after, found := strings.Cut(accented[r], string(composed[last])); found {
				composed[last], _ = utf8.DecodeRuneInString(after)
				continue
			}
		}
		composed = append(composed, r)
	}
	return string(composed)
}

// labelsOf gives each spot a different label, for formats that refer to spots
// by name: its name or its number, with the characters of avoid replaced.
func labelsOf(b dollar.Board, avoid string) []string {
	labels := make([]string, b.Graph.Spots())
	taken := map[string]bool{}
	for s := range labels {
		label := ""
		if b.Names != nil {
			label = cleanName(strings.Map(func(r rune) rune {
				if strings.ContainsRune(avoid, r) {
					return ' '
				}
				return r
			}, b.Names[s]))
			label = composeAccents(label)
		}
		if label == "" {
			label = strconv.Itoa(s + 1)
		}
		for number, stem := s+1, label; taken[label]; number++ {
			label = fmt.Sprintf("%.90s (%d)", stem, number)
		}
		labels[s], taken[label] = label, true
	}
	return labels
}

// A bundle is all the lines between two spots.
type bundle struct {
	graph.Line
	count int
}

// bundlesOf groups the lines, in the order and direction that each pair first has.
func bundlesOf(g *graph.Graph) []bundle {
	var bundles []bundle
	places := map[graph.Line]int{}
	for _, l := range g.Lines() {
		place, seen := places[l.Ordered()]
		if !seen {
			place = len(bundles)
			places[l.Ordered()] = place
			bundles = append(bundles, bundle{Line: l})
		}
		bundles[place].count++
	}
	return bundles
}
