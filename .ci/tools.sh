# Sourced by the other scripts. Tools are built into a cache, so that they stay out of go.mod.

# tool PACKAGE VERSION prints the path of a program, and installs it if it is not there.
tool() {
  local folder=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/budge-ci/$2
  if [ ! -x "$folder/${1##*/}" ]; then
    echo "installing $1 $2" >&2
    GOBIN=$folder go install "$1@$2" >&2 || return
  fi
  echo "$folder/${1##*/}"
}
