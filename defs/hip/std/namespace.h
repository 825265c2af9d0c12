// std::name finds ours only if std has no such name, so the real library, or a
// kernel, can declare it before or after us.
namespace __devhdr_std {
using ::clock_t;
using ::ptrdiff_t;
using ::size_t;
#ifdef __AMDGCN__
using ::int32_t;
using ::uint32_t;
#endif
} // namespace __devhdr_std
namespace std {
using namespace __devhdr_std;
} // namespace std
