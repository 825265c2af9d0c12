// Clang would drop the size without a word, and the kernel would run in clusters of one block.
// RUN: not %cuda -fsyntax-only %s 2>&1 | FileCheck %s
// CHECK: error: Clang cannot compile __cluster_dims__
__global__ void __cluster_dims__(2, 1, 1) k() {}
