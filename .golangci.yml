version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
    rules:
      # These implement screen.Screen, screen.Dialog and attempt.Recorder, and are described there.
      - linters: [revive]
        text: 'exported method (\w+\.(Update|Page|View|Keys)|Discard\.\w+) should have comment'
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
