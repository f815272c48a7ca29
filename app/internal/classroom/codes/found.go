package codes

import "strings"

// Code writes a sound result as the app wrote it, however it was wrapped or copied.
func (f Found) Code() string {
	w := Writer{bytes: f.Content[1:]}
	return w.Seal(Result, int(f.Content[0]))
}

// ReadResult reads what Code wrote, which is much quicker than searching for it.
func ReadResult(code string) Found {
	letters, marked := strings.CutPrefix(code, Result)
	if !marked || letters == "" {
		return Found{Err: ErrNone}
	}
	content, _, err := unseal(Result, []byte(letters))
	return Found{Content: content, Err: err}
}
