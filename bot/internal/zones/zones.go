// Package zones finds IANA time zones by what people call them.
package zones

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:generate sh -c "unzip -Z1 \"$GOROOT/lib/time/zoneinfo.zip\" | grep -v ^Factory | LC_ALL=C sort > names.txt"

//go:embed names.txt
var list string

var (
	names = strings.Fields(list)
	// common is what an admin sees before typing.
	common = []string{
		"UTC", "America/Los_Angeles", "America/Chicago", "America/New_York", "America/Sao_Paulo", "Europe/London",
		"Europe/Berlin", "Africa/Lagos", "Asia/Kolkata", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney",
	}
	aliases = map[string]string{"beijing": "Asia/Shanghai", "北京": "Asia/Shanghai", "北京时间": "Asia/Shanghai", "上海": "Asia/Shanghai"}
	offset  = regexp.MustCompile(`^(?:utc|gmt)?([+-]\d\d?)(?::?00)?$`)
)

// fold drops case, width, accents, spaces and underscores.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.In(r, unicode.White_Space, unicode.M, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// Find returns the zone that text names: in full, by its city, or as whole hours from UTC.
func Find(text string) (zone string, found bool) {
	text = fold(text)
	if match := offset.FindStringSubmatch(text); match != nil {
		hours, _ := strconv.Atoi(match[1])
		zone = fmt.Sprintf("Etc/GMT%+d", -hours) // these names have the sign reversed
		return zone, slices.Contains(names, zone)
	}
	if zone, found = aliases[text]; found {
		return zone, true
	}
	i := slices.IndexFunc(names, func(name string) bool { return fold(name) == text })
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(fold(name), "/"+text) })
	}
	if i < 0 {
		return "", false
	}
	return names[i], true
}

// Suggest returns up to limit zones that match what has been typed so far, the best first.
func Suggest(text string, limit int) (matches []string) {
	if zone, found := Find(text); found {
		matches = append(matches, zone)
	}
	candidates := names
	if text = fold(text); text == "" {
		candidates = common
	}
	for _, name := range candidates {
		// Etc/GMT+8 is eight hours behind UTC, which nobody who types "+8" means.
		if strings.Contains(fold(name), text) && !strings.HasPrefix(name, "Etc/") && !slices.Contains(matches, name) {
			matches = append(matches, name)
		}
	}
	return matches[:min(len(matches), limit)]
}
