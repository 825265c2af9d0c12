// NV_IF_TARGET and its kin choose as in NVRTC, and NVIDIA's own headers parse on top of ours.
// CLANG: 19 23
// RUN: %python %root/test/harness/vendors.py nvrtc %s -default-device
// RUN: %cuda -fsyntax-only %s
// RUN: %cuda -fsyntax-only -I %cuda_path/include -I %cuda_path/include/cccl -include nv/target %s
// RUN: %cuda -fsyntax-only -I %cuda_path/include -include cuda_runtime.h -include cuda_fp16.h -include cuda_bf16.h %s
#define CHOOSES(number, ...) static_assert([] { __VA_ARGS__ return 0; }() == number)

CHOOSES(1, NV_IF_TARGET(NV_IS_DEVICE, (int a = 0, b = 1; return a + b;)));
CHOOSES(0, NV_IF_TARGET(NV_IS_HOST, return 1;));
CHOOSES(2, NV_IF_TARGET(NV_PROVIDES_SM_100, (return 1;), (return 2;)));
CHOOSES(1, NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90, return 1;, return 2;));
CHOOSES(2, NV_IF_ELSE_TARGET(NV_IS_EXACTLY_SM_80, return 1;, ::size_t two = 2; return int(two);));
CHOOSES(0, NV_IF_ELSE_TARGET(NV_HAS_FEATURE_SM_90a, return 1;, ));
CHOOSES(3, NV_IF_TARGET(NV_ANY_TARGET, (NV_IF_TARGET(NV_IS_DEVICE, (return 3;)))));
CHOOSES(3, NV_DISPATCH_TARGET(NV_NO_TARGET, (return 1;), NV_IS_HOST, (return 2;), NV_IS_EXACTLY_SM_90, (return 3;),
                              NV_IS_DEVICE, (return 4;)));
CHOOSES(0, NV_DISPATCH_TARGET(NV_IS_HOST, (return 1;)));
