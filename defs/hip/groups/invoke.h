template <class __Group, class __Function, class... __Arguments>
__device__ void invoke_one(const __Group &__group, __Function &&__function,
                           __Arguments &&...__arguments) {
  if (__group.thread_rank() == 0)
    __function(static_cast<__Arguments &&>(__arguments)...);
}

template <class __Group, class __Function, class... __Arguments>
__device__ auto invoke_one_broadcast(const __Group &__group,
                                     __Function &&__function,
                                     __Arguments &&...__arguments)
    -> __decay(decltype(__function(
        static_cast<__Arguments &&>(__arguments)...))) {
  decltype(invoke_one_broadcast(
      __group, __function,
      static_cast<__Arguments &&>(__arguments)...)) __result{};
  if (__group.thread_rank() == 0)
    __result = __function(static_cast<__Arguments &&>(__arguments)...);
  return __group.shfl(__result, 0);
}
