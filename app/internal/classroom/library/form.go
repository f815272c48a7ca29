package library

import (
	"cmp"
	"time"

	"dicedollars/app/internal/classroom/form"
	"dicedollars/app/internal/store"
)

// A formRecord is the teacher's one form. Its JSON is permanent. Taking the form
// away stores an empty address, so that a backup does not bring it back.
type formRecord struct {
	Address string `json:"address"`
	Changed int64  `json:"changed"`
}

const formID = "all"

var forms = store.Define(store.Kind[formRecord]{Name: "hand-in-form", Join: laterForm})

func laterForm(a, b formRecord) formRecord {
	if cmp.Or(cmp.Compare(a.Changed, b.Changed), cmp.Compare(a.Address, b.Address)) < 0 {
		return b
	}
	return a
}

// Form is where pupils hand in, whatever the activity. It may be the zero Form.
func (l Library) Form() form.Form {
	r, _ := forms.Load(l.Store, formID)
	f, _ := form.Parse(r.Address) // an address that is refused is no form
	return f
}

// SetForm keeps a form for every link that is handed out from now on.
func (l Library) SetForm(f form.Form) {
	r, _ := forms.Load(l.Store, formID)
	forms.Save(l.Store, formID, formRecord{f.String(), max(r.Changed+1, time.Now().UnixMilli())})
}
