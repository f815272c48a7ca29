// Package qr draws links as QR codes.
package qr

import (
	"fmt"
	"strconv"
	"strings"

	"rsc.io/qr/coding"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// Address is a fragment's whole link. A "$" in the site's own path would be cut
// off by chat apps.
func Address(fragment string) string {
	return strings.ReplaceAll(browser.Address(), "$", "%24") + fragment
}

// segments sets apart a link's longest run of capitals and digits, its code,
// which a QR code packs a third more tightly.
func segments(link string) []coding.Encoding {
	const worthASegment = 20
	var code string
	for run := range strings.FieldsFuncSeq(link, func(r rune) bool { return (r < '0' || r > '9') && (r < 'A' || r > 'Z') }) {
		if len(run) > len(code) {
			code = run
		}
	}
	if len(code) < worthASegment {
		return []coding.Encoding{coding.String(link)}
	}
	before, after, _ := strings.Cut(link, code)
	parts := []coding.Encoding{coding.String(before), coding.Alpha(code)}
	if after != "" {
		parts = append(parts, coding.String(after))
	}
	return parts
}

// Version is the smallest size of code that holds the link. A screen takes
// no scratches, so the least error correction will do.
func Version(link string) (coding.Version, error) {
	parts := segments(link)
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		bits := 0
		for _, segment := range parts {
			bits += segment.Bits(version)
		}
		if bits <= 8*version.DataBytes(coding.L) {
			return version, nil
		}
	}
	return 0, text.Error("The link is too long for a QR code, which holds about 4,200 characters. Hand it out another way, or use fewer boards.")
}

// Picture is a link's code, or the reason why it has none.
func Picture(link string) *view.Node { return view.Pure(picture{link}) }

type picture struct{ Link string }

func (q picture) Draw() *view.Node {
	const quietZone, mask = 4, 2
	version, err := Version(q.Link)
	var plan *coding.Plan
	var code *coding.Code
	if err == nil {
		plan, err = coding.NewPlan(version, coding.L, mask)
	}
	if err == nil {
		code, err = plan.Encode(segments(q.Link)...)
	}
	if err != nil {
		return view.Alert(err)
	}
	var runs strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&runs, "M%d %dH%dv1H%[1]dz", start+quietZone, y+quietZone, x+quietZone)
			}
		}
	}
	side := strconv.Itoa(code.Size + 2*quietZone)
	return view.E("svg.qr", view.E("path").Attr("d", runs.String())).
		Attr("viewBox", "0 0 "+side+" "+side).Attr("role", "img").Label(text.T("QR code of the link"))
}

// Reachable reports whether another device could open this page's address, as
// it cannot a file on this one.
func Reachable() bool { return strings.HasPrefix(browser.Address(), "http") }
