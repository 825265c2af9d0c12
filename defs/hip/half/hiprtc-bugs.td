// The comparisons that hipRTC gets wrong. A kernel has them only if it asks for hipRTC exactly.
include "devhdr/defs/hip/half/functions.td"

class WrongForPairs<Format of, string name, code expression> : InHipRtc<expression> {
  Format format = of;
  string function = name;
}

defvar WrongComparisons = [
  // These fail for a NaN.
  WrongForPairs<Binary16, "__hbequ2", "__hbeq2($a, $b)">,
  WrongForPairs<Binary16, "__hbltu2", "__hblt2($a, $b)">,
  WrongForPairs<Binary16, "__hbleu2", "__hble2($a, $b)">,
  WrongForPairs<Binary16, "__hbgtu2", "__hbgt2($a, $b)">,
  WrongForPairs<Binary16, "__hbgeu2", "__hbge2($a, $b)">,
  // One lane is enough.
  WrongForPairs<Bfloat16, "__hbneu2", "__hneu($a.x, $b.x) || __hneu($a.y, $b.y)">,
  // The high lane always passes.
  WrongForPairs<Bfloat16, "__hgt2", "{$FromBits(__hgt($a.x, $b.x) ? $One : 0), $FromBits($One)}">,
  WrongForPairs<Bfloat16, "__hisnan2", "{$FromBits(__hisnan($a.x) ? $One : 0), $FromBits($One)}">,
  // The high lane of the left operand is never read.
  WrongForPairs<Bfloat16, "operator<", "__hlt($a.x, $b.x) && __hlt($a.x, $b.y)">,
  WrongForPairs<Bfloat16, "operator<=", "__hle($a.x, $b.x) && __hle($a.x, $b.y)">,
  WrongForPairs<Bfloat16, "operator>", "__hgt($a.x, $b.x) && __hgt($a.x, $b.y)">,
  WrongForPairs<Bfloat16, "operator>=", "__hge($a.x, $b.x) && __hge($a.x, $b.y)">,
];

class BugsOf<Shape s, string name> {
  list<Lowering> ways =
      !filter(bug, WrongComparisons, !and(s.index, !eq(bug.format, s.format), !eq(bug.function, name)));
}
