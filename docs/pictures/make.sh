#!/usr/bin/env bash
# Makes the docs' pictures: by playing budge in a real xterm, and with `budge export`.
# It needs Xvfb, xterm, tmux, ImageMagick and the DejaVu fonts.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=docs/pictures
work=$(mktemp -d)
game() { tmux -S "$work/tmux" "$@"; }
trap 'game kill-server 2>/dev/null || true; kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT

go build -o "$work/budge" .
# The screen is a file, so a frame is taken by copying it.
Xvfb -displayfd 3 -screen 0 900x600x24 -fbdir "$work" -nocursor 3>"$work/display" 2>/dev/null &
until [ -s "$work/display" ]; do sleep 0.1; done
export DISPLAY=:$(cat "$work/display") LANG=C.UTF-8 LC_ALL=C.UTF-8 HOME=$work
unset TMUX NO_COLOR XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
"$work/budge" cache build >/dev/null
printf '%s\n' 'set -g status off' 'set -g default-terminal tmux-256color' \
  'set -as terminal-overrides ",xterm*:Tc"' >"$work/tmux.conf"

open() {
  game kill-server 2>/dev/null || true
  sleep 0.5
  xterm -fa 'DejaVu Sans Mono' -fs 12 -geometry 80x24+0+0 -b 8 -bw 0 -bg '#14161c' \
    -e tmux -u -S "$work/tmux" -f "$work/tmux.conf" new "COLORTERM=truecolor $work/budge $*" 2>/dev/null &
  until game capture-pane -p 2>/dev/null | grep -q quit; do sleep 0.1; done
}

press() {
  for key in "$@"; do
    game send-keys "$key"
    sleep 0.25
  done
}

still() {
  sleep 0.5
  convert "xwd:$work/Xvfb_screen0" -trim +repage -strip +dither -colors 255 "PNG8:$out/$1.png"
}

reel=()
# hold takes one frame, to be shown for some hundredths of a second.
hold() {
  local frame=$work/frame${#reel[@]}.xwd
  cp "$work/Xvfb_screen0" "$frame"
  reel+=(-delay "$1" "$frame")
}

film() {
  for _ in $(seq "$1"); do
    hold 5
    sleep 0.035
  done
}

open sizes-12 && press h h h && still lot
open knights-19 && press n n h h && still knights
open garden-22 && press : 'r f b' Enter && still garden
open garden-lesson-method-2 && press h h h && still method
open famous-1 && press : 'd+1 a+1 b+1 d-1 f-3 c-1 e-1 g-1 b+2 g-1 d+2 x+3' Enter v && still review
press c && sleep 5 && still compare

open famous-1 && sleep 9 && press : 'f-3 a+3 b+1 c-1 e-1 g-2 b+2 d+2 x+3' Enter && sleep 2 && still win

# The film starts on the hint, so that its first frame shows one too.
open lot-12 && press h h
hold 500
press h
hold 600
game send-keys h
film 12
game send-keys p
film 190
convert "${reel[@]}" -trim +repage -layers RemoveDups -layers Optimize "$out/play.gif"

# These need only budge itself.
draw() { "$work/budge" export --force --output "$out/$1" "${@:2}"; }
echo a+2 x+4 | draw rule-lot.svg lot:.........a..xx.a........bbb......... --moves -
echo d1-b2 c3-d1 | draw rule-knights.svg knights:1111101111000110.00100000 --moves -
echo d c | draw rule-garden.svg garden:cbdaefghijklmnopqrs --moves -
draw rule-exit.svg lot:.aaaa.b./c.#...b./c.dd..be/c..x...e/ff.x.ggg:up
draw line.gif famous-1
du -ch "$out"/*
