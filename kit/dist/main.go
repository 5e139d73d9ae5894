// Dist makes a Linux archive and a Windows zip of a game, each with its licence notices.
// On a Mac the archive is for macOS. Run it in the game's folder:
//
//	go run github.com/fillrect/fillrect/kit/dist
package main

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A system is one that a game can be built for.
type system struct {
	name, arch string
	compiler   string // a cross compiler, unless this is the system that we are on
	install    string // says how to get that
	ending     string
	linker     string
}

var systems = []system{
	{name: "linux", arch: runtime.GOARCH, install: "build it on Linux, after sudo apt install gcc", linker: "-s -w"},
	{name: "darwin", arch: runtime.GOARCH, install: "build it on macOS, after xcode-select --install", linker: "-s -w"},
	{
		name: "windows", arch: "amd64", compiler: "x86_64-w64-mingw32-gcc", ending: ".exe",
		install: "install MinGW-w64, as by sudo apt install gcc-mingw-w64-x86-64 or brew install mingw-w64",
		linker:  "-s -w -H windowsgui", // so that no console opens beside the game
	},
}

type job struct {
	name, version, out, only string
	with                     []string
}

func main() {
	var j job
	here, _ := os.Getwd()
	flag.StringVar(&j.name, "name", filepath.Base(here), "the program's `name`")
	flag.StringVar(&j.version, "version", "", "a `version` for the archives' names")
	flag.StringVar(&j.out, "out", "dist", "the `folder` for the archives")
	flag.StringVar(&j.only, "only", "", "build for one `system`: linux, darwin or windows")
	flag.Func("with", "add a `file` or a directory, at its relative path; may be repeated", func(path string) error {
		_, err := os.Stat(path)
		j.with = append(j.with, path)
		return err
	})
	flag.Parse()
	if err := j.run(); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

// wanted returns the systems to build for, on a host. Only Windows has a cross compiler.
func (j *job) wanted(host string) []system {
	names := []string{host, "windows"}
	if j.only != "" {
		names = []string{j.only}
	}
	return slices.DeleteFunc(slices.Clone(systems), func(s system) bool { return !slices.Contains(names, s.name) })
}

func (j *job) run() error {
	wanted := j.wanted(runtime.GOOS)
	if len(wanted) == 0 || flag.NArg() > 0 {
		return errors.New("it takes only flags, and --only takes linux, darwin or windows; see --help")
	}
	if err := cmp.Or(validateName("name", j.name), validateName("version", cmp.Or(j.version, "1"))); err != nil {
		return err
	}
	extraFiles, err := j.listExtraFiles()
	if err != nil {
		return err
	}
	if name, err := systems[0].goOutput("list", "-f", "{{.Name}}", "."); err != nil || name != "main" {
		return errors.Join(errors.New("run this in the folder that has the game's func main"), err)
	}
	for n := range wanted { // a build takes minutes, so trouble is better told first
		if err := wanted[n].findCompiler(); err != nil {
			return err
		}
	}
	for _, s := range wanted {
		if err := j.make(s, extraFiles); err != nil {
			return err
		}
	}
	return nil
}

// invalidName matches what cannot be a file's name on Linux, macOS and Windows alike.
var invalidName = regexp.MustCompile(`(?i)^$|[\x00-\x1f/\\:*?"<>|]|^[.-]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

func validateName(flagName, value string) error {
	const maxLength = 100
	if invalidName.MatchString(value) || len(value) > maxLength {
		return fmt.Errorf(`--%s %q cannot be part of a file name on every system: use up to %d bytes, `+
			`none of / \ : * ? " < > |, and no dot or dash first`, flagName, value, maxLength)
	}
	return nil
}

func (s *system) findCompiler() (err error) {
	if s.name == runtime.GOOS {
		s.compiler, err = system{}.goOutput("env", "CC")
	}
	program, _, _ := strings.Cut(s.compiler, " ")
	if _, missing := exec.LookPath(program); err == nil && missing != nil {
		err = fmt.Errorf("there is no C compiler for %s: %s; or leave that system out with --only", s.name, s.install)
	}
	return err
}

// minMacOS is the oldest version that Go 1.27 supports.
const minMacOS = "13.0"

// environment returns the variables that make the go command build for the system.
func (s system) environment() []string {
	variables := []string{"CGO_ENABLED=1", "GOOS=" + s.name, "GOARCH=" + s.arch}
	if s.compiler != "" {
		variables = append(variables, "CC="+s.compiler)
	}
	if s.name == "darwin" { // by default, cgo marks the build machine's own version as the oldest that can run it
		variables = append(variables, "MACOSX_DEPLOYMENT_TARGET="+minMacOS)
		for _, name := range []string{"CGO_CFLAGS", "CGO_LDFLAGS"} {
			variables = append(variables, name+"="+cmp.Or(os.Getenv(name), "-O2 -g")+" -mmacosx-version-min="+minMacOS)
		}
	}
	return variables
}

// goOutput runs the go command for the system. The C compilers' warnings are shown only if it fails.
func (s system) goOutput(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), s.environment()...)
	out, err := command.Output()
	if failure, failed := errors.AsType[*exec.ExitError](err); failed {
		err = fmt.Errorf("go %s failed:\n%s", args[0], failure.Stderr)
	}
	return strings.TrimSpace(string(out)), err
}

func (j *job) make(s system, extraFiles map[string]string) error {
	stage, err := os.MkdirTemp("", "dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	title := strings.TrimSuffix(j.name+"-"+j.version, "-") + "-" + s.name + "-" + s.arch
	folder := filepath.Join(stage, title)
	fmt.Printf("Building for %s. The first time takes some minutes.\n", s.name)
	program := filepath.Join(folder, j.name+s.ending)
	if _, err := s.goOutput("build", "-trimpath", "-ldflags", s.linker, "-o", program, "."); err != nil {
		return err
	}
	notices, err := s.notices(j.name)
	err = errors.Join(err, os.WriteFile(filepath.Join(folder, noticesName), notices, 0o644),
		os.MkdirAll(j.out, 0o777))
	for target, source := range extraFiles {
		err = errors.Join(err, copyFile(source, filepath.Join(folder, target)))
	}
	if err != nil {
		return err
	}
	path, pack := filepath.Join(j.out, title+".tar.gz"), packTar
	if s.name == "windows" {
		path, pack = filepath.Join(j.out, title+".zip"), packZip
	}
	var archive bytes.Buffer
	if err := pack(&archive, os.DirFS(stage)); err != nil {
		return err
	}
	fmt.Println(path)
	return os.WriteFile(path, archive.Bytes(), 0o666)
}
