# Shared by the scripts: finds uv, and brings .venv up to date. Only standard error is written to.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
STAMPS=$VENV/.installed
PARTS=(voice speak web discord dev rasa)
UV_WANTED="uv>=0.10" # one that has --excludes
case $OSTYPE in
    msys* | cygwin*) BIN=Scripts ;;
    *) BIN=bin ;;
esac

fail() {
    echo "$*" >&2
    exit 1
}

# Being on PATH is not enough: an old uv lacks --excludes, and a pyenv shim may refuse to run in this folder.
usable_uv() {
    [[ $(cd "$ROOT" && "$1" pip install --help 2>/dev/null) == *--excludes* ]]
}

find_uv() {
    local python
    for UV in uv "$ROOT/.tools/$BIN/uv" "$ROOT/.tools/bin/uv"; do
        usable_uv "$UV" && return
    done
    echo "Fetching uv, which installs the rest, into .tools/" >&2
    # From /, since .python-version would send a pyenv shim to a Python 3.10 that may not be there.
    for python in python3 python; do
        UV=$ROOT/.tools/$BIN/uv
        (cd / && "$python" -m venv --clear "$ROOT/.tools" &>/dev/null) &&
            "$ROOT/.tools/$BIN/python" -m pip install -qq --disable-pip-version-check "$UV_WANTED" >&2 &&
            usable_uv "$UV" && return
        # Debian's Python may have pip and no venv.
        UV=$ROOT/.tools/bin/uv
        (cd / && "$python" -m pip --version &>/dev/null &&
            "$python" -m pip install -qq --upgrade --target "$ROOT/.tools" "$UV_WANTED" >&2) &&
            usable_uv "$UV" && return
    done
    fail "Could not fetch uv. Check the connection, or install it (https://docs.astral.sh/uv/) and run this again."
}

# The folder's own path is an input, because a virtual environment does not survive a move.
fingerprint() {
    { echo "$ROOT" && cat "$ROOT"/{pyproject.toml,requirements.lock,script/unused.txt}; } | cksum
}

is_current() {
    local part wanted
    wanted=$(fingerprint)
    [[ -x $VENV/$BIN/python ]] || return
    for part in "$@"; do
        [[ -f $STAMPS/$part && $(<"$STAMPS/$part") == "$wanted" ]] || return
    done
}

make_venv() {
    [[ -x $VENV/$BIN/python && -f $STAMPS/.root && $(<"$STAMPS/.root") == "$ROOT" ]] && return
    # pyenv's own folder is searched too, since its shims may not be on PATH.
    local PATH=$PATH folder
    for folder in "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.10.*/bin; do
        [[ -d $folder ]] && PATH=$PATH:$folder
    done
    "$UV" venv --quiet --clear --python 3.10 "$VENV" >&2 ||
        fail "Henchman needs Python 3.10, and uv could neither find nor fetch it. Install it, and run this again."
    mkdir -p "$STAMPS"
    echo "$ROOT" >"$STAMPS/.root"
}

# Two first starts at once take turns. A lock whose owner has died is taken over.
take_turn() {
    local lock=$ROOT/.installing owner
    until (set -o noclobber && echo $$ >"$lock") 2>/dev/null; do
        [[ -w $ROOT ]] || fail "Cannot install into $ROOT, which is read-only."
        sleep 1
        owner=$(cat "$lock" 2>/dev/null) || continue
        kill -0 "$owner" 2>/dev/null || rm -f "$lock"
    done
    trap 'rm -f "$ROOT/.installing"' EXIT
}

# uv's account of each download, without its closing list of some 200 packages.
progress() {
    local line
    while IFS= read -r line; do
        case $line in
            " "[-+~]" "* | *" Downloaded "* | *" Built "*) ;;
            Installed*) printf '  %s\n' "$line" "Compiling them, so that every start is quick" >&2 ;;
            *) echo "  $line" >&2 ;;
        esac
    done
}

# install PART...: a part is an extra of pyproject.toml, or "rasa" for what only Rasa's own tools load.
install() {
    is_current core "$@" && return
    (
        cd "$ROOT"
        take_turn
        is_current core "$@" && exit
        find_uv
        echo "Installing Henchman into .venv${*:+, with: $*}. The next start will skip this." >&2
        make_venv
        local part options=(--constraints requirements.lock --compile-bytecode)
        [[ " $* " == *" rasa "* ]] || options+=(--excludes script/unused.txt)
        for part in "$@"; do
            [[ $part == rasa ]] || options+=(--extra "$part")
        done
        "$UV" pip install --python "$VENV" "${options[@]}" --requirements pyproject.toml --editable . 2>&1 | progress ||
            fail "The install stopped. Run this again to carry on from there."
        "$VENV/$BIN/python" -m compileall -qq assistant actions >&2 || true # an error is better met where it is run
        for part in core "$@"; do
            fingerprint >"$STAMPS/$part"
        done
    )
}
