//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// strike presses the key at a place on the keyboard, which types whatever the layout has there.
func (p *tab) strike(place, types string, modifiers int) {
	p.t.Helper()
	for _, kind := range []proto.InputDispatchKeyEventType{proto.InputDispatchKeyEventTypeRawKeyDown, proto.InputDispatchKeyEventTypeKeyUp} {
		p.check(proto.InputDispatchKeyEvent{Type: kind, Code: place, Key: types, Modifiers: modifiers}.Call(p.page))
	}
	p.drawn()
}

func TestShortcutsWorkOnEveryKeyboard(t *testing.T) {
	p := open(t, "#/dollar?code="+original)
	for range 4 {
		p.lend(2)
	}
	p.strike("KeyZ", "я", input.ModifierControl)
	p.moves(3)
	p.strike("KeyU", "ع", 0)
	p.moves(2)
	// A French keyboard has its Z elsewhere, and the letter counts.
	p.strike("KeyW", "z", input.ModifierControl)
	p.moves(1)
	p.strike("KeyR", "к", 0)
	p.moves(0)
}

func TestEnterThatConfirmsAWordSubmitsNothing(t *testing.T) {
	p := open(t, homework().Link())
	p.fill("Your name or number", "山田")
	p.check(proto.InputImeSetComposition{Text: "たろう", SelectionStart: 3, SelectionEnd: 3}.Call(p.page))
	p.strike("Enter", "Enter", 0)
	p.check(p.page.InsertText("太郎"))
	p.drawn()
	if p.count("[data-task]") > 0 {
		t.Fatal("half a name was taken")
	}
	p.keys(input.Enter)
	p.see("[data-task]")
	p.reads("main", "山田太郎")
}

// translate does what Chrome's translator does: it swaps each text node for elements of its own, now and as words change.
const translate = `() => {
	const swap = () => {
		const walker = document.createTreeWalker(document.querySelector(".app"), NodeFilter.SHOW_TEXT), texts = [];
		while (walker.nextNode()) texts.push(walker.currentNode);
		for (const text of texts.filter(text => text.data.trim() && !text.parentElement.closest("font, svg, textarea"))) {
			const outer = document.createElement("font");
			outer.appendChild(document.createElement("font")).textContent = "«" + text.data + "»";
			text.replaceWith(outer);
		}
	};
	swap();
	new MutationObserver(() => requestAnimationFrame(swap)).observe(document.body, { childList: true, characterData: true, subtree: true });
}`

func TestWordsKeepChangingUnderTheBrowsersTranslator(t *testing.T) {
	const words = `() => document.querySelector("main").innerText.replace(/[«»]/g, "")`
	play := func(p *tab) {
		p.lend(2)
		p.keys(input.KeyH)
		p.lend(2)
		p.keys(input.KeyH)
	}
	plain, translated := open(t, "#/dollar?code="+original), open(t, "#/dollar?code="+original)
	plain.see("[data-par]")
	translated.see("[data-par]")
	translated.eval(translate)
	play(plain)
	play(translated)
	plain.see(".needy")
	translated.until(`want => (`+words+`)() === want`, plain.eval(words).Str())
	translated.reads("main font", "«")
	translated.follow("#/")
	translated.reads(".game-card font", "«Dice Race»")
}

func TestEachScreensHeadingTakesTheKeyboardAfresh(t *testing.T) {
	p := open(t, "#/dollar")
	p.eval(`() => { window.heard = []; addEventListener("focusin", ({ target }) => target.matches("h1") && heard.push(target.textContent)) }`)
	for i, link := range []string{"#/race", "#/teach", "#/"} {
		p.follow(link)
		p.until(`n => heard.length === n && heard.at(-1) === document.querySelector("h1").textContent`, i+1)
	}
}
