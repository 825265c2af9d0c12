struct __attribute__((__aligned__($Alignment), __may_alias__)) $Name {
  $Element $Members;
  // LLVM copies a structure 8 bytes at a time, but joins the members' loads and
  // stores. As a template this leaves the type trivial. A const source must go
  // without, since there the implicit operator always wins.
  template <class __V = $Name>
  constexpr __V &operator=($Name &__other) noexcept {
    const auto [$Members] = __V(__other);
    return *this = __V{$Members};
  }
};
