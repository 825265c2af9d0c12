// CLANG: 14 15 19 22 23
// RUN: for triple in spir64 spirv32 amdgcn nvptx64 x86_64-linux-gnu x86_64-apple-darwin \
// RUN:     i686-linux-gnu x86_64-windows-msvc aarch64-linux-gnu armv7-linux-gnueabihf riscv64 \
// RUN:     powerpc64le-linux-gnu s390x-linux-gnu; do for std in CL2.0 CLC++2021; do \
// RUN:   %cc1 %table -triple $triple -cl-std=$std -Werror -fsyntax-only %s; done; done

#define SAME(a, b) _Static_assert((int)(a) == (int)(b), #a);
#define ALIGNED(T) SAME(__alignof__(T), sizeof(T))
#define VECTORS(T) ALIGNED(T##2) ALIGNED(T##3) ALIGNED(T##4) ALIGNED(T##8) ALIGNED(T##16)

VECTORS(char) VECTORS(uchar) VECTORS(short) VECTORS(ushort) VECTORS(int) VECTORS(uint)
VECTORS(long) VECTORS(ulong) VECTORS(float)
#ifdef cl_khr_fp64
VECTORS(double)
#endif

SAME(sizeof(size_t), sizeof(global void *))

SAME(memory_order_relaxed, __ATOMIC_RELAXED)
SAME(memory_order_acquire, __ATOMIC_ACQUIRE)
SAME(memory_order_release, __ATOMIC_RELEASE)
SAME(memory_order_acq_rel, __ATOMIC_ACQ_REL)
SAME(memory_scope_work_item, __OPENCL_MEMORY_SCOPE_WORK_ITEM)
SAME(memory_scope_work_group, __OPENCL_MEMORY_SCOPE_WORK_GROUP)
SAME(memory_scope_device, __OPENCL_MEMORY_SCOPE_DEVICE)
#ifdef __opencl_c_atomic_order_seq_cst
SAME(memory_order_seq_cst, __ATOMIC_SEQ_CST)
#endif
#ifdef __opencl_c_atomic_scope_all_devices
SAME(memory_scope_all_svm_devices, __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES)
#endif
#ifdef cl_khr_subgroups
SAME(memory_scope_sub_group, __OPENCL_MEMORY_SCOPE_SUB_GROUP)
#endif

#ifdef __cplusplus
SAME(__is_same(__remove_address_space<global int>::type, int), true)
#ifdef __OPENCL_C_VERSION__
#error "the header left its stand-in behind"
#endif
#endif
