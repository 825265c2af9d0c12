struct __attribute__((__aligned__($Alignment), __may_alias__)) $Name {
  $Element $Members;
};
