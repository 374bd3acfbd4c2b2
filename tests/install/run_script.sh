#!/usr/bin/env bash
# Tries ./run, whose path is the argument, against stand-ins for apt and CMake.
set -euo pipefail
run=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir bin

stand_in() {
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}
stand_in sudo 'exec "$@"'
stand_in dpkg-query '[[ " $ABSENT " == *" ${!#} "* ]] || echo installed'
stand_in apt-cache '[[ -f no-lists || " $OFFERED " != *" $2 "* ]] || echo "  Candidate: 1.0"'
stand_in apt-get '[[ $1 != update ]] || exec rm -f no-lists
echo "${*:4}" >>installs
exit "$APT_STATUS"'
# The build ends well only if its first line is shown while it is still running.
stand_in cmake '[[ $1 == --build ]] || exec mkdir -p "$4"
printf "%s\n" "[0/2] Re-checking globbed directories..." "[1/2] Building"
for _ in {1..600}; do
    grep -q Building said && exit "$BUILD_STATUS"
    sleep 0.05
done
exit 1'

export PATH=$scratch/bin:$PATH GUESSWORK_BUILD_DIR=$scratch/build
export ABSENT="" OFFERED="" APT_STATUS=0 BUILD_STATUS=0

# expect STATUS INSTALLS WORDS: how the script ends, what it asks of apt, and a part of what it says.
expect() {
    local status=0
    : >installs
    "$run" build 2>said || status=$?
    if [[ $status != "$1" || $(paste -sd ';' installs) != "$2" || $(<said) != *"$3"* ]] ||
        grep -q globbed said; then
        echo "Line ${BASH_LINENO[0]}: it ended with $status, installed '$(<installs)', and said:"
        cat said
        exit 1
    fi
}

expect 0 "" "[1/2] Building"
BUILD_STATUS=3 expect 3 "" "[1/2] Building"
ABSENT=g++ APT_STATUS=100 expect 1 "g++" "apt failed"

ABSENT="qt6-wayland qt6-svg-plugins bubblewrap"
rm -r build
OFFERED="qt6-wayland bubblewrap" expect 0 "qt6-wayland bubblewrap" "confines"

# A new system learns what is on offer only once apt has its lists.
OFFERED=$ABSENT
rm -r build
touch no-lists
ABSENT="g++ $ABSENT" expect 0 "g++;$OFFERED" "the C++ compiler"

rm -r build
APT_STATUS=100 expect 0 "$OFFERED" "going on without them"
GUESSWORK_EXTRAS=no expect 0 "" "[1/2] Building"
expect 0 "$OFFERED" "apt will install them"
expect 0 "" "[1/2] Building"
