// Package extract finds every message in the app's source.
package extract

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/chai2010/gettext-go/po"
	"golang.org/x/tools/go/packages"

	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/gettext"
)

const textPackage = "dicedollars/app/internal/text"

var (
	argument = regexp.MustCompile(`\{\w+\}`)
	// marks find the messages of files that are not Go, by their endings.
	marks = map[string]*regexp.Regexp{
		".txt":  regexp.MustCompile(`« *([^»]+?) *»`),
		".js":   regexp.MustCompile(`\bt\("([^"]+)"`),
		".html": regexp.MustCompile(`data-t>([^<]+)<`),
	}
)

// Arguments lists a text's {names}, each once and in order.
func Arguments(form string) []string {
	return slices.Compact(slices.Sorted(slices.Values(argument.FindAllString(form, -1))))
}

type finder struct {
	root     string
	messages []po.Message
	places   map[string]int
	err      error
}

// Messages lists the checkout's messages in the order of its files. It fails on
// a call whose arguments do not fit its message.
func Messages(root string) ([]po.Message, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedEmbedFiles
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: mode}, "./app/internal/...")
	if err != nil {
		return nil, err
	}
	f := &finder{root: root, places: map[string]int{}}
	f.add(filepath.Join(root, "app/site/languages.go"), gettext.LanguageName, "")
	others, err := filepath.Glob(filepath.Join(root, "web/js/*.js"))
	others = append(others, filepath.Join(root, "web/page.html"))
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	for _, p := range loaded {
		for _, fault := range p.Errors {
			err = errors.Join(err, fault)
		}
		if strings.Contains(p.PkgPath, "/testkit/") {
			continue
		}
		for _, file := range p.Syntax {
			f.inGo(p, file)
		}
		others = append(others, p.EmbedFiles...)
	}
	for _, path := range others {
		f.inOther(path)
	}
	return f.messages, errors.Join(err, f.err)
}

func (f *finder) inGo(p *packages.Package, file *ast.File) {
	path := p.Fset.File(file.Pos()).Name()
	ast.Inspect(file, func(node ast.Node) bool {
		expression, _ := node.(ast.Expr)
		if typed := p.TypesInfo.Types[expression]; typed.Value != nil && typed.Type.String() == textPackage+".Message" {
			f.add(path, constant.StringVal(typed.Value), "")
			return false
		}
		if call, ok := node.(*ast.CallExpr); ok && p.PkgPath != textPackage {
			err := f.inCall(p.TypesInfo, call, path)
			if err != nil {
				f.err = errors.Join(f.err, fmt.Errorf("%s: %w", p.Fset.Position(call.Pos()), err))
			}
		}
		return true
	})
}

// inCall collects text.N's forms, and checks a call's arguments where all are in view.
func (f *finder) inCall(info *types.Info, call *ast.CallExpr, path string) error {
	var forms string
	var given []string
	var rest []ast.Expr
	switch textFunction(info, call) {
	case "T", "Error":
		forms, rest = literal(info, call.Args[0]), call.Args[1:]
	case "N":
		one, other := literal(info, call.Args[1]), literal(info, call.Args[2])
		if one == "" || other == "" {
			return errors.New("text.N needs both its forms written at the call")
		}
		f.add(path, one, other)
		forms, given, rest = one+other+"{n}", []string{"{n}"}, call.Args[3:]
	}
	for _, arg := range rest {
		inner, ok := arg.(*ast.CallExpr)
		if !ok || textFunction(info, inner) == "" {
			return nil
		}
		given = append(given, "{"+literal(info, inner.Args[0])+"}")
	}
	for _, name := range Arguments(forms) {
		if !slices.Contains(given, name) {
			return fmt.Errorf("nothing fills %s", name)
		}
	}
	return nil
}

func textFunction(info *types.Info, call *ast.CallExpr) string {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return ""
	}
	if used := info.Uses[selector.Sel]; used != nil && used.Pkg() != nil && used.Pkg().Path() == textPackage {
		return used.Name()
	}
	return ""
}

func literal(info *types.Info, e ast.Expr) string {
	if value := info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}

func (f *finder) inOther(path string) {
	mark := marks[filepath.Ext(path)]
	if mark == nil {
		return
	}
	content, err := os.ReadFile(path)
	f.err = errors.Join(f.err, err)
	for _, match := range mark.FindAllStringSubmatch(string(content), -1) {
		f.add(path, html.UnescapeString(match[1]), "")
	}
}

func (f *finder) add(path, key, plural string) {
	if key == "" {
		return
	}
	place, known := f.places[key]
	if !known {
		context, english := text.Message(key).Split()
		place, f.places[key] = len(f.messages), len(f.messages)
		f.messages = append(f.messages, po.Message{MsgContext: context, MsgId: english, MsgIdPlural: plural})
	}
	message := &f.messages[place]
	if message.MsgIdPlural != plural {
		f.err = errors.Join(f.err, fmt.Errorf("%s: %q has the plurals %q and %q", path, key, message.MsgIdPlural, plural))
	}
	// Files without line numbers, so that the template changes only when the words do.
	name, _ := filepath.Rel(f.root, path)
	name = filepath.ToSlash(name)
	if !slices.Contains(message.ReferenceFile, name) {
		message.ReferenceFile = append(message.ReferenceFile, name)
	}
}
