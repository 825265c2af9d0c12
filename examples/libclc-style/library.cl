#include <devhdr_clc.h>

_CLC_OVERLOAD _CLC_DECL float square(float x);

#define DEFINE_SQUARE(type)                                                    \
  _CLC_OVERLOAD _CLC_DEF type square(type x) { return x * x; }

DEFINE_SQUARE(float)
DEFINE_SQUARE(float4)
#ifdef cl_khr_fp64
DEFINE_SQUARE(double)
#endif
