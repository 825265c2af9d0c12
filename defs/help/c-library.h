#if __has_include(<math.h>)
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#endif
