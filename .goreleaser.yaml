# docs/installing.md gives the command that builds a release from this file.
version: 2
project_name: mastermind

builds:
  - main: ./cmd/mastermind
    env: [CGO_ENABLED=0]
    targets: [linux_amd64, linux_arm64, linux_arm_7, darwin_amd64, darwin_arm64, windows_amd64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{ .Version }} -X main.commit={{ .FullCommit }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - files: [README.md, config.example.yaml, docs]
    format_overrides:
      - goos: windows
        formats: [zip]

nfpms:
  - formats: [deb]
    description: A code-breaking game for Discord and the keyboard
    maintainer: '{{ envOrDefault "MAINTAINER" "The Mastermind maintainers" }}'
    section: games
    dependencies: [ca-certificates, passwd]
    contents:
      - src: docs/deploy/mastermind.service
        dst: /usr/lib/systemd/system/mastermind.service
      - src: docs/deploy/debian/config.yaml
        dst: /etc/mastermind/config.yaml
        type: config|noreplace
        file_info: {mode: 0640}
      - {src: README.md, dst: /usr/share/doc/mastermind/README.md}
      - {src: config.example.yaml, dst: /usr/share/doc/mastermind/config.example.yaml}
      - {src: docs, dst: /usr/share/doc/mastermind/docs, type: tree}
    scripts:
      postinstall: docs/deploy/debian/postinst
      preremove: docs/deploy/debian/prerm

# The files stay in dist; nothing is published.
release:
  disable: true
