//go:build !linux

package sound

func quietLibrary() {}
