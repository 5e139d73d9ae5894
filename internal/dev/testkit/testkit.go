// Package testkit holds what the tests of several packages share.
package testkit

import (
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Root returns the top folder of the checkout.
func Root() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "..")
}

// Lacking ends a test that cannot run on this machine: as a skip, or as a
// failure when CI is set, so that a broken set-up cannot pass unnoticed.
func Lacking(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s (make test sets this up)", what)
	}
	t.Skipf("%s (make test sets this up)", what)
}

// Alone runs the test again in a process of its own, with these extra environment
// variables. It returns true in that process, and false in the one that waited for it.
func Alone(t *testing.T, variables ...string) bool {
	t.Helper()
	if os.Getenv("FILLRECT_ALONE") != "" {
		return true
	}
	again := exec.Command(os.Args[0], "-test.run", t.Name())
	again.Env = append(append(os.Environ(), "FILLRECT_ALONE=1"), variables...)
	if out, err := again.CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	return false
}

// ReadPNG reads a picture.
func ReadPNG(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return picture
}

// Keep saves a picture under build/failures, where it outlives the test.
func Keep(t *testing.T, name string, picture image.Image) {
	t.Helper()
	path := filepath.Join(Root(), "build", "failures", t.Name(), name+".png")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, picture); err != nil {
		t.Fatal(err)
	}
	t.Log("saved", path)
}

// Proof returns the size of a long-running test: quick, or full when
// FILLRECT_PROOF is set, as make proof does.
func Proof[T ~int | ~int64](quick, full T) T {
	if os.Getenv("FILLRECT_PROOF") != "" {
		return full
	}
	return quick
}
