#!/usr/bin/env bash
# Installs what is missing for `build`, `unit` (to compile the tests), `test`, `bench` or `lint` on Debian 12.
# What must not go into the system lands in $DEVHDR_TOOLS.
set -euo pipefail
goal=$1
tools=${DEVHDR_TOOLS:-$HOME/.cache/devhdr}
mkdir -p "$tools"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

refresh_lists() {
  [ -z "${refreshed:-}" ] || return 0
  as_root apt-get update -qq
  refreshed=1
  # An installed Debian has that suite, but debootstrap leaves it out.
  if ! apt-cache show llvm-22-dev >/dev/null 2>&1; then
    echo "error: apt does not know LLVM 22; add Debian's bookworm-security to its sources" >&2
    exit 1
  fi
}

debian() {
  local missing=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  refresh_lists
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# Unpacks a package, or its files that match the patterns, without its dependencies.
unpack() {
  local package=$1 folder=$tools/$1
  shift
  [ ! -d "$folder" ] || return 0
  refresh_lists
  mkdir -p "$folder.part"
  (cd "$folder.part" && apt-get download -qq "$package" &&
    dpkg-deb --fsys-tarfile ./*.deb | tar -x --wildcards "$@" && rm ./*.deb)
  mv "$folder.part" "$folder"
}

# Tests leave out what they cannot run, except in CI.
do_without() {
  [ "$goal" = test ] && [ -z "${CI:-}" ] && return 0
  echo "error: $1" >&2
  exit 1
}

# Unpacks a package of Debian's newest suites with all that it depends on, libc included. Those
# keep moving, so the version is a pattern, which the packages that share it follow.
# apt gets lists and a status of its own, so the system never learns of those suites.
unpack_newest() {
  local folder=$tools/$1 package=$2 version=$3
  [ ! -d "$folder" ] || return 0
  refresh_lists
  local state=$folder.part/apt mirror
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  rm -rf "$folder.part"
  mkdir -p "$state"/{lists,archives}/partial
  touch "$state/status"
  printf "deb $mirror %s main\n" sid experimental >"$state/sources.list"
  printf 'Package: /./\nPin: version %s\nPin-Priority: 990\n' "$version" >"$state/preferences"
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::Etc::Preferences="$state/preferences" -o Dir::State::Lists="$state/lists"
    -o Dir::State::status="$state/status" -o Dir::Cache="$state" -o Acquire::Languages=none
    -o APT::Sandbox::User="$(id -un)")
  if "${apt[@]}" update &&
    "${apt[@]}" install -y --download-only --no-install-recommends "$package=$version"; then
    find "$state/archives" -name '*.deb' -print0 | xargs -0 -I{} dpkg-deb -x {} "$folder.part"
    rm -r "$state"
    mv "$folder.part" "$folder"
  else
    do_without "Debian's sid and experimental do not give $package $version"
  fi
}

conda_forge() {
  local folder=$tools/$1
  shift
  [ ! -e "$folder/.complete" ] || return 0
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$folder" --override-channels -c conda-forge "$@"
    touch "$folder/.complete"
  else
    do_without "install micromamba first; it fetches $* from conda-forge"
  fi
}

for_build() {
  debian g++ cmake ninja-build llvm-22-dev libzstd-dev zlib1g-dev libfmt-dev \
    libexpat1-dev opencl-c-headers clang-22 lld-22 spirv-tools
  unpack libclc-22
}

for_unit() {
  for_build
  debian catch2 llvm-22-tools
}

for_bench() {
  for_build
  debian python3 valgrind hyperfine time clang-tools-22 clangd-19 clangd-22
  unpack libamdhip64-dev
  unpack piglit '*.cl' '*.inc'
  conda_forge cuda cuda-version=13.0 cuda-nvvm-tools cuda-nvcc-tools \
    cuda-cudart-dev_linux-64 cuda-crt-dev_linux-64 libcurand-dev
  conda_forge rocm --no-deps rocm-device-libs=6.4.3
  conda_forge hiprtc hip-runtime-amd=6.3.3
  unpack_newest hiprtc-7 libamdhip64-dev '7.2.*'
  conda_forge nvrtc cuda-version=13.0 cuda-nvrtc
  conda_forge cupy --no-deps cupy-core=14.0
  conda_forge pocl pocl-cpu=7.1
  # Clang looks for the toolkit's usual layout.
  [ ! -d "$tools/cuda" ] || cp -Rn "$tools"/cuda/targets/*/include "$tools/cuda/"
  [ "$goal" = bench ] || return 0
  # The programs that are timed under `devhdr run`.
  debian pocl-opencl-icd
  unpack darktable '*/kernels/*'
  unpack libclblast1
  conda_forge pyopencl python=3.12 pyopencl=2026.1 mako 'libblas=*=*netlib'
}

for_test() {
  for_unit
  for_bench
  debian make git file dpkg-dev clang-14 clang-15 clang-16 clang-19 clang-format-22 \
    pocl-opencl-icd oclgrind ocl-icd-opencl-dev clinfo pkgconf musl-tools \
    meson g++-mingw-w64-x86-64-posix libclang-rt-22-dev libclang-cpp22-dev libclang-22-dev
  unpack_newest khronos-loader khronos-opencl-icd-libopencl1 '0~*'
  unpack rocm-device-libs
  unpack libomp-22-dev '*/omp.h'
  # Debian's validator refuses how LLVM's SPIR-V back end indexes a structure.
  conda_forge spirv-tools spirv-tools
  for version in 17 18 20 21 23; do
    conda_forge "clang-$version" "clang-$version"
  done
}

for_lint() {
  for_unit
  debian clang-format-22 clang-tidy-22 mypy
  conda_forge lint ruff=0.16.9
}

"for_$goal"
