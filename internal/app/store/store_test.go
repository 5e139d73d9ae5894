package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/fillrect/fillrect/input"
	"github.com/fillrect/fillrect/internal/app/catalog"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/dev/testkit"
	"github.com/fillrect/fillrect/internal/tools/replay"
)

func holding(t *testing.T, name, text string) *Store {
	s := at(t.TempDir())
	if err := os.WriteFile(filepath.Join(s.Dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return s
}

func contents(t *testing.T, path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sample(t *testing.T, name string) string {
	return contents(t, testkit.Root(), "testdata", "saved", "v1", name)
}

func pairs(text string) map[string]string {
	all := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		key, value, _ := strings.Cut(pair, "=")
		all[key] = value
	}
	return all
}

// sampleValues are those of the sample of version 1.
func sampleValues() map[string]string {
	return pairs(`fullscreen=true vsync=false max_fps=141 low_latency=true reduced_motion=true volume=40 mute=true
		player1_up=I player1_down=K player1_left=J player1_right=L serve=Tab
		player2_up=Keypad8 player2_down=Keypad2 player2_left=Keypad4 player2_right=Keypad6
		game=snake lesson=many-moving classic_level=5 pong_rules=rally pong_players=2 pong_level=4
		snake_rules=classic snake_players=2 snake_speed=fast snake_wrap=true`)
}

// differences lists the settings that are neither as wanted nor, if not named, at their defaults.
func differences(got *settings.Settings, want map[string]string) (keys []string) {
	for _, o := range settings.Table {
		if got.Get(o) != cmp.Or(want[o.Key], o.Default) {
			keys = append(keys, o.Key+"="+got.Get(o))
		}
	}
	return keys
}

func volume(n int) map[string]string { return map[string]string{"volume": fmt.Sprint(n)} }

func TestVersionOneSettingsReadAlikeHoweverSaved(t *testing.T) {
	text := sample(t, "settings.toml")
	wide := "\xff\xfe"
	for _, b := range []byte(text) {
		wide += string([]byte{b, 0})
	}
	for name, text := range map[string]string{
		"clean": text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "BOM": "\ufeff" + text, "UTF-16": wide,
		"capitals": strings.ToUpper(text), "spaced": strings.ReplaceAll(text, "\n", " \n\n\t"),
		"no headings": strings.ReplaceAll(text, "\n[", "\n# ["), "no last newline": strings.TrimSpace(text),
	} {
		s := holding(t, "settings.toml", text)
		if got := differences(s.Settings(), sampleValues()); got != nil || len(s.Untold) > 0 {
			t.Errorf("%s: %+v %q", name, got, s.Untold)
		}
	}
}

func TestEverySettingSurvivesSaving(t *testing.T) {
	for _, s := range []*Store{at(t.TempDir()), holding(t, "settings.toml", "# mine\n"), holding(t, "settings.toml", "sound = {volume = 5}")} {
		s.SaveSettings(sampleValues())
		if got := differences(s.Settings(), sampleValues()); got != nil || len(s.Untold) > 0 || !strings.Contains(contents(t, s.Dir, "settings.toml"), "version = 1") {
			t.Errorf("%q\n%s", s.Untold, contents(t, s.Dir, "settings.toml"))
		}
	}
}

func TestBadValueCostsOnlyThatSetting(t *testing.T) {
	for _, bad := range []string{"volume = 400", `volume = "loud"`, "volume = loud", "volume = 4.5", "volume =", "volum = 40", "volume = [", `volume = """`, "volume = 40 %", "volume = [1, 2]"} {
		s := holding(t, "settings.toml", strings.Replace(sample(t, "settings.toml"), "volume = 40", bad, 1))
		want := sampleValues()
		delete(want, "volume")
		if got := differences(s.Settings(), want); got != nil || len(s.Untold) != 1 || !strings.Contains(s.Untold[0], "settings.toml, line 12") {
			t.Errorf("%s: %+v %q", bad, got, s.Untold)
		}
	}
}

func TestTwoActionsCannotShareAKey(t *testing.T) {
	s := holding(t, "settings.toml", "player1_up = 'up'\nplayer1_down = 'UP'\nserve = 'esc'")
	if keys := s.Settings().Keys; keys[0] != input.KeyUp || keys[1] != input.KeyS || keys[4] != input.KeyW || len(s.Untold) != 2 {
		t.Errorf("%v %q", keys, s.Untold)
	}
}

func TestSavingChangesOnlyWhatChanged(t *testing.T) {
	const text = "# mine\r\nversion = 1\r\n[sound]\r\n  Volume = 10  # at night\r\nmute = false\r\nlater = \"#1\"\r\n"
	s := holding(t, "settings.toml", text)
	s.SaveSettings(volume(20))
	if got := contents(t, s.Dir, "settings.toml"); got != strings.Replace(text, "10", "20", 1) {
		t.Errorf("the file is now %q", got)
	}
}

func TestRuinedOrNewerFileIsNeverDestroyed(t *testing.T) {
	for _, name := range []string{"settings.toml", "scores.json"} {
		text := sample(t, name)
		for cause, ruined := range map[string]string{
			"empty": "", "cut short": text[:strings.LastIndex(text, `"`)], "zero bytes": text[:50] + strings.Repeat("\x00", 200),
			" MB": text + strings.Repeat(" ", map[string]int{"settings.toml": 1, "scores.json": 64}[name]<<20), "newer": strings.NewReplacer("version = 1", "version = 2", `"version": 1`, `"version": 2`).Replace(text),
		} {
			s := holding(t, name, ruined)
			s.SaveSettings(volume(90))
			s.AddScore("table", TableSize, Score{Score: 5}, []byte("replay"))
			if len(s.Untold) == 0 || !strings.Contains(s.Untold[0], name+", line ") || !strings.Contains(s.Untold[0], cause) {
				t.Errorf("%s %s: notices %q", cause, name, s.Untold)
			}
			if again := at(s.Dir); again.Settings().Number(settings.Volume) != 90 || len(again.Scores()["table"]) != 1 {
				t.Errorf("%s %s: nothing was saved: %q", cause, name, s.Untold)
			}
			paths, _ := filepath.Glob(filepath.Join(s.Dir, name+"*"))
			if !slices.ContainsFunc(paths, func(path string) bool { return contents(t, path) == ruined }) {
				t.Errorf("%s %s: it is gone; there is only %v", cause, name, paths)
			}
		}
	}
}

func TestVersionOneScoresOpenWhole(t *testing.T) {
	text := sample(t, "scores.json")
	for _, text := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		tables := holding(t, "scores.json", text).Scores()
		want := Score{1920, [2]int{11, 4}, time.Date(2026, 12, 25, 18, 30, 0, 0, time.UTC), "pong-modern-level-2-abcd2345.replay", 0, "", nil}
		if got := tables["pong-modern-level-2"]; len(tables) != 2 || len(got) != 2 || !reflect.DeepEqual(got[0], want) {
			t.Errorf("%+v", tables)
		}
	}
}

func TestTableKeepsTheTenBestWithTheirReplays(t *testing.T) {
	s := at(t.TempDir())
	var places []int
	for _, score := range []int{5, 9, 9, 1, 20, 21, 22, 23, 24, 25, 26, 2} {
		place, _ := s.AddScore("table", TableSize, Score{Score: score}, fmt.Append(nil, score))
		places = append(places, place)
	}
	files, _ := os.ReadDir(filepath.Join(s.Dir, replayDir))
	if !slices.Equal(places, []int{1, 1, 2, 4, 1, 1, 1, 1, 1, 1, 1, 0}) || len(files) != 10 {
		t.Errorf("places %v, and %d replays", places, len(files))
	}
	for _, score := range s.Scores()["table"] {
		if contents(t, s.ReplayPath(score)) != fmt.Sprint(score.Score) {
			t.Errorf("%+v has the wrong replay", score)
		}
	}
}

func TestScoreCannotNameAFileElsewhere(t *testing.T) {
	for _, name := range []string{"", "../scores.json", "../a.replay", "/a.replay", `..\a.replay`} {
		if path := at("dir").ReplayPath(Score{Replay: name}); path != "" {
			t.Errorf("%q leads to %s", name, path)
		}
	}
}

func TestCopiesRunningAtOnceLoseNoScore(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for n := range 4 {
		copies.Go(func() {
			for table := range 8 {
				at(dir).AddScore(fmt.Sprint("t", table), TableSize, Score{Score: n}, nil)
			}
		})
	}
	copies.Wait()
	for table := range 8 {
		if scores := at(dir).Scores()[fmt.Sprint("t", table)]; len(scores) != 4 {
			t.Errorf("table %d has %v", table, scores)
		}
	}
}

func TestScoreThatCannotBeSavedIsShownAndSavedLater(t *testing.T) {
	blocked := holding(t, "fillrect", "a file where the folder should be")
	s := at(filepath.Join(blocked.Dir, "fillrect"))
	if place, saved := s.AddScore("table", TableSize, Score{Score: 3}, nil); place != 1 || saved || !strings.Contains(fmt.Sprint(s.Untold), "cannot save") {
		t.Errorf("place %d, saved %v, notices %q", place, saved, s.Untold)
	}
	if err := os.Remove(s.Dir); err != nil {
		t.Fatal(err)
	}
	if !s.Flush() || len(at(s.Dir).Scores()["table"]) != 1 {
		t.Error("it was not saved once it could be")
	}
}

func TestAnyLayoutOfTOMLStaysValidAndKeepsItsComments(t *testing.T) {
	for _, text := range []string{
		"version = 1\nsound.volume = 30 # mine",
		"version = 1\nsound = { volume = 30, mute = false } # mine",
		"sound = {volume=30} # mine\ndisplay = {}",
		"\"sound\" . 'volume' = 0x1e # mine\n[ \"display\" ] # too",
		"sound = { # mine\n  volume = +30,\n}",
		"[sound]\nvolume = 30 # mine\n[sound.old]\nvolume = 99\nmute = false",
		"[sound]\nvolume = 30 # mine\n[old]\nvolume = 99",
		"[sound.old]\nmute = 1\n[last]\nvolume = 30 # mine\nlesson = '''\nsquare'''",
		"[sound]\nvolume = 20\nmute = false\nvolume = 30 # mine\nmute = false",
		"[sound]\nvolume = 30 # mine\n[sound]\nmute = false",
		"notes = [ # mine\n 'mute = false',\n]\nvolume = 30",
	} {
		s := holding(t, "settings.toml", text)
		s.SaveSettings(pairs("mute=true vsync=false"))
		saved := contents(t, s.Dir, "settings.toml")
		got := differences(at(s.Dir).Settings(), pairs("volume=30 mute=true vsync=false"))
		if err := toml.Unmarshal([]byte(saved), &struct{}{}); err != nil || got != nil || !strings.Contains(saved, "# mine") {
			t.Errorf("%v %v\n%s\nbecame\n%s", err, got, text, saved)
		}
	}
}

func TestStrayAndRepeatedKeysAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"[sound]\nvolume = 30\n[sound.old]\nvolume = 99": `line 4: ignoring "volume": there is no section named "sound.old"`,
		"[sound]\nmute = true\n\nmute = false":           "line 4: mute is also set on line 2",
	} {
		s := holding(t, "settings.toml", text)
		if s.Settings(); len(s.Untold) != 1 || !strings.Contains(s.Untold[0], want) {
			t.Errorf("%q", s.Untold)
		}
	}
}

func TestLateInputIsTheDefaultUnlessTheFileSaysOtherwise(t *testing.T) {
	fresh := at(t.TempDir())
	fresh.CreateSettings()
	if !strings.Contains(contents(t, fresh.Dir, "settings.toml"), "low_latency = true") || holding(t, "settings.toml", "low_latency = false").Settings().On(settings.LowLatency) {
		t.Error(contents(t, fresh.Dir, "settings.toml"))
	}
	if got := differences(fresh.Settings(), nil); got != nil || len(fresh.Untold) > 0 {
		t.Errorf("a new file reads as %v %q", got, fresh.Untold)
	}
}

func TestReadOnlySettingsAreRespectedAndSavedOnceWritable(t *testing.T) {
	s := holding(t, "settings.toml", "volume = 30\n")
	path := filepath.Join(s.Dir, "settings.toml")
	_ = os.Chmod(path, 0o444)
	if s.SaveSettings(volume(50)); contents(t, path) != "volume = 30\n" || !strings.Contains(fmt.Sprint(s.Untold), "read-only") {
		t.Errorf("%q; it holds %q", s.Untold, contents(t, path))
	}
	_ = os.Chmod(path, 0o644)
	if s.Retry(); s.Settings().Number(settings.Volume) != 50 {
		t.Error("the change was not tried again")
	}
}

func TestSavingGoesOnWhereLocksFail(t *testing.T) {
	s := at(t.TempDir())
	if err := os.Symlink("lock", filepath.Join(s.Dir, "lock")); err != nil { // which cannot be opened
		t.Skip(err)
	}
	if _, saved := s.AddScore("table", TableSize, Score{Score: 1}, nil); !saved {
		t.Error(s.Untold)
	}
}

func TestUnknownFieldsOfScoresSurviveASave(t *testing.T) {
	text := strings.NewReplacer(`"tables"`, `"owner": {"id": 12345678901234567890}, "tables"`, `"score": 760`, `"score": 760, "Mood": ["<ok>"]`).Replace(sample(t, "scores.json"))
	s := holding(t, "scores.json", text)
	s.AddScore("pong-modern-level-2", TableSize, Score{Score: 1000}, nil)
	var file struct {
		Owner  struct{ ID uint64 }
		Tables map[string][]struct{ Mood []string }
	}
	err := json.Unmarshal([]byte(contents(t, s.Dir, "scores.json")), &file)
	if err != nil || file.Owner.ID != 12345678901234567890 || !slices.Equal(file.Tables["pong-modern-level-2"][2].Mood, []string{"<ok>"}) {
		t.Error(err, contents(t, s.Dir, "scores.json"))
	}
}

func TestWindowsPlaceIsKept(t *testing.T) {
	s := holding(t, "window.json", sample(t, "window.json"))
	if got, maximized := s.Place(); got != image.Rect(-1200, 80, -240, 620) || maximized {
		t.Errorf("the sample reads as %v", got)
	}
	s.SavePlace(image.Rect(5, 6, 705, 406), true)
	if got, maximized := s.Place(); got != image.Rect(5, 6, 705, 406) || !maximized {
		t.Error(got, s.Untold)
	}
}

func manyDailies(days int) string {
	var tables []string
	for day := range days {
		date := time.Date(2026, 1, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		tables = append(tables, fmt.Sprintf(`"snake-daily-%s": [{"score": 900, "date": "%[1]sT10:00:00Z"}]`, date))
	}
	return `{"version": 1, "tables": {` + strings.Join(tables, ",\n") + "}}"
}

func TestLongHistoryIsKeptAndReadOnlyWhenItChanges(t *testing.T) {
	s := holding(t, "scores.json", manyDailies(9000))
	s.AddScore("table", TableSize, Score{Score: 5}, nil)
	if size := len(contents(t, s.Dir, "scores.json")); len(s.Scores()) != 9001 || size < 1<<20 || len(s.Untold) > 0 {
		t.Fatalf("%d tables in %d bytes: %q", len(s.Scores()), size, s.Untold)
	}
	if allocations := testing.AllocsPerRun(3, func() { s.Scores() }); allocations > 10 {
		t.Errorf("asking again allocates %v times", allocations)
	}
	if at(s.Dir).AddScore("table", TableSize, Score{Score: 6}, nil); len(s.Scores()["table"]) != 2 {
		t.Error("another copy's score is not seen")
	}
}

func TestBadEntryCostsOnlyItselfAndStaysInTheFile(t *testing.T) {
	for _, bad := range []string{`"date": "last Tuesday"`, `"date": 7`, `"score": "many"`} {
		s := holding(t, "scores.json", "{\"version\": 1, \"tables\": {\"a\": [\n{\"score\": 9},\n{"+bad+"},\n{\"score\": 3}]}}")
		s.AddScore("a", TableSize, Score{Score: 5}, nil)
		if len(s.Scores()["a"]) != 3 || !strings.Contains(s.Untold[0], `line 3: ignoring score 2 of "a"`) || !strings.Contains(contents(t, s.Dir, "scores.json"), bad) {
			t.Errorf("%s: %v, %q", bad, s.Scores(), s.Untold)
		}
	}
}

func TestNullInAScoreIsDamage(t *testing.T) {
	for _, entry := range []string{`{"score": null}`, `null`, `{}`, `{"score": 5, "points": [null, 1]}`, `{"score": 5, "date": null}`} {
		s := holding(t, "scores.json", `{"version": 1, "tables": {"t": [{"score": 7},`+"\n"+entry+`]}}`)
		if len(s.Scores()["t"]) != 1 || len(s.Untold) != 1 || !strings.Contains(s.Untold[0], "line 2: ignoring score 2") {
			t.Errorf("%s: %v, %q", entry, s.Scores(), s.Untold)
		}
		s.AddScore("t", TableSize, Score{Score: 1}, nil)
		if kept := contents(t, s.Dir, "scores.json"); strings.Contains(entry, "null") && !strings.Contains(kept, "null") {
			t.Errorf("%s is lost: %s", entry, kept)
		}
	}
}

func TestAllThatRelease3b76a6dSavedOpensWhole(t *testing.T) {
	s := at(t.TempDir())
	if err := os.CopyFS(s.Dir, os.DirFS(filepath.Join(testkit.Root(), "testdata", "saved", "3b76a6d"))); err != nil {
		t.Fatal(err)
	}
	place, maximized := s.Place()
	if got := differences(s.Settings(), pairs("game=gauntlet music=40 drilled=true")); got != nil || place != image.Rect(120, 90, 1400, 810) || !maximized {
		t.Error(got, place, maximized)
	}
	tables := s.Scores()
	if len(tables) != 7 || tables["gauntlet-2026-12-29"][0].Score != 709 || len(s.Untold) > 0 {
		t.Fatal(tables, s.Untold)
	}
	for _, score := range append(slices.Concat(slices.Collect(maps.Values(tables))...), Score{Score: 707, Replay: "last.replay"}) {
		match, err := replay.Open(s.ReplayPath(score), catalog.Lookup)
		if err != nil || match.Verify() != nil || match.Revision != 4 || match.Final().Score != score.Score {
			t.Errorf("%+v: %v", score, err)
		}
	}
}

func TestAllThatRelease0406889SavedOpensWhole(t *testing.T) {
	s := at(t.TempDir())
	if err := os.CopyFS(s.Dir, os.DirFS(filepath.Join(testkit.Root(), "testdata", "saved", "0406889"))); err != nil {
		t.Fatal(err)
	}
	place, _ := s.Place()
	if got := differences(s.Settings(), pairs("music=30")); got != nil || place != image.Rect(40, 60, 1000, 600) {
		t.Error(got, place)
	}
	tables, runs := s.Scores(), s.Unfinished(catalog.Lookup)
	if len(tables) != 4 || tables["gauntlet5-all-time"][0].Score != 1022 || len(runs) != 4 || len(s.Untold) > 0 {
		t.Fatal(tables, runs, s.Untold)
	}
	for _, score := range slices.Concat(slices.Collect(maps.Values(tables))...) {
		match, err := replay.Open(s.ReplayPath(score), catalog.Lookup)
		if err != nil || match.Verify() != nil || match.Final().Score != score.Score {
			t.Errorf("%+v: %v", score, err)
		}
	}
	for _, run := range runs {
		if err := run.Replay.Verify(); err != nil || run.Replay.Final().Score == 0 {
			t.Error(run.path, err)
		}
	}
}

func TestTriesAreKeptBesideTheScoresAndOnlyGoUp(t *testing.T) {
	const occasion = "gauntlet-2026-12-31"
	text := contents(t, testkit.Root(), "testdata", "saved", "tries", "scores.json")
	s := holding(t, "scores.json", text)
	other := at(s.Dir)
	tries := []int{s.ReserveTry(occasion, 0), other.ReserveTry(occasion, 0), s.ReserveTry(occasion, 7)}
	if got := contents(t, s.Dir, "scores.json"); !slices.Equal(tries, []int{4, 5, 8}) || got != strings.Replace(text, `31": 3`, `31": 8`, 1) {
		t.Error(tries, got)
	}
	s = holding(t, "scores.json", strings.Replace(text, `31": 3`, `31": "three"`, 1))
	if s.Scores()["gauntlet5-all-time"][0].Try != 2 || !strings.Contains(fmt.Sprint(s.Notices()), "line 16: ignoring tries") {
		t.Error("bad tries spoil the scores, or are not named")
	}
}
