//go:build ignore

// This program prints countries.txt. It reads the time zone database's zone.tab,
// which is in the public domain, and takes the countries' names from x/text.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

func main() {
	table, err := os.ReadFile("/usr/share/zoneinfo/zone.tab")
	if err != nil {
		log.Fatal(err)
	}
	zones := map[string][]string{}
	for line := range strings.Lines(string(table)) {
		if fields := strings.Fields(line); !strings.HasPrefix(line, "#") {
			zones[fields[0]] = append(zones[fields[0]], fields[2])
		}
	}
	for _, code := range slices.Sorted(maps.Keys(zones)) {
		region := language.MustParseRegion(code)
		names := []string{code, region.ISO3()}
		for _, tag := range []language.Tag{language.English, language.SimplifiedChinese, language.TraditionalChinese} {
			names = append(names, display.Regions(tag).Name(region))
		}
		fmt.Printf("%s = %s\n", strings.Join(slices.Compact(names), ", "), strings.Join(zones[code], " "))
	}
}
