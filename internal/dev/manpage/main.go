// Manpage prints fillrect's man page, from its commands and flags.
package main

import (
	"log"
	"os"

	"github.com/spf13/cobra/doc"

	"github.com/fillrect/fillrect/internal/app/cli"
)

const ending = `

# FILES
settings.toml, scores.json and the folder replays are in $XDG_CONFIG_HOME/fillrect,
which is usually ~/.config/fillrect. The manual is /usr/share/doc/fillrect/manual.md.

# EXIT STATUS
0 on success, 2 for a mistake on the command line, and 1 for any other failure.`

func main() {
	root := cli.New().Root
	root.InitDefaultCompletionCmd()
	root.Long += "\n\n# COMMANDS"
	for _, command := range root.Commands() { // listed here, since they have no pages of their own
		root.Long += "\n**" + command.Use + "**\n: " + command.Short + "\n"
		command.Hidden = true
	}
	root.Long, root.DisableAutoGenTag = root.Long+ending, true
	header := &doc.GenManHeader{Section: "6", Manual: "Games", Source: "fillrect"}
	if err := doc.GenMan(root, header, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
