package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/fillrect/fillrect/internal/tools/files"
)

// AddPads teaches the window the gamepads in a gamecontrollerdb.txt, if path
// names one, and then those in the variable that SDL reads.
func (d *Desktop) AddPads(path string) {
	if text, err := files.ReadText(path, 8); err == nil {
		d.mapPads(path, text)
	} else if path != "" && !errors.Is(err, fs.ErrNotExist) {
		d.Scenes.Notify(fmt.Sprintf("cannot read %s: %v", path, err))
	}
	const variable = "SDL_GAMECONTROLLERCONFIG"
	d.mapPads(variable, os.Getenv(variable))
}

func (d *Desktop) mapPads(source, lines string) {
	const most = 3
	bad := d.Window.MapPads(lines)
	for _, err := range bad[:min(len(bad), most)] {
		d.Scenes.Notify(fmt.Sprintf("%s, %v; ignoring it", source, err))
	}
	if len(bad) > most {
		d.Scenes.Notify(fmt.Sprintf("%s has %d more lines that are not mappings", source, len(bad)-most))
	}
}
