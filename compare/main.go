// Compare times fillrect beside other renderers. Run it with make compare.
//
// It runs the programs that are in the same directory as itself. Each takes a scene and a number of frames, and
// prints a line of JSON, or exits with status 3 if it lacks the scene. docs/performance.md has the method.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	ours              = "fillrect"
	unsupportedStatus = 3

	allScenes = "many,swarm,million,blend,sprites,turned,apart,triangles,sheets,additive,circles,lines," +
		"roundrects,polygons,outlines,charts,text,clips,layers,stream,units,gradients"
)

// Each run times as many frames as fit in runTime, within these limits.
const (
	runTime              = 600 * time.Millisecond
	minFrames, maxFrames = 4, 400
)

func main() {
	log.SetFlags(0)
	scenes := flag.String("scenes", allScenes, "the scenes of fillrect bench to time")
	rounds := flag.Int("rounds", 7, "how many times to run each program on each scene")
	flag.Parse()
	self, err := os.Executable()
	if err != nil {
		log.Fatal(err)
	}
	directory := filepath.Dir(self)
	programs := slices.DeleteFunc([]string{ours, "sdl2", "sdl3", "love", "ebitengine"}, func(name string) bool {
		_, err := os.Stat(filepath.Join(directory, name))
		return err != nil
	})
	if *rounds < 1 || len(programs) < 2 || programs[0] != ours {
		log.Fatalf("compare needs at least one round, and %s and a peer in %s", ours, directory)
	}
	fmt.Printf("%-10s", "ms/frame")
	for _, name := range programs {
		fmt.Printf(" %10s", name)
	}
	fmt.Println("   fastest peer / fillrect")
	for scene := range strings.SplitSeq(*scenes, ",") {
		times := takeTurns(directory, programs, scene, *rounds)
		fmt.Printf("%-10s", scene)
		for _, name := range programs {
			if times[name] == nil {
				fmt.Printf(" %10s", "-")
			} else {
				fmt.Printf(" %10.2f", median(times[name]))
			}
		}
		if len(times) > 1 {
			all := ratios(times)
			fmt.Printf("   %.2f (%.2f to %.2f)", median(all), slices.Min(all), slices.Max(all))
		}
		fmt.Println()
	}
}

// takeTurns returns each program's time in each round. The programs take turns, so that
// a busy moment on the machine falls on all of them.
func takeTurns(directory string, programs []string, scene string, rounds int) map[string][]float64 {
	times, frames := map[string][]float64{}, map[string]int{}
	for _, name := range programs {
		if trial := measure(directory, name, scene, minFrames); trial > 0 {
			frames[name] = int(min(max(float64(runTime.Milliseconds())/trial, minFrames), maxFrames))
		}
	}
	programs = slices.Sorted(maps.Keys(frames))
	for round := range rounds {
		for n := range programs {
			name := programs[(n+round)%len(programs)]
			times[name] = append(times[name], measure(directory, name, scene, frames[name]))
		}
	}
	return times
}

// measure runs one program, and returns its milliseconds for a frame, or 0 if it lacks the scene.
func measure(directory, name, scene string, frames int) float64 {
	args := []string{scene, strconv.Itoa(frames)}
	if name == ours {
		args = []string{"bench", "--scene", args[0], "--frames", args[1]}
	}
	program := exec.Command(filepath.Join(directory, name), args...)
	var stderr strings.Builder
	program.Stderr = &stderr
	out, err := program.Output()
	if program.ProcessState.ExitCode() == unsupportedStatus {
		return 0
	}
	var result struct {
		Time float64 `json:"ms_per_frame"`
	}
	if err == nil {
		err = json.Unmarshal(out, &result)
	}
	if err != nil {
		log.Fatalf("%s failed on the scene %q: %v\n%s", name, scene, err, &stderr)
	}
	return result.Time
}

// ratios returns the fastest peer's time over ours, in each round. The fastest peer is
// the one with the lowest median.
func ratios(times map[string][]float64) (all []float64) {
	peers := slices.DeleteFunc(slices.Collect(maps.Keys(times)), func(name string) bool { return name == ours })
	fastest := slices.MinFunc(peers, func(a, b string) int { return cmp.Compare(median(times[a]), median(times[b])) })
	for round, own := range times[ours] {
		all = append(all, times[fastest][round]/own)
	}
	return all
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
