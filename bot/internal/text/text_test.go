package text

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// placeholders returns, by message ID, the placeholders that a file uses.
func placeholders(t *testing.T, locale string) map[string][]string {
	source, err := files.ReadFile(locale + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	file, err := i18n.ParseMessageFileBytes(source, locale+".yaml", map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
	if err != nil {
		t.Fatal(err)
	}
	byID := map[string][]string{}
	for _, message := range file.Messages {
		found := regexp.MustCompile(`{{.*?}}`).FindAllString(message.One+message.Other, -1)
		byID[message.ID] = slices.Compact(slices.Sorted(slices.Values(found)))
	}
	return byID
}

func TestBothLanguagesSayTheSameThings(t *testing.T) {
	en, zh := placeholders(t, English), placeholders(t, Chinese)
	if len(en) != len(zh) {
		t.Errorf("%d messages in English, %d in Chinese", len(en), len(zh))
	}
	for id, want := range en {
		if got, ok := zh[id]; !ok || !slices.Equal(got, want) {
			t.Errorf("%s: Chinese has %v (present: %t), English %v", id, got, ok, want)
		}
	}
}

func TestTheCodeAndTheFilesNameTheSameMessages(t *testing.T) {
	var source strings.Builder
	for _, pattern := range []string{"../../*.go", "../../terminal/*.go", "../../../game/play/errors.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			source.Write(text)
		}
	}
	messages := placeholders(t, English)
	for _, use := range regexp.MustCompile(`\.(?:Say|Count)\("([^"]+)",|Refusal = "([^"]+)"`).FindAllStringSubmatch(source.String(), -1) {
		id := use[1]
		if id == "" {
			id = "refused." + use[2]
		}
		if _, ok := messages[id]; !ok {
			t.Errorf("%s has no message", id)
		}
	}
	// An ID is used whole, or built from a prefix that ends in a dot.
	literals := regexp.MustCompile(`"([a-z][a-z.-]*)"`).FindAllStringSubmatch(source.String(), -1)
	for id := range maps.Keys(messages) {
		if !slices.ContainsFunc(literals, func(l []string) bool {
			return l[1] == id || strings.HasSuffix(l[1], ".") && strings.HasPrefix(id, l[1])
		}) {
			t.Errorf("%s is never used", id)
		}
	}
}

func TestLocalesAndPlurals(t *testing.T) {
	for _, test := range []struct {
		locale string
		n      int
		want   string
	}{{"en-GB", 1, "1 game"}, {"fr", 0, "0 games"}, {"", 12345, "12,345 games"}, {"zh-TW", 1, "1 局"}, {"zh_CN.UTF-8", 2, "2 局"}} {
		if got := For(test.locale).Count("unit.games", test.n, nil); got != test.want {
			t.Errorf("%q: got %q, want %q", test.locale, got, test.want)
		}
	}
}

func FuzzPlaceholders(f *testing.F) {
	f.Add("a {{.N}} b {{.N}}")
	f.Add("{{.Missing}} {{.")
	f.Fuzz(func(t *testing.T, source string) {
		parsed, err := placeholderParser{}.Parse(source, "", "")
		if err != nil {
			return
		}
		if got, err := parsed.Execute(Args{"N": "7"}); err == nil && got != strings.ReplaceAll(source, "{{.N}}", "7") {
			t.Errorf("%q gave %q", source, got)
		}
	})
}
