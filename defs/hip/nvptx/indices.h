// With NVRTC the index variables are plain vectors: they can stand in for each
// other, and a copy can be changed.
struct __devhdr_index {
  // Which one it is, from 1. Once changed it is none, and has its own values.
  unsigned __variable, __values[3];

  __declspec(property(get = __x, put = __set_x)) unsigned x;
  __declspec(property(get = __y, put = __set_y)) unsigned y;
  __declspec(property(get = __z, put = __set_z)) unsigned z;

  __device__ __forceinline__ unsigned __x() const {
    return __variable == 1   ? __nvvm_read_ptx_sreg_tid_x()
           : __variable == 2 ? __nvvm_read_ptx_sreg_ctaid_x()
           : __variable == 3 ? __nvvm_read_ptx_sreg_ntid_x()
           : __variable == 4 ? __nvvm_read_ptx_sreg_nctaid_x()
                             : __values[0];
  }

  __device__ __forceinline__ unsigned __y() const {
    return __variable == 1   ? __nvvm_read_ptx_sreg_tid_y()
           : __variable == 2 ? __nvvm_read_ptx_sreg_ctaid_y()
           : __variable == 3 ? __nvvm_read_ptx_sreg_ntid_y()
           : __variable == 4 ? __nvvm_read_ptx_sreg_nctaid_y()
                             : __values[1];
  }

  __device__ __forceinline__ unsigned __z() const {
    return __variable == 1   ? __nvvm_read_ptx_sreg_tid_z()
           : __variable == 2 ? __nvvm_read_ptx_sreg_ctaid_z()
           : __variable == 3 ? __nvvm_read_ptx_sreg_ntid_z()
           : __variable == 4 ? __nvvm_read_ptx_sreg_nctaid_z()
                             : __values[2];
  }

  __device__ unsigned *__own() {
    __values[0] = __x(), __values[1] = __y(), __values[2] = __z();
    __variable = 0;
    return __values;
  }
  __device__ void __set_x(unsigned __value) { __own()[0] = __value; }
  __device__ void __set_y(unsigned __value) { __own()[1] = __value; }
  __device__ void __set_z(unsigned __value) { __own()[2] = __value; }

  template <class __V, class = typename __devhdr_triple<__V>::__type>
  __device__ operator __V() const {
    return {__x(), __y(), __z()};
  }
};

static constexpr __devhdr_index threadIdx{1, {}}, blockIdx{2, {}},
    blockDim{3, {}}, gridDim{4, {}};
