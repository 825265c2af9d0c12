extern "C" __devhdr_device void *malloc(__SIZE_TYPE__);
extern "C" __devhdr_device void free(void *);
