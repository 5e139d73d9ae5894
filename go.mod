module github.com/fillrect/fillrect

go 1.27.0

require (
	github.com/ebitengine/purego v0.11.3
	github.com/gen2brain/malgo v0.11.26
	github.com/go-gl/gl v0.0.0-20231021071112-07e5d0ea2e71
	github.com/go-gl/glfw/v3.3/glfw v0.0.0-20260823155953-d41da22a9587
	github.com/go-gl/mathgl v1.2.0
	github.com/go-text/typesetting v0.3.3 // 0.3.5 skips some kerning: go-text/typesetting#278
	github.com/godbus/dbus/v5 v5.2.4
	github.com/gofrs/flock v0.13.2
	github.com/jezek/xgb v1.3.1
	github.com/jfreymuth/vorbis v1.0.2
	github.com/mazznoer/csscolorparser v0.2.0
	github.com/natefinch/atomic v1.0.1
	github.com/pelletier/go-toml/v2 v2.4.3
	github.com/soniakeys/quant v1.0.0
	github.com/spf13/cobra v1.10.2
	github.com/spf13/pflag v1.1.0
	github.com/tphakala/go-flac v1.4.0
	github.com/tphakala/go-mp3 v0.4.0
	github.com/tphakala/go-wav v1.1.1
	golang.org/x/image v0.49.0
	golang.org/x/sys v0.51.0
	golang.org/x/term v0.49.0
	golang.org/x/text v0.45.0
)

require (
	github.com/cpuguy83/go-md2man/v2 v2.0.7 // indirect
	github.com/inconshreveable/mousetrap v1.1.0 // indirect
	github.com/russross/blackfriday/v2 v2.1.0 // indirect
	github.com/tphakala/simd v1.16.0 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
)
