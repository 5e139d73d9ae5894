package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/dev/testkit"
)

// With this variable set, the test program is the victim: it saves ever higher
// scores, and prints each once it may be shown.
const victimVariable = "FILLRECT_TEST_VICTIM"

func TestMain(m *testing.M) {
	dir := os.Getenv(victimVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	s := at(dir)
	for n := s.Scores()["table"][0].Score + 1; ; n++ {
		s.SaveSettings(volume(n % 101))
		s.SaveLastReplay(fmt.Append(nil, n))
		if _, saved := s.AddScore("table", TableSize, Score{Score: n}, fmt.Append(nil, n)); !saved {
			os.Exit(1)
		}
		fmt.Println(n)
	}
}

func TestProofKillsWhileSaving(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(1, 1)), holding(t, "settings.toml", sample(t, "settings.toml")).Dir
	at(dir).AddScore("other", TableSize, Score{Score: 7}, nil)
	at(dir).AddScore("table", TableSize, Score{Score: 1}, []byte("1"))
	for range testkit.Proof(20, 200) {
		shown, s := killOnce(t, dir, time.Duration(random.IntN(20_000))*time.Microsecond), at(dir)
		loaded, tables := s.Settings(), s.Scores()
		loaded.Set(settings.Volume.Option, "40")
		kept := slices.ContainsFunc(tables["table"], func(score Score) bool { return score.Score == shown })
		if !kept || len(tables["other"]) != 1 || differences(loaded, sampleValues()) != nil || len(s.Untold) > 0 || contents(t, s.LastReplayPath()) == "" {
			t.Fatalf("after score %d: %+v, %+v, %q", shown, tables, loaded, s.Untold)
		}
		temporaries, _ := filepath.Glob(filepath.Join(dir, "*", ".fillrect*"))
		for _, path := range temporaries {
			_ = os.Chtimes(path, time.Time{}, time.Now().AddDate(0, 0, -2))
		}
		s.sweep()
		if left, _ := filepath.Glob(filepath.Join(dir, "*", ".fillrect*")); len(left) > 0 {
			t.Fatalf("%v is left", left)
		}
		for _, score := range tables["table"] {
			if contents(t, s.ReplayPath(score)) != fmt.Sprint(score.Score) {
				t.Fatalf("%+v has lost its replay", score)
			}
		}
	}
}

// killOnce returns the last score that the victim showed.
func killOnce(t *testing.T, dir string, after time.Duration) (shown int) {
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimVariable+"="+dir)
	out, _ := victim.StdoutPipe()
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if shown == 0 {
			time.AfterFunc(after, func() { _ = victim.Process.Kill() })
		}
		_, _ = fmt.Sscan(lines.Text(), &shown)
	}
	_ = victim.Wait()
	return shown
}
