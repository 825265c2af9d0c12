#!/usr/bin/env bash
# Compiles a kernel in hipRTC with our header, in the current folder. HIPRTC is
# the path of libhiprtc.so.
set -euo pipefail
here=$(dirname "$0")

devhdr generate -o headers
cc "$here/jit.c" "$HIPRTC" -Wl,-rpath,"$(dirname "$HIPRTC")" -o jit
./jit --offload-arch=gfx90a -I"$PWD/headers" -I"$PWD/headers/sdk" <"$here/kernel.hip" >kernel.co
