package teacher

import (
	"reflect"
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/markbook"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/slides"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A discussPage shows a class's results as slides. The class is watching, so it
// has nothing that changes results, and every link from it keeps the names hidden.
type discussPage struct {
	activityPage
	link page.Link
	stop func()
	// marked is false until activity and class have arrived.
	marked   bool
	activity activity.Activity
	class    marking.Class
	deck     slides.Deck
}

// OpenDiscussion shows the slides of the link's activity.
func OpenDiscussion(env *page.Env, link page.Link) page.Screen {
	entry, found := library.Library{Store: env.Store}.Load(link.Query.Get("id"))
	if !found {
		return notHere(env, link)
	}
	link.Query.Set("names", "0")
	d := &discussPage{activityPage: newActivityPage(env, link, &entry), link: link, stop: func() {}}
	number, _ := strconv.Atoi(link.Query.Get("slide")) // anything else is the first
	d.deck.At = number - 1
	d.mark()
	return d
}

// discussButton leads from an activity's page to its slides. The query picks the class or version.
func (p *activityPage) discussButton(query string) *view.Node {
	return view.LinkButton("full-screen", text.T("Discuss these results"), p.env.Href(p.linkTo(discussStep)+query))
}

func (d *discussPage) mark() {
	d.stop()
	results := openResults(d.env, d.link, *d.entry, func(r *markbook.Results) { d.show(r.Activity(), r.Marked.Class) })
	if !results.Marking {
		d.show(d.entry.Activity, marking.Class{})
	}
	d.stop = results.Close
}

// show leaves an answer revealed, unless work that another tab took in has changed the slide.
func (d *discussPage) show(a activity.Activity, class marking.Class) {
	deck := slides.Of(class, d.deck.At)
	if reflect.DeepEqual(deck.Slides, d.deck.Slides) {
		deck.Revealed = d.deck.Revealed
	}
	d.marked = true
	d.activity, d.class, d.deck = a, class, deck
}

func (d *discussPage) Reload(page.Change) { d.mark() }

func (d *discussPage) Close() { d.stop() }

func (d *discussPage) Back() (label, fragment string) {
	if d.lesson != nil {
		return d.activityPage.Back()
	}
	return text.T("Results"), d.resultsLink()
}

func (d *discussPage) resultsLink() string {
	link := page.ParseLink(d.link.String())
	link.Path = resultsStep.path
	link.Query.Del("slide")
	return link.String()
}

// Key also serves a presenter's clicker, which sends Page Up and Page Down.
func (d *discussPage) Key(e browser.Event) {
	forward := 1
	if browser.Find("html").Attr("dir") == "rtl" {
		forward = -1
	}
	switch e.Key() {
	case "ArrowRight":
		d.turn(forward)
	case "ArrowLeft":
		d.turn(-forward)
	case "PageDown":
		d.turn(1)
	case "PageUp":
		d.turn(-1)
	default:
		return
	}
	e.Prevent()
}

func (d *discussPage) turn(by int) {
	d.deck.Go(d.deck.At + by)
	d.link.Query.Set("slide", strconv.Itoa(d.deck.At+1))
	d.env.ShowLink(d.link.String())
	if len(d.deck.Slides) > 0 {
		d.env.Say(text.Sentences(d.count(), d.drawSlide(d.deck.Slides[d.deck.At]).heading))
	}
}

func (d *discussPage) count() string {
	return text.T("{count} of {all}", text.Num("count", d.deck.At+1), text.Num("all", len(d.deck.Slides)))
}

func (d *discussPage) Render() *view.Node {
	switch {
	case !d.marked:
		return view.E("div.sheet.teach", view.Progress(text.T("Marking"), -1))
	case len(d.deck.Slides) == 0:
		return d.drawNothing()
	}
	deck := &d.deck
	slide := deck.Slides[deck.At]
	picture := d.drawSlide(slide)
	return view.E("div.fill.slides",
		view.Keyed(strconv.Itoa(deck.At), view.E("section.slide",
			view.E("h2").Text(picture.heading),
			picture.body,
			view.If(deck.Named, d.drawNames(slide.Pupils())),
		).Attr("tabindex", "0").Label(picture.heading)),
		view.E("div.slide-controls",
			view.IconButton("back", text.T("Previous slide"), func() { d.turn(-1) }).Repeats().Flag("aria-disabled", deck.At == 0),
			view.E("span.slide-count").Text(d.count()),
			view.IconButton("next", text.T("Next slide"), func() { d.turn(1) }).Repeats().Flag("aria-disabled", deck.At == len(deck.Slides)-1),
			view.If(len(slide.Pupils()) > 0,
				view.Button("person", text.T("Who?"), func() { deck.Named = !deck.Named }).Class("quiet", !deck.Named).Flag("aria-pressed", deck.Named)),
			view.If(picture.holdsBack, d.drawReveal()),
		),
	)
}

func (d *discussPage) drawReveal() *view.Node {
	label := text.T("Show the answer")
	if d.deck.Revealed {
		label = text.T("Hide the answer")
	}
	return view.Button("", label, func() { d.deck.Revealed = !d.deck.Revealed }).Class("reveal", true).Class("primary", !d.deck.Revealed)
}

func (d *discussPage) drawNames(pupils []int) *view.Node {
	var names []string
	for _, pupil := range pupils {
		names = append(names, d.class.Pupils[pupil].Name)
	}
	sorting.By(names, text.Compare)
	list := view.E("ul.slide-names")
	for _, name := range names[:min(namesAtOnce, len(names))] {
		list.Add(view.E("li", view.Name(name)))
	}
	more := len(names) - namesAtOnce
	return list.Add(view.If(more > 0, view.E("li").Text(text.T("and {count} more", text.Num("count", more)))))
}

func (d *discussPage) drawNothing() *view.Node {
	words, action := text.T("Nobody’s results are here yet. Add them, and the slides are made for you."), text.T("Add results")
	if len(d.class.Pupils) > 0 {
		words, action = text.T("These results have no wrong answer and no longer way to discuss."), text.T("Results")
	}
	return view.E("div.sheet.teach", view.E("div.card.stack.empty",
		view.P(words), view.LinkButton("chart", action, d.env.Href(d.resultsLink())).Class("primary", true)))
}
