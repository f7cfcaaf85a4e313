# shellcheck shell=bash
# What the other scripts share. They source it; it is not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # The scripts that source this use it.
build_packages=(g++ cmake ninja-build ccache pkgconf catch2 libasio-dev libcli11-dev libfmt-dev
    libhttp-parser-dev libsodium-dev libspdlog-dev libsqlite3-dev libsqlitecpp-dev libssl-dev
    libutf8proc-dev libwslay-dev nlohmann-json3-dev zlib1g-dev)
# The real clients that the tests play through.
# shellcheck disable=SC2034
test_packages=(chromium fonts-dejavu-core inetutils-telnet openssl tintin++)
# shellcheck disable=SC2034
lint_packages=(clang-format-19 clang-tidy-19 shellcheck)

# Installs whichever of the named Debian packages are missing.
need_packages() {
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    echo "Installing these Debian packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Installs the tools that check and test the browser page, unless they are as the lock file has them.
need_node_tools() {
    command -v npm >/dev/null || need_packages nodejs npm
    if ! cmp -s "$root/package-lock.json" "$root/node_modules/installed-lock.json"; then
        npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error
        cp "$root/package-lock.json" "$root/node_modules/installed-lock.json"
    fi
} >&2 </dev/null

# configure NAME [CMAKE OPTIONS] sets up build/NAME.
configure() {
    cmake -S "$root" -B "$root/build/$1" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
}

# Quick to build, for scripts/run.
configure_release() {
    configure release -DCMAKE_BUILD_TYPE=Release -DNINEFOLD_TESTS=OFF
}

# Quick to run, for the package and the benchmarks.
configure_optimised() {
    configure optimised -DCMAKE_BUILD_TYPE=Release -DNINEFOLD_TESTS=OFF -DNINEFOLD_OPTIMISE=ON
}

# build NAME [TARGETS] builds build/NAME. It reports on stderr, which leaves stdout to the program.
build() {
    cmake --build "$root/build/$1" --parallel "$(nproc)" ${2+--target "${@:2}"} >&2
}
