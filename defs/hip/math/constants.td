// HIP's hip_math_constants.h and CUDA's math_constants.h, which differ only in their prefix.
include "devhdr/defs/hip/header.td"

class MathConstant<string ending, string text> {
  string name = ending;
  string value = text;
}
// A constant's name without "_F" is a double. "_HI" is the same, and "_LO" what rounding took from it.
class Irrational<string name, string digits, bit alsoFloat, string low = ""> {
  list<MathConstant> all =
      [MathConstant<name, digits>]#!if(alsoFloat, [MathConstant<name#"_F", digits#"f">], [])#
      !if(!empty(low), [], [MathConstant<name#"_HI", digits>, MathConstant<name#"_LO", "("#low#")">]);
}

defvar Irrationals = [
  Irrational<"THIRD", "0.3333333333333333", true>,
  Irrational<"TWOTHIRD", "0.6666666666666666", false>,
  Irrational<"SQRT_TWO", "1.4142135623730951", true>,
  Irrational<"SQRT_HALF", "0.7071067811865476", true, "-4.833646656726457e-17">,
  Irrational<"PI", "3.141592653589793", true, "1.2246467991473532e-16">,
  Irrational<"PIO2", "1.5707963267948966", true, "6.123233995736766e-17">,
  Irrational<"PIO4", "0.7853981633974483", true, "3.061616997868383e-17">,
  Irrational<"3PIO4", "2.356194490192345", true>,
  Irrational<"2_OVER_PI", "0.6366197723675814", true>,
  Irrational<"SQRT_2PI", "2.5066282746310007", false, "-1.8328579980459167e-16">,
  Irrational<"SQRT_PIO2", "1.2533141373155003", false, "-9.164289990229583e-17">,
  Irrational<"SQRT_2OPI", "0.7978845608028654", false>,
  Irrational<"L2E", "1.4426950408889634", true, "2.0355273740931033e-17">,
  Irrational<"L2T", "3.321928094887362", true>,
  Irrational<"LG2", "0.3010299956639812", true, "-2.8037281277851704e-18">,
  Irrational<"LGE", "0.4342944819032518", true, "1.098319650216765e-17">,
  Irrational<"LN2", "0.6931471805599453", true, "2.3190468138462996e-17">,
  Irrational<"LNT", "2.302585092994046", true, "-2.1707562233822494e-16">,
  Irrational<"LNPI", "1.1447298858494002", true>,
  Irrational<"LN2_X_1024", "709.782712893384", false>,
  Irrational<"LN2_X_1025", "710.475860073944", false>,
  Irrational<"LN2_X_1075", "745.1332191019412", false>,
  Irrational<"LG2_X_1024", "308.25471555991675", false>,
  Irrational<"LG2_X_1075", "323.60724533877976", false>,
];

defvar MathConstants = !listflatten(!foreach(number, Irrationals, number.all))#[
  MathConstant<"SQRT_HALF_HI_F", "0.7071067811865476f">,
  MathConstant<"SQRT_HALF_LO_F", "1.21016175e-8f">,
  MathConstant<"SQRT_2_OVER_PI_F", "0.7978845608028654f">,
  MathConstant<"ZERO", "0.0">, MathConstant<"ZERO_F", "0.0f">,
  MathConstant<"NEG_ZERO", "(-0.0)">, MathConstant<"NEG_ZERO_F", "(-0.0f)">,
  MathConstant<"ONE", "1.0">, MathConstant<"ONE_F", "1.0f">,
  MathConstant<"INF", "__builtin_inf()">, MathConstant<"INF_F", "__builtin_inff()">,
  MathConstant<"NAN", "(-__builtin_nan(\"\"))">, MathConstant<"NAN_F", "__builtin_nanf(\"0x3fffff\")">,
  MathConstant<"MIN_DENORM", "__DBL_DENORM_MIN__">, MathConstant<"MIN_DENORM_F", "__FLT_DENORM_MIN__">,
  MathConstant<"MAX_NORMAL_F", "__FLT_MAX__">, MathConstant<"NORM_HUGE_F", "__FLT_MAX__">,
  MathConstant<"TRIG_PLOSS", "0x1p31">, MathConstant<"TRIG_PLOSS_F", "105615.0f">,
  MathConstant<"REMQUO_BITS_F", "3u">, MathConstant<"REMQUO_MASK_F", "7u">,
  MathConstant<"DBL2INT_CVT", "0x1.8p52">,
  MathConstant<"TWO_TO_M1022", "0x1p-1022">, MathConstant<"TWO_TO_M54", "0x1p-54">,
  MathConstant<"TWO_TO_23", "0x1p23">, MathConstant<"TWO_TO_52", "0x1p52">,
  MathConstant<"TWO_TO_53", "0x1p53">, MathConstant<"TWO_TO_54", "0x1p54">,
  MathConstant<"TWO_TO_M126_F", "0x1p-126f">, MathConstant<"TWO_TO_23_F", "0x1p23f">,
  MathConstant<"TWO_TO_24_F", "0x1p24f">, MathConstant<"TWO_TO_31_F", "0x1p31f">,
  MathConstant<"TWO_TO_32_F", "0x1p32f">, MathConstant<"TWO_TO_126_F", "0x1p126f">,
];

def : Topic<"Math constants">;

multiclass MathConstantsOf<string prefix> {
  foreach constant = MathConstants in
    def : Macro<prefix#constant.name, constant.value>;
}

let header = HipHeader in
  defm : MathConstantsOf<"HIP_">;
