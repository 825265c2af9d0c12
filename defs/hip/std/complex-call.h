extern "C" inline __devhdr_device _Complex $Real $Name($Real __a, $Real __b,
                                                       $Real __c, $Real __d) {
  const auto __result =
      __devhdr_complex<$Real>{__a, __b}.$Operation({__c, __d});
  return __builtin_bit_cast(_Complex $Real, __result);
}
