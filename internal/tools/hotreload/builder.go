package hotreload

import (
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	pollInterval = 40 * time.Millisecond
	pollBackoff  = 10 // the pause between polls is at least so many times what one takes
	// A game or an editor may keep creating files. So anything but a save starts a build only this often.
	retryInterval = time.Second
	keptVersions  = 4 // they are large, and an afternoon has hundreds
)

// A version is a program that has compiled, or the compiler's errors.
type version struct {
	path, err string
	checksum  uint32
	isSaved   bool // a save led to it, and not only a new name
	isInitial bool // it is of the source that the supervisor itself was built from
	sources   sources
}

// A builder polls the sources, and leaves it to go to say whether a change matters.
type builder struct {
	goCommand
	directory string // of the versions
	paths     []string
	sources   sources
	stamp     stamp // as it was when the latest build began
	startTime time.Time
	results   chan build // nil while there is no build
	cancel    func()
}

// run sends each build's version until ctx ends. The first build is of the source as it is
// already, to compare later ones with.
func (b *builder) run(ctx context.Context, versions chan<- version) {
	b.stamp = b.sources.computeStamp()
	b.startBuild(ctx)
	defer func() { b.cancel() }()
	next := version{isInitial: true}
	for pause := pollInterval; ; {
		select {
		case <-ctx.Done():
			return
		case result := <-b.results:
			b.results = nil
			select {
			case versions <- b.finishBuild(result, next):
			case <-ctx.Done():
			}
			next = version{}
		case <-time.After(pause):
			pollTime := time.Now()
			now := b.sources.computeStamp()
			pause = max(pollInterval, pollBackoff*time.Since(pollTime))
			isSaved, isIdle := now.files != b.stamp.files, b.results == nil && time.Since(b.startTime) > retryInterval
			if isSaved || isIdle && (now != b.stamp || b.sources.isIncomplete) {
				b.cancel()
				b.stamp, next = now, version{isSaved: isSaved || next.isSaved}
				b.startBuild(ctx)
			}
		}
	}
}

func (b *builder) startBuild(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	results, done := make(chan build, 1), make(chan struct{})
	b.results, b.startTime, b.cancel = results, time.Now(), func() {
		cancel()
		<-done
	}
	go func() {
		defer close(done)
		results <- b.build(ctx)
	}()
}

// finishBuild fills in a version, and gives its program a file of its own.
func (b *builder) finishBuild(result build, v version) version {
	if b.sources.isIncomplete = true; len(result.sources.ownFiles) > 0 {
		// If the list has changed, the stamp has too. One more build then makes sure that no save was missed.
		v.isInitial = v.isInitial && result.sources.computeStamp().files == b.stamp.files
		b.sources = result.sources
	}
	v.err, v.checksum, v.sources = result.err, crc32.ChecksumIEEE(result.program), b.sources
	v.path = filepath.Join(b.directory, fmt.Sprintf("game-%08x.exe", v.checksum)) // Windows needs that extension
	if _, missing := os.Stat(v.path); missing != nil && v.err == "" {
		if err := os.WriteFile(v.path, result.program, 0o700); err != nil {
			_ = os.Remove(v.path)
			v.err = err.Error()
		}
	}
	if v.err == "" {
		b.paths = append(slices.DeleteFunc(b.paths, func(path string) bool { return path == v.path }), v.path)
	}
	if len(b.paths) > keptVersions {
		_ = os.Remove(b.paths[0]) // one that is running goes on, or on Windows stays until the end
		b.paths = b.paths[1:]
	}
	return v
}
