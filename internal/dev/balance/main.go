// Balance has models of people play the modern games, and prints the figures of docs/games.md.
// The models are not people, so trust only the order of the figures.
//
// Usage: balance circuit|runs|twists|perks [COUNT]
//
// The count is of the matches or the days that each model plays.
package main

import (
	"log"
	"os"
	"strconv"
)

func main() {
	const usage = "usage: balance circuit|runs|twists|perks [COUNT]"
	tables := map[string]struct {
		print func(count int)
		count int
	}{
		"circuit": {printCircuit, 200}, "runs": {printRuns, 400},
		"twists": {printTwists, 3000}, "perks": {printPerks, 4000},
	}
	if len(os.Args) < 2 || tables[os.Args[1]].print == nil {
		log.Fatal(usage)
	}
	table := tables[os.Args[1]]
	if len(os.Args) > 2 {
		var err error
		if table.count, err = strconv.Atoi(os.Args[2]); err != nil || table.count < 1 {
			log.Fatal(usage)
		}
	}
	table.print(table.count)
}
