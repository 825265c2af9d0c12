#!/usr/bin/env bash
# Runs a kernel on Debian's PoCL and Oclgrind with our headers in place of theirs.
set -euo pipefail
here=$(dirname "$0")

devhdr generate -o headers
cc "$here/host.c" -lOpenCL -lm -o host

# This checks the headers. For daily use, Oclgrind is far faster on its own precompiled one.
oclgrind --disable-pch --build-options "-include $PWD/headers/opencl-c.h" ./host <"$here/kernel.cl"

# PoCL finds its headers relative to its library, so give it a prefix of its own. To speed up
# an installed PoCL, use `devhdr run`.
libraries=lib/$(cc -print-multiarch)
mkdir -p "pocl/$libraries" pocl/share pocl/vendors
cp -RP "/usr/$libraries"/libpocl.so* "/usr/$libraries/pocl" "pocl/$libraries/"
cp -RL /usr/share/pocl pocl/share/
cp headers/opencl-c*.h pocl/share/pocl/include/
echo "$PWD/pocl/$libraries/libpocl.so.2" >pocl/vendors/pocl.icd
OCL_ICD_VENDORS=$PWD/pocl/vendors POCL_CACHE_DIR=$PWD/pocl/cache ./host <"$here/kernel.cl"
