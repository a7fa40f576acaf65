# Sourced by ./run and ./test, which set $root.
venv="$root/.venv"

find_python() {
    local candidate
    for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Wayline needs Python 3.11 or later. Install it, or name it with PYTHON=/path/to/python." >&2
    return 1
}

# The stamp is written last, so an interrupted install is taken up again by the next run.
ensure_environment() {
    local lock="$root/deploy/$1" stamp="$venv/.installed-$1" wanted python
    wanted="$root $(cat "$lock" "$root/pyproject.toml" | cksum)"
    if [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Installing Wayline's packages into $venv. This takes a few minutes, once." >&2
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        "$python" -m venv --clear "$venv" >&2
    fi
    "$venv/bin/python" -m pip install --quiet --no-deps --requirement "$lock" >&2 </dev/null
    "$venv/bin/python" -m pip install --quiet --no-deps --editable "$root" >&2 </dev/null
    # A service's user may not write to the checkout, and would compile it at every start.
    "$venv/bin/python" -m compileall -q "$root"/{agent,db,domains,telephony} >&2
    echo "$wanted" >"$stamp"
}
