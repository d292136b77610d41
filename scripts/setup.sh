# shellcheck shell=bash
# What the scripts share. Nothing here reads stdin, writes to stdout or changes directory.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# Debian 12's packages.
declare -A packages=(
  [build]="g++ cmake make ninja-build pkg-config libabsl-dev libtbb-dev libgmp-dev libcli11-dev
           nlohmann-json3-dev libedit-dev libsqlite3-dev libsqlitecpp-dev libopenmpi-dev libboost-dev
           libgraphviz-dev libpugixml-dev libcsv-dev libicu-dev libcpp-httplib-dev"
  [python]="python3-dev pybind11-dev"
  [test]="libgtest-dev libgmock-dev git dpkg-dev file sqlite3 openmpi-bin nauty libxml2-utils bsdutils
          texlive-latex-base texlive-pictures python3-pip python3-pandas mypy
          python3-networkx python3-distributed python3-nbclient python3-ipykernel
          chromium chromium-driver python3-selenium"
  [lint]="clang-format clang-tidy shellcheck flake8 node-typescript eslint"
  [fuzz]="clang libclang-rt-dev"
)

say() { echo "sente: $*" >&2; }

# install_packages GROUP...: installs those that are missing, or else says what to install.
install_packages() {
  local group name installed wanted=() missing=() as_root=()
  for group in "$@"; do
    for name in ${packages[$group]}; do wanted+=("$name"); done
  done
  needed="${wanted[*]}"
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0

  installed=$(dpkg-query -W -f ' ${Package}=${db:Status-Status} ' "${wanted[@]}" 2>/dev/null || true)
  for name in "${wanted[@]}"; do
    [[ $installed == *" $name=installed "* ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0

  if ((EUID == 0)); then
    say "installing ${missing[*]}"
  elif command -v sudo >/dev/null; then
    say "using sudo to install ${missing[*]}"
    as_root=(sudo)
  else
    say "without sudo, this needs to be run as root: apt-get install ${missing[*]}"
    return 0
  fi
  # The build is tried in any case, as the libraries may have come from elsewhere.
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
  {
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
      say "could not install ${missing[*]}"
  } </dev/null >&2
}

# configure PRESET [CMAKE FLAGS...]
configure() {
  local generator="Unix Makefiles"
  if command -v ninja >/dev/null; then generator=Ninja; fi
  # A folder that is configured already keeps its generator.
  if ! CMAKE_GENERATOR=${CMAKE_GENERATOR:-$generator} \
    cmake -S "$root" --log-level=WARNING --preset "$@" </dev/null >&2; then
    say "cannot set up the build. It needs CMake 3.25, a C++20 compiler, and these Debian packages"
    say "or your system's equivalents: ${needed:-}"
    exit 1
  fi
}

# CMake refuses a build/ that was copied or moved along with its sources.
forget_moved_build() {
  local cache=$root/build/CMakeCache.txt home
  [[ -f $cache ]] || return 0
  home=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache")
  if [[ ! $home -ef $root ]]; then
    rm -rf "$cache" "$root/build/CMakeFiles" "$root/build/build.ninja" "$root/build/Makefile"
  fi
}

# build FOLDER [CMAKE FLAGS...]: says nothing if there is nothing to do.
build() {
  cmake --build "$root/$1" --parallel "$jobs" "${@:2}" </dev/null 2>&1 |
    sed -uE '/^ninja: no work|Re-checking globbed|\] Built target /d' >&2
}

# locked COMMAND...: keeps scripts that were started together from building at once.
locked() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "$@"
  ) 9>"$root/build/.lock"
}
