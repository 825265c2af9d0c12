// Pointers to half need no extension, though Clang 14's table asks for it.
// CLANG: 14 22
// RUN: %cc1 %table $(devhdr flags --cc1 --profile minimal) -Werror -fsyntax-only %s
// RUN: %cc1 %table $(devhdr flags --cc1 --profile minimal --cl-std CL1.1) -Werror -fsyntax-only %s
// RUN: %cc1 %extra -triple spir64 -cl-ext=-cl_khr_fp16 -Werror -fsyntax-only %s

void copy(global half *to, const global half *from) {
  vstore_half(vload_half(0, from), 0, to);
  vstorea_half4_rtz(vloada_half4(1, from), 1, to);
}
