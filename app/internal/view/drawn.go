package view

// OnceDrawn is for a Render whose events need to know what is in view: do runs
// when the page shows that Render. Unlike AfterRender, it asks for no other.
func OnceDrawn(do func()) {
	if root.started {
		root.drawn = append(root.drawn, do)
	}
}
