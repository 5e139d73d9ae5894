# Each target first installs the system packages that it lacks; see scripts/need.

.PHONY: run test screens lint proof compare timing pictures dist check-dist

# Play. Pass arguments as in: make run ARGS="pong --rules classic"
run:
	@scripts/run $(ARGS)

# The last command checks that fused multiply-add changes no trace, pin or replay, and
# that a kit game's tests need no C compiler.
test:
	@scripts/need build test
	scripts/headless go test -count=1 -timeout 30m ./...
	go test -C compare .
	GOAMD64=v3 CGO_ENABLED=0 go test -run 'Reference|Pinned|Stored|HugeClaim|Basket' ./games/gauntlet ./games/pong ./games/snake \
		./games/components ./games/internal/golden ./internal/tools/replay ./internal/tools/soundfile ./examples/26-catch

SCREENS = ./games/internal/golden ./internal/app ./internal/app/bench ./internal/app/shell ./internal/tools/xray

# Rewrites the stored pictures and texts that have changed. Look at each before you commit it.
screens:
	@scripts/need build test
	scripts/headless go test -count=1 -run 'Screens|Stored' $(SCREENS) ./gfx ./games/loop/internal/pacing -update
	@git status --short '*testdata*'

# These have code for macOS or Windows, and need no C compiler.
PORTABLE = ./input/window/internal/system ./internal/tools/console ./internal/tools/files ./kit/...

lint:
	@scripts/need build
	@files=$$(gofmt -l .) && test -z "$$files" || { echo "Run gofmt on: $$files"; exit 1; }
	go vet ./...
	for system in darwin windows; do GOOS=$$system CGO_ENABLED=0 go vet $(PORTABLE) || exit 1; done
	go build ./...
	scripts/tool golangci-lint run
	cd compare && go vet ./... && ../scripts/tool golangci-lint run
	scripts/tool actionlint

# Zink is OpenGL on top of Vulkan. With CI set, a test that gets no window fails, and does not skip.
ZINK = CI=true LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=zink

# The pictures on a second driver, the long versions of the proofs, the fuzzers and the race detector.
proof:
	@scripts/need build test zink compositors
	$(ZINK) scripts/headless go test -count=1 ./gfx/...
	$(ZINK) scripts/headless go test -count=1 -run 'Screens|Pixel|Texture' $(SCREENS)
	FILLRECT_PROOF=1 go test -count=1 -timeout 60m -p 1 -v -run 'Proof|Recipe' ./docs \
		./internal/dev/bot ./internal/app/store ./internal/app/shell ./internal/dev/e2e
	FILLRECT_PROOF=1 go test -count=1 -timeout 60m -p 1 -v -run Balance ./games/internal/course ./internal/dev/balance
	scripts/check-desktops
	go test -run '^$$' -fuzz FuzzDecode -fuzztime 1m -fuzzminimizetime 1x ./internal/tools/replay
	go test -run '^$$' -fuzz FuzzEvents -fuzztime 1m -fuzzminimizetime 1x ./internal/tools/replay
	scripts/headless go test -race -count=1 -timeout 60m ./...

# Times fillrect beside SDL and Ebitengine. Pass arguments as in: make compare ARGS="--rounds 21"
compare:
	@scripts/need build xvfb compare
	@scripts/compare $(ARGS)

# Our loop beside a plain one, under sway and mutter. Choose as in: make timing ARGS="sway '60 144'"
timing:
	@scripts/need build compositors
	@scripts/timing $(ARGS)

# Every picture in the README and docs/, and the icons.
pictures:
	@scripts/need build test pictures
	scripts/headless scripts/pictures

dist:
	@scripts/need build dist
	scripts/dist

# Plays each package where it is meant to run. It needs root, for debootstrap.
check-dist: dist
	@scripts/need test platforms
	scripts/check-dist
