package page

// A Spare screen may do without the top bar's tabs, to leave a newcomer few controls.
type Spare interface{ HidesTabs() bool }
