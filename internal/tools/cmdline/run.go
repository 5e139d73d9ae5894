package cmdline

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fillrect/fillrect/internal/tools/console"
)

// NewRoot starts a program's tree of commands. Running the tree only reads the
// command line: the work is left to the caller, so that its errors are told apart.
func NewRoot(name, short string) *cobra.Command {
	cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false
	cobra.MousetrapHelpText = "" // a double click is a fine way to start a game
	root := &cobra.Command{Use: name, Short: short, SilenceErrors: true, SilenceUsage: true, Args: cobra.ArbitraryArgs}
	root.Flags().SortFlags, root.PersistentFlags().SortFlags, root.LocalFlags().SortFlags = false, false, false
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return fmt.Errorf("%w (%s --help lists the flags)", err, name)
	})
	return root
}

// Execute reads a command line with a finished tree of commands.
func Execute(root *cobra.Command, args []string) error {
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.InitDefaultCompletionCmd()
	// Cobra's own command would answer an unknown shell with its help, and succeed.
	if completion, _, err := root.Find([]string{"completion"}); err == nil && completion != root {
		completion.Args = cobra.ArbitraryArgs
		completion.RunE = func(c *cobra.Command, words []string) error {
			if len(words) == 0 {
				return c.Help()
			}
			return fmt.Errorf("there is no completion for %q; choose from bash, zsh, fish, powershell", words[0])
		}
	}
	return root.Execute()
}

// A Job is the work that a command line asks for.
type Job func(ctx context.Context) error

// Main reads the command line, does its job, if it has one, and returns the exit
// status: 2 for a mistake on the command line, 3 for a replay that --verify could not
// check, and 1 for any other failure.
func Main(program string, parse func(args []string) (Job, error)) int {
	console.Attach()
	status := 2
	job, err := parse(os.Args[1:])
	if err == nil && job != nil {
		ctx := untilSignal()
		go watchdog(ctx, program)
		status, err = 1, job(ctx)
	}
	if err == nil {
		return 0
	}
	if errors.Is(err, errUnchecked) {
		status = 3
	}
	console.Complain(program, err)
	return status
}

// untilSignal returns a context that any signal to end cancels. Only a second
// Ctrl+C forces the end: a closing terminal or a logout sends several signals.
func untilSignal() context.Context {
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	console.Notify(signals)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE) // a notice may have nowhere left to go
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		for received := range signals {
			cancel()
			if received == os.Interrupt {
				signal.Reset(os.Interrupt)
			}
		}
	}()
	return ctx
}
