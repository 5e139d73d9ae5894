// Package kit runs any game with all of fillrect's tools.
//
//	func main() {
//		kit.Main(games.Spec{Name: "Ball", Width: 480, Height: 270, New: newBall})
//	}
//
// The game then has sound, gamepads, a file for what it saves, the x-ray on F2, frame
// times on F3 and fullscreen on F11. Its command line takes --seed, --size, --frames,
// --screenshot, --record, --shaders and --watch, and "replay FILE" watches, verifies or
// exports a recording. --help lists them all, and docs/kit.md says more.
//
// Package kittest plays a game in a test, with no window.
package kit
