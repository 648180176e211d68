package zones

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata"
)

var spellings = map[string]string{
	"America/New_York": "America/New_York", " america/new york ": "America/New_York", "NewYork": "America/New_York",
	"São Paulo": "America/Sao_Paulo", "utc": "UTC", "北京": "Asia/Shanghai",
	"UTC+8": "Etc/GMT-8", "gmt -05:00": "Etc/GMT+5", "＋８": "Etc/GMT-8",
	"": "", "Local": "", "UTC+15": "", "UTC+5:30": "", "Europe": "", "../etc/passwd": "",
}

func TestFind(t *testing.T) {
	for text, want := range spellings {
		if got, found := Find(text); found != (want != "") || found && got != want {
			t.Errorf("Find(%q) = %q, %t; want %q", text, got, found, want)
		}
	}
}

func TestEveryNameLoadsAndFindsItself(t *testing.T) {
	for _, name := range slices.Concat(names, common) {
		_, err := time.LoadLocation(name)
		if found, _ := Find(name); err != nil || found != name && !offset.MatchString(fold(name)) {
			t.Errorf("%s: found %q, %v", name, found, err)
		}
	}
}

func TestSuggest(t *testing.T) {
	if got := Suggest("+8", 25); !slices.Equal(got, []string{"Etc/GMT-8"}) {
		t.Errorf("+8: %v", got)
	}
	if got := Suggest("a", 25); len(got) != 25 {
		t.Errorf("a: %v", got)
	}
}

func FuzzFind(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if zone, found := Find(text); found && !slices.Contains(names, zone) {
			t.Errorf("Find(%q) = %q", text, zone)
		}
	})
}
