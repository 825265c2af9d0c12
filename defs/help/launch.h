#ifdef __HIP__
typedef enum hipError_t { hipSuccess } hipError_t;
typedef struct ihipStream_t *hipStream_t;
typedef struct ihipEvent_t *hipEvent_t;

// What <<<...>>> calls.
extern "C" hipError_t __hipPushCallConfiguration(dim3, dim3, size_t = 0,
                                                 hipStream_t = 0);
#define hipLaunchKernelGGL(kernel, blocks, threads, sharedBytes, stream, ...)  \
  kernel<<<blocks, threads, sharedBytes, stream>>>(__VA_ARGS__)
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#else
// Which of these <<<...>>> calls depends on the toolkit's version.
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0,
                                                void * = 0);
extern "C" cudaError_t cudaConfigureCall(dim3, dim3, size_t = 0,
                                         cudaStream_t = 0);
#endif
