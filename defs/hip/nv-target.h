#define __devhdr_choose(__if, __then, __else)                                  \
  __devhdr_chosen(__if, __then, __else)
#define __devhdr_chosen(__if, __then, __else)                                  \
  __devhdr_choose##__if(__then, __else)
#define __devhdr_choose1(__then, __else) __then
#define __devhdr_choose0(__then, __else) __else
// Statements may stand in parentheses. Opened or not, they then start with one
// name, which the paste turns into a macro for nothing.
#define __devhdr_open(...) __devhdr_open __VA_ARGS__
#define __devhdr_opened(...) __devhdr_drop(__VA_ARGS__)
#define __devhdr_drop(...) __devhdr_drop##__VA_ARGS__
#define __devhdr_drop__devhdr_open
#define __devhdr_first(__statements, ...)                                      \
  {__devhdr_opened(__devhdr_open __statements)}
#define __devhdr_second(__then, ...) __devhdr_first(__VA_ARGS__)
#define NV_IF_TARGET(__if, ...)                                                \
  __devhdr_choose(__if, __devhdr_first, __devhdr_second)(__VA_ARGS__, ())
#define NV_IF_ELSE_TARGET(__if, __then, __else)                                \
  NV_IF_TARGET(__if, __then, __else)
