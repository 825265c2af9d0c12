// Arguments that the sweep of single calls does not reach.

KERNEL wholePowers(float *out) {
  const float base = THREAD % 64, exponent = THREAD / 64;
  STORE(powf(base, exponent), (int)powf(base, 4), (int)pow(base, exponent),
        powf(-base, exponent), powf(base, -exponent), tgammaf(base),
        tgammaf(base / 8 - exponent));
}

KERNEL lengths(float *out, const float *x, const float *y) {
  const float odd[] = {0, 1, 1e-42f, __int_as_float(0x7f800000),
                       __int_as_float(0x7fc00000)};
  const float sides[] = {odd[THREAD % 5], odd[THREAD / 5 % 5],
                         odd[THREAD / 25 % 5], odd[THREAD / 125 % 5]};
  STORE(hypotf(sides[0], sides[1]), norm3df(sides[0], sides[1], sides[2]),
        norm4df(sides[0], sides[1], sides[2], sides[3]), normf(4, sides),
        normf(1 + THREAD % 40, x + THREAD % 960),
        normf(1 + THREAD % 9, y + 600 + THREAD % 400));
}

#define ORDER int(THREAD % 128)
#define POINT (THREAD / 128 * 5.3f + 0.7f)
KERNEL exactOrders(double *out) {
  STORE(ynf(ORDER, POINT), jn(ORDER, double(POINT)));
}
KERNEL ordersOfJnf(float *out) { STORE(jnf(ORDER, POINT)); }
KERNEL ordersOfYn(double *out) { STORE(yn(ORDER, double(POINT))); }

// They compare bits, so a NaN matches itself and the two zeros differ.
KERNEL matches(unsigned *out, const float *x, const double *y) {
  int same;
  STORE(__match_any_sync(~0u, x[THREAD]), __match_any_sync(~0u, y[THREAD]),
        __match_all_sync(~0u, x[THREAD / 32], &same),
        __match_all_sync(~0u, y[THREAD / 32], &same));
}

// A kernel's own operators, which the options for precision change.
KERNEL operators(float *out, const float *x, const float *y) {
  const float a = x[THREAD], b = y[THREAD];
  STORE(a / b, 1 / a, a / 3, a * b, a + b, -a, a < b, (float)(double)a,
        1 / sqrtf(a), a * 3 + b, copysignf(a, 1), copysignf(1e-40f, b));
}
