#!/usr/bin/env bash
# Builds a small library as libclc builds its own, once for each of its targets.
set -euo pipefail
here=$(dirname "$0")
clang=${CLANG:-clang-22}

build() {
  local target=$1
  shift
  devhdr generate -o "$target" --profile "libclc_$target"
  "$clang" --config="$target/clang.cfg" -nogpulib -c -emit-llvm "$here/library.cl" -o "$target/library.bc" "$@"
}
optimise() { "${OPT:-opt-22}" -O3 "$1/library.bc" -o "$1/library.bc"; }

for target in clspv clspv64 nvptx nvptx64 amdgcn amdgcn_amdhsa; do
  build $target
  optimise $target
done

build generic --target=riscv64 -DCLC_RISCV64
optimise generic

for width in 32 64; do
  target=spirv${width/32/}
  build "$target"
  "$clang" --config="$target/clang.cfg" --target=spirv${width}v1.1 -c "$here/library.cl" -o "$target/library.spv"
  spirv-val --target-env spv1.1 "$target/library.spv"
done
