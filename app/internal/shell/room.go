package shell

import (
	"math"
	"time"

	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// idleMonths are the choices of whose work to drop. With 0, it is everyone's.
var idleMonths = []int{6, 1, 0}

// roomControls show the room in use, and let a shared device drop old pupils' work.
type roomControls struct {
	env    *page.Env
	choice int
	// bytes and register take long to read, so they are kept for as long as the store is at this revision.
	revision int
	bytes    int
	register progress.Register
}

func (c *roomControls) measure() {
	if s := c.env.Store; s.Revision() != c.revision {
		c.bytes, c.register = s.Size(), progress.ReadRegister(s)
		c.revision = s.Revision()
	}
}

func (c *roomControls) inUse() *view.Node {
	c.measure()
	megabytes := math.Ceil(float64(c.bytes)/(1<<20)*100) / 100
	return view.Note(text.T("Room in use: {megabytes} MB", text.Str("megabytes", text.Decimal(megabytes, 2)))).Int("data-bytes", c.bytes)
}

func (c *roomControls) pupils() *view.Node {
	c.measure()
	if len(c.register) == 0 {
		return nil
	}
	idle := c.register.Idle(idleMonths[c.choice], time.Now())
	options := []string{text.T("Away for 6 months"), text.T("Away for a month"), text.T("Everyone")}
	label := text.N(idle.Pupils(), "Delete the work of {n} pupil", "Delete the work of {n} pupils")
	return view.Fold(text.T("Pupils’ work"),
		view.Choice(text.T("Whose work?"), options, c.choice, func(i int) { c.choice = i }),
		view.Row(view.Button("delete", label, func() {
			c.env.OfferBack(idle.Discard(c.env.Store))
			c.env.StorageChanged(page.OtherTab)
			view.Focus("dialog .toast button")
		}).Flag("disabled", len(idle) == 0)),
		view.Note(text.T("It moves to Recently deleted. To free its room, delete it for good there.")),
	)
}
