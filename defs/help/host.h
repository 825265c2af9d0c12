enum $ApiMemcpyKind {
  $ApiMemcpyHostToHost,
  $ApiMemcpyHostToDevice,
  $ApiMemcpyDeviceToHost,
  $ApiMemcpyDeviceToDevice,
  $ApiMemcpyDefault
};

template <class __T> $ApiError_t $ApiMalloc(__T **, size_t);
template <class __T>
$ApiError_t $ApiMallocManaged(__T **, size_t, unsigned = 1);
$ApiError_t $ApiFree(void *);
$ApiError_t $ApiMemcpy(void *, const void *, size_t, $ApiMemcpyKind);
$ApiError_t $ApiMemcpyAsync(void *, const void *, size_t, $ApiMemcpyKind,
                            $ApiStream_t = 0);
$ApiError_t $ApiMemset(void *, int, size_t);

$ApiError_t $ApiDeviceSynchronize();
$ApiError_t $ApiSetDevice(int);
$ApiError_t $ApiGetDevice(int *);
$ApiError_t $ApiGetDeviceCount(int *);

$ApiError_t $ApiGetLastError();
$ApiError_t $ApiPeekAtLastError();
const char *$ApiGetErrorString($ApiError_t);
const char *$ApiGetErrorName($ApiError_t);

$ApiError_t $ApiStreamCreate($ApiStream_t *);
$ApiError_t $ApiStreamDestroy($ApiStream_t);
$ApiError_t $ApiStreamSynchronize($ApiStream_t);

$ApiError_t $ApiEventCreate($ApiEvent_t *);
$ApiError_t $ApiEventDestroy($ApiEvent_t);
$ApiError_t $ApiEventRecord($ApiEvent_t, $ApiStream_t = 0);
$ApiError_t $ApiEventSynchronize($ApiEvent_t);
$ApiError_t $ApiEventElapsedTime(float *, $ApiEvent_t, $ApiEvent_t);
