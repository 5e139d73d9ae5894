package saves

import (
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func home(t *testing.T, text string) (path string) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	f, _ := opened("My/Game")
	path = filepath.Join(f.folder.Dir, fileName)
	if err := os.MkdirAll(f.folder.Dir, 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal(err)
	}
	return path
}

func TestStoredFileOpensHoweverItWasSavedAndTwoCopiesLoseNothing(t *testing.T) {
	sample, _ := os.ReadFile("../../../testdata/saved/kit/store.json")
	home(t, "\ufeff"+strings.ReplaceAll(string(sample), "\n", "\r\n"))
	first, values := opened("My/Game")
	second, _ := opened("My/Game")
	if !maps.Equal(values, map[string]string{"best": "42", "name": "Zoë"}) {
		t.Error(values)
	}
	first.Set("best", "")
	second.Set("level", "<3\n")
	first.Flush()
	second.Flush()
	if _, values = opened("My/Game"); !maps.Equal(values, map[string]string{"level": "<3\n", "name": "Zoë"}) {
		t.Error(values)
	}
	if _, values = opened("My Game"); len(values) > 0 {
		t.Errorf("another game reads %v", values)
	}
}

func TestDamagedOrNewerFileIsNeverOverwritten(t *testing.T) {
	for text, keptAs := range map[string]string{`{"version": 1, "val`: ".damaged-1", `{"version": 2}`: "", `{"best": "1"}`: ".damaged-1"} {
		path := home(t, text)
		f, _ := opened("My/Game")
		f.Set("best", "7")
		f.Flush()
		kept, _ := os.ReadFile(path + keptAs)
		if _, values := opened("My/Game"); values["best"] != "7" || string(kept) != text || !strings.Contains(fmt.Sprint(f.Notices()), "store.json, line 1") {
			t.Errorf("%s: it reads %v, and kept %q", text, values, kept)
		}
	}
}

func TestEverySaveReachesTheDiskWithNoFlush(t *testing.T) { synctest.Test(t, testEverySave) }

func testEverySave(t *testing.T) {
	home(t, `{"version": 1}`)
	f, _ := opened("My/Game")
	want := map[string]string{}
	for burst := range 3 { // the first finds the writer asleep, and the others find it waiting or at work
		for n := range 200 {
			name, value := fmt.Sprint("name ", n%(burst+2)), fmt.Sprint(burst, n)
			f.Set(name, value)
			want[name] = value
			time.Sleep(50 * time.Microsecond)
		}
		time.Sleep(writeEvery)
		synctest.Wait()
		if _, got := opened("My/Game"); !maps.Equal(got, want) {
			t.Fatalf("burst %d: the file has %v, want %v", burst, got, want)
		}
		time.Sleep(time.Duration(burst) * 2 * writeEvery)
	}
}

func TestSaveThatFailsIsReportedAndMadeLater(t *testing.T) {
	path := home(t, `{"version": 1}`)
	f, _ := opened("My/Game")
	if err := errors.Join(os.RemoveAll(f.folder.Dir), os.WriteFile(f.folder.Dir, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	f.Set("best", "7")
	if f.Flush(); len(f.Notices()) == 0 {
		t.Error("the player is not told")
	}
	_ = os.Remove(f.folder.Dir)
	f.Flush()
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), `"best": "7"`) {
		t.Errorf("the file has %s", text)
	}
}

func TestOnlyTheValuesThatCannotBeUsedAreLeftOutAndTheyStayInTheFile(t *testing.T) {
	long := strings.Repeat("x", 65<<10)
	path := home(t, `{"version": 1, "values": {"best": 42, "list": [1], "long": "`+long+`", "name": "Zoë", "nil": null}}`)
	f, values := opened("My/Game")
	said := strings.Join(f.notices, "\n")
	for _, name := range []string{`"best"`, `"list"`, `"long"`, `"nil"`} {
		if !strings.Contains(said, name) {
			t.Errorf("%s is not named in %s", name, said)
		}
	}
	f.Set("level", "2")
	f.Flush()
	if text, _ := os.ReadFile(path); !maps.Equal(values, map[string]string{"name": "Zoë"}) || !strings.Contains(string(text), `"best": 42`) {
		t.Errorf("%v %.200s", values, text)
	}
}

// Players' stores are in these folders.
func TestAGamesFolderKeepsItsName(t *testing.T) {
	for game, want := range map[string]string{"Starfall": "Starfall-", "../Café 2": "---Café-2-", strings.Repeat("é", 50): strings.Repeat("é", 40) + "-"} {
		if got, want := folderName(game), fmt.Sprintf("%s%08x", want, crc32.ChecksumIEEE([]byte(game))); got != want {
			t.Errorf("%s is in %s, want %s", game, got, want)
		}
	}
}

func opened(game string) (*File, map[string]string) {
	f := Open(game, false)
	return f, f.Values()
}

func TestOnlyTheFirstCopyOwnsTheStore(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	first, early, late := Open("game", false), Open("game", false), Open("game", false)
	if first.Own() != nil || first.Second() || early.Own() != nil || !early.Second() {
		t.Fatal("with nothing saved, both may run, and the first owns the store")
	}
	first.Set("best", "9")
	first.Flush()
	early.Set("best", "2")
	early.Close()
	if !errors.Is(late.Own(), ErrOpen) || Open("game", true).Own() != nil || Open("other", false).Own() != nil {
		t.Error("only a copy that could write the same store must be refused")
	}
	first.Close()
	if late.Own() != nil || late.Second() || late.Values()["best"] != "9" {
		t.Error(late.Values())
	}
}
