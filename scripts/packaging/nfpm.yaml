# scripts/dist sets the variables and makes the files under build/dist.
name: fillrect
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The fillrect project
description: |
  Pong, Snake and drawing lessons in an OpenGL window
  A circuit of Pong and Snake stages and four browser originals, for one or two
  players, with replays and an x-ray view that takes any frame apart.
depends:
  - libc6 (>= ${GLIBC})
  - libpulse0 | libasound2t64 | libasound2
  - libgl1
  - libx11-6
  # GLFW loads these as it starts.
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxxf86vm1
# Only fillrect-wayland needs these, and every Wayland desktop has them.
recommends: [libwayland-client0, libwayland-cursor0, libwayland-egl1, libxkbcommon0, libegl1]
contents:
  - {src: build/dist/fillrect, dst: /usr/bin/fillrect, file_info: {mode: 0755}}
  - {src: build/dist/fillrect-wayland, dst: /usr/bin/fillrect-wayland, file_info: {mode: 0755}}
  - {src: build/dist/fillrect.6.gz, dst: /usr/share/man/man6/fillrect.6.gz}
  - {src: build/dist/completion.bash, dst: /usr/share/bash-completion/completions/fillrect}
  - {src: build/dist/completion.zsh, dst: /usr/share/zsh/vendor-completions/_fillrect}
  - {src: build/dist/completion.fish, dst: /usr/share/fish/vendor_completions.d/fillrect.fish}
  - {src: build/dist/NOTICES.txt, dst: /usr/share/doc/fillrect/copyright}
  - {src: docs/manual.md, dst: /usr/share/doc/fillrect/manual.md}
  - {src: scripts/packaging/fillrect.desktop, dst: /usr/share/applications/fillrect.desktop}
  - {src: scripts/packaging/io.github.fillrect.fillrect.metainfo.xml, dst: /usr/share/metainfo/}
  - {src: internal/app/icon/64.png, dst: /usr/share/icons/hicolor/64x64/apps/fillrect.png}
  - {src: internal/app/icon/256.png, dst: /usr/share/icons/hicolor/256x256/apps/fillrect.png}
