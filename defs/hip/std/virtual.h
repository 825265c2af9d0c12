// What a table holds for a function that cannot be called.
extern "C" inline __devhdr_device void __cxa_pure_virtual() {
  __builtin_trap();
}
extern "C" inline __devhdr_device void __cxa_deleted_virtual() {
  __builtin_trap();
}
