// What Clang calls for _Complex numbers exists on each target, and agrees with the host's library.
// CLANG: 22
// RUN: %cudacfg -DKERNEL -S %s -o %t && %cuda_path/bin/ptxas -arch=sm_90 %t -o /dev/null
// RUN: %hipcfg -DKERNEL -S -emit-llvm %s -o - | not grep '^declare.*c3('
// RUN: devhdr slice %s -o sliced
// RUN: %clang --config=sliced/hip.cfg --offload-arch=gfx90a -nogpulib -DKERNEL -S -emit-llvm %s -o - \
// RUN:   | not grep '^declare.*c3('
// RUN: %clang -std=c++17 -ffp-contract=off -D__devhdr_device= -include %root/defs/hip/std/complex.h %s -lm -o %t && %t
#ifdef KERNEL
extern "C" __global__ void k(_Complex double *wide, _Complex float *narrow) {
  wide[0] = wide[1] * wide[2] / wide[3];
  narrow[0] = narrow[1] * narrow[2] / narrow[3];
}
#else
extern "C" int printf(const char *, ...);

// C leaves open which part of an infinity is a NaN. Otherwise they agree to a few places.
static bool agree(__devhdr_complex<double> ours, _Complex double exact) {
  const __devhdr_complex<double> theirs{__real__ exact, __imag__ exact};
  if (ours.__isInfinite() || theirs.__isInfinite())
    return ours.__isInfinite() == theirs.__isInfinite();
  if (__builtin_isnan(theirs.__re + theirs.__im))
    return __builtin_isnan(ours.__re + ours.__im);
  return __builtin_hypot(ours.__re - theirs.__re, ours.__im - theirs.__im) <=
         1e-15 * __builtin_hypot(theirs.__re, theirs.__im);
}

int main() {
  const double parts[] = {0, -0., 1, -2.5, 1e200, -1e-100, __builtin_inf(), -__builtin_inf(), __builtin_nan("")};
  int wrong = 0;
  for (const double a : parts)
    for (const double b : parts)
      for (const double c : parts)
        for (const double d : parts) {
          const __devhdr_complex<double> x{a, b}, y{c, d};
          const _Complex double p = {a, b}, q = {c, d};
          if (!agree(x.__product(y), p * q))
            wrong += printf("(%g, %g) * (%g, %g)\n", a, b, c, d);
          if (!agree(x.__quotient(y), p / q))
            wrong += printf("(%g, %g) / (%g, %g)\n", a, b, c, d);
        }
  return wrong != 0;
}
#endif
