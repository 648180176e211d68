package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const prompt = "> "

// keyboard reads lines. close leaves the terminal as it was found, even while a read is waiting.
type keyboard struct {
	readLine func() (string, error)
	close    func()
}

// keyboard offers line editing and history on a terminal that can move its cursor.
func (s *Session) keyboard(in io.Reader) keyboard {
	keys, isFile := in.(*os.File)
	screen, _ := s.out.(*os.File)
	if s.options.Prompt && isFile && term.IsTerminal(int(screen.Fd())) && os.Getenv("TERM") != "dumb" {
		if state, err := term.GetState(int(keys.Fd())); err == nil {
			return editingKeyboard(keys, screen, state)
		}
	}
	reader := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	return keyboard{close: func() {}, readLine: func() (string, error) {
		if s.options.Prompt {
			fmt.Fprint(s.out, prompt)
		}
		return reader.ReadString('\n')
	}}
}

// editingKeyboard makes the terminal raw only while it reads a line, so that
// replies print as usual and Ctrl-C can stop a slow one.
func editingKeyboard(keys, screen *os.File, usual *term.State) keyboard {
	editor := newEditor(keys, screen)
	restore := func() { _ = term.Restore(int(keys.Fd()), usual) } // it fails only if the terminal is gone
	return keyboard{close: restore, readLine: func() (string, error) {
		if _, err := term.MakeRaw(int(keys.Fd())); err != nil {
			return "", err
		}
		defer restore()
		if width, height, err := term.GetSize(int(screen.Fd())); err == nil && width > 0 {
			if err := editor.SetSize(width, height); err != nil {
				return "", err
			}
		}
		line, err := editor.ReadLine()
		if errors.Is(err, io.EOF) {
			fmt.Fprint(screen, "\r\n")
		}
		return line, err
	}}
}

func newEditor(keys io.Reader, screen io.Writer) *term.Terminal {
	return term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, screen}, prompt)
}
