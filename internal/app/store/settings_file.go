package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/fillrect/fillrect/internal/app/option"
	"github.com/fillrect/fillrect/internal/app/settings"
	"github.com/fillrect/fillrect/internal/tools/files"
)

const settingsName = "settings.toml"

// A settingsFile is a document and what it means.
type settingsFile struct {
	*document
	settings *settings.Settings
	counts   map[string]entry // the one that counts for each key
	repeated []entry          // those that a later one with the same path replaces
	flaws    []files.Flaw
	fatal    *files.Flaw
}

// Settings reads the settings.
func (s *Store) Settings() *settings.Settings {
	file, _, _, _, _ := s.readSettings() // which has given notice of any trouble
	return file.settings
}

// CreateSettings writes the file if there is none, so that there is one to edit.
func (s *Store) CreateSettings() {
	path := filepath.Join(s.Dir, settingsName)
	missing := func() bool { _, err := os.Stat(path); return err != nil }
	if missing() {
		s.change("settings", func() error {
			if !missing() { // another copy was quicker
				return nil
			}
			return files.Replace(path, []byte(template(settings.Defaults())))
		})
	}
}

// SaveSettings stores some changes, and no other settings: those may have come from
// a flag, or been changed on disk meanwhile. If it fails, Flush tries again.
func (s *Store) SaveSettings(changes map[string]string) {
	maps.Copy(s.unsavedSettings, changes)
	if len(changes) > 0 {
		s.flushSettings()
	}
}

func (s *Store) flushSettings() (saved bool) {
	return len(s.unsavedSettings) == 0 || s.change("settings", func() error {
		file, newline, path, ruined, err := s.readSettings()
		if err == nil {
			err = files.Writable(path)
		}
		switch {
		case err != nil:
		case ruined:
			err = s.SetAside(path)
		case len(file.broken) > 0:
			err = s.KeepCopy(path)
		}
		if err == nil {
			err = files.Replace(path, []byte(strings.ReplaceAll(file.changed(s.unsavedSettings), "\n", newline)))
		}
		if err == nil {
			clear(s.unsavedSettings)
		}
		return err
	})
}

func (s *Store) readSettings() (file *settingsFile, newline, path string, ruined bool, err error) {
	file, newline = parseSettings(template(settings.Defaults())), "\n"
	path, ruined, err = s.Read(settingsName, smallFileMB, func(path, text string) *files.Flaw {
		lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		parsed := parseSettings(strings.TrimSuffix(lines, "\n") + "\n")
		if parsed.fatal != nil {
			return parsed.fatal
		}
		file = parsed
		if strings.Contains(text, "\r\n") {
			newline = "\r\n"
		}
		for _, f := range file.flaws {
			s.Say(fmt.Sprintf("%s, %v", path, &f))
		}
		return nil
	})
	return file, newline, path, ruined, err
}

// literal writes a value as TOML.
func literal(o *option.Option, value string) string {
	if _, err := strconv.Atoi(value); o.IsSwitch() || err == nil && o.Steps != nil {
		return value
	}
	return strconv.Quote(value)
}

// template is a whole file, as a first run writes it.
func template(values *settings.Settings) string {
	var text strings.Builder
	text.WriteString("# fillrect's settings. Edit them here or in the menu; comments are kept.\n")
	fmt.Fprintf(&text, "version = %d\n", version)
	section := ""
	for _, o := range settings.Table {
		if o.Section != section {
			section = o.Section
			text.WriteString("\n[" + section + "]\n")
			if section == "controls" {
				text.WriteString("# Keys go by position, under the names that they have on a US keyboard.\n")
			}
		}
		text.WriteString(o.Key + " = " + literal(o, values.Get(o)))
		if !o.IsSwitch() && len(o.Allowed) < 50 {
			text.WriteString("  # " + o.Allowed)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func parseSettings(text string) *settingsFile {
	file := &settingsFile{document: parseDocument(text), settings: settings.Defaults(), counts: map[string]entry{}}
	for _, offset := range file.broken {
		from, to := file.lineAround(offset)
		const cause = `it is cut short or not of the form name = 1, name = true or name = "word"`
		file.complain(offset, "ignoring %.60q: %s", strings.TrimSpace(text[from:to]), cause)
	}
	for _, e := range file.entries {
		file.consider(e)
		if len(file.flaws) > maxBroken {
			break
		}
	}
	for _, e := range slices.SortedFunc(maps.Values(file.counts), func(a, b entry) int { return a.start - b.start }) {
		file.load(e)
	}
	slices.SortStableFunc(file.flaws, func(a, b files.Flaw) int { return a.Line - b.Line })
	if len(file.flaws) > maxBroken && file.fatal == nil {
		file.fatal = &files.Flaw{Line: file.flaws[0].Line, Cause: "this and dozens of later lines are not settings"}
	}
	return file
}

func (file *settingsFile) complain(offset int, format string, args ...any) {
	flaw := files.Flaw{Line: files.LineAt(file.text, offset), Cause: fmt.Sprintf(format, args...)}
	file.flaws = append(file.flaws, flaw)
}

// consider decides whether an entry counts. One that was typed under the wrong
// heading does, unless the right heading has it too.
func (file *settingsFile) consider(e entry) {
	key, name := e.path[len(e.path)-1], strings.Join(e.path, ".")
	o := settings.Find(key)
	inPlace := func(e entry) bool { return o == nil || len(e.path) == 2 && e.path[0] == o.Section }
	earlier, seen := file.counts[key]
	earlierLine := files.LineAt(file.text, earlier.start)
	switch {
	case len(e.path) > 2:
		section := strings.TrimSuffix(name, "."+key)
		file.complain(e.start, "ignoring %.40q: there is no section named %.40q", key, section)
		return
	case o == nil && name != "version":
		file.complain(e.start, "ignoring %.40q: there is no such setting", key)
		return
	case seen && inPlace(earlier) && !inPlace(e):
		file.complain(e.start, "ignoring %.40q, since line %d sets %s.%s", name, earlierLine, o.Section, key)
		return
	case seen:
		file.complain(e.start, "%s is also set on line %d; using this one", key, earlierLine)
		if slices.Equal(earlier.path, e.path) && !earlier.inline {
			file.repeated = append(file.repeated, earlier)
		}
	}
	file.counts[key] = e
}

func (file *settingsFile) load(e entry) {
	o := settings.Find(e.path[len(e.path)-1])
	switch found, _ := strconv.Atoi(e.value); {
	case o == nil && found > version:
		file.fatal = files.NewerFlaw(files.LineAt(file.text, e.start), found)
	case o == nil && found != version:
		file.complain(e.start, "the version cannot be %.40q; reading the file as version %d", e.value, version)
	case o != nil:
		if err := file.settings.Load(o, e.value); err != nil {
			used := literal(o, file.settings.Get(o))
			file.complain(e.start, "%s cannot be %.40q (%v); using %s", o.Key, e.value, err, used)
		}
	}
}

// changed returns the text with some changes, and with what kept it from being TOML
// made into comments.
func (file *settingsFile) changed(changes map[string]string) string {
	text, spoilt := file.text, slices.Clone(file.broken)
	for _, e := range file.repeated {
		spoilt = append(spoilt, e.start)
	}
	slices.Sort(spoilt)
	for _, offset := range slices.Backward(spoilt) {
		text = text[:offset] + "# " + text[offset:]
	}
	if _, has := file.counts["version"]; !has {
		text = fmt.Sprintf("version = %d\n%s", version, text)
	}
	for _, o := range settings.Table {
		value, changing := changes[o.Key]
		if !changing {
			continue
		}
		now := parseSettings(text)
		text = now.adding(o.Section, o.Key, literal(o, value))
		if e, has := now.counts[o.Key]; has {
			text = now.splice(e.from, e.to, literal(o, value))
		}
		file.settings.Override(o, value)
	}
	if toml.Unmarshal(lowerASCII(text), &struct{}{}) != nil { // as with one heading twice
		asComments := regexp.MustCompile(`(?m)^(.)`).ReplaceAllString(file.text, "# $1")
		return template(file.settings) + "\n# What the file held before:\n" + asComments
	}
	return text
}
