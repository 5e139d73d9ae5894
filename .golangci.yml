version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - intrange
    - lll
    - misspell
    - nilerr
    - unconvert
    - unparam
    - wastedassign
  settings:
    lll:
      line-length: 120
      tab-width: 4
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: _test\.go
        linters: [lll]

formatters:
  enable:
    - gofmt
